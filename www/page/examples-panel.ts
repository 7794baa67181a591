import { html, render } from "lit/html.js";
import { encode } from "../api/index.ts";
import { type Example, PUBLISHED } from "./examples.ts";
import { byId } from "./ui/controls.ts";
import type { Workspace } from "./workspace.ts";

const NOTES = {
  dungeon:
    "From Edabit’s “Dungeon Gold Farming”. It now lets the hero stop anywhere, but still prints " +
    "the dead-end answers to 3 and 5.",
  rogue:
    "From “Roguelike pathfinding” on Code Golf Stack Exchange. Examples 9 to 11 are by mbomb007.",
};

export function mountExamples(workspace: Workspace): void {
  const exampleView = ({ number, puzzle, gold, rule }: Example) => {
    const suffix = rule ? { anywhere: ", anywhere", "dead-end": ", dead end" }[rule] : "";
    return html`
      <button
        class=${rule ? "ruled" : ""}
        aria-label="Example ${number}${suffix}: ${gold} gold"
        aria-current=${encode(puzzle) === workspace.current.code}
        @click=${() => workspace.visit(puzzle)}
      >
        <span>${number}${suffix}</span> <small>${gold} gold</small>
      </button>`;
  };

  workspace.subscribe((change) => {
    if (change !== "opened" && change !== "edited") return;
    const { kind } = workspace.current.puzzle;
    const view = html`
      <h2>Published examples</h2>
      <div class="examples ${kind}">${PUBLISHED[kind].map(exampleView)}</div>
      <p class="note">${NOTES[kind]}</p>`;
    render(view, byId("examples"));
  });
}
