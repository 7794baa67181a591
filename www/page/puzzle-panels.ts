// The side's rules and published examples, for the kind of puzzle on the board.

import { keyed } from "lit/directives/keyed.js";
import { html, render } from "lit/html.js";
import { encode } from "../api/index.ts";
import { button } from "../ui/button.ts";
import { whenImported } from "./loading.ts";
import type { Example } from "./puzzle-page.ts";
import { pageOf } from "./puzzle-pages.ts";
import { byId } from "./ui/controls.ts";
import type { Workspace } from "./workspace.ts";

export function mountPuzzlePanels(workspace: Workspace): void {
  const exampleView = ({ number, variant, puzzle, gold }: Example) => {
    const name = variant ? `${number}, ${variant}` : `${number}`;
    return html`
      <button
        class=${variant ? "variant" : ""}
        aria-label="Example ${name}: ${gold} gold"
        aria-current=${encode(puzzle) === workspace.current.code}
        @click=${() => workspace.visit(puzzle)}
      >
        <span>${name}</span> <small>${gold} gold</small>
      </button>`;
  };

  workspace.subscribe((change) => {
    if (change !== "opened" && change !== "edited") return;
    const { kind } = workspace.current.puzzle;
    const { headline, rules, tool, examples, credit } = pageOf(kind);
    const openTool = () =>
      whenImported(tool.load, ({ open }) => {
        const { puzzle } = workspace.current;
        if (puzzle.kind === kind) open(workspace, puzzle);
      });
    const rulesView = html`
      <h2>${headline}</h2>
      <ul class="rules">${rules.map((rule) => html`<li>${rule}</li>`)}</ul>
      ${button(tool.label, openTool, { icon: tool.icon })}`;
    const examplesView = html`
      <h2>Published examples</h2>
      <div class="examples">${examples.map(exampleView)}</div>
      <p class="note">${credit}</p>`;
    // Keyed, so that a page translator gets new text to work on rather than keeping the old.
    render(keyed(kind, rulesView), byId("rules"));
    render(keyed(kind, examplesView), byId("examples"));
  });
}
