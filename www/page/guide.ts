// What tells a visitor what to do: the two puzzles, the goal, the rules, and Try it or Edit.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import type { Kind } from "../api/index.ts";
import { button } from "../ui/button.ts";
import * as icons from "../ui/icons.ts";
import { withDailies } from "./daily/load.ts";
import { kindName } from "./puzzle-facts.ts";
import { PAGE_KINDS, pageOf } from "./puzzle-pages.ts";
import { options } from "./ui/choices.ts";
import { byId } from "./ui/controls.ts";
import type { Workspace } from "./workspace.ts";

const KIND_NAMES = Object.fromEntries(PAGE_KINDS.map((kind) => [kind, kindName(kind)])) as Record<
  Kind,
  string
>;

export function mountGuide(workspace: Workspace): void {
  const focusBoard = () =>
    requestAnimationFrame(() => workspace.board.focus({ preventScroll: true }));
  const switchKind = (kind: Kind) =>
    workspace.current.daily
      ? withDailies(workspace, (it) => it.open({ kind }))
      : workspace.switchKind(kind);
  const switchMode = () => {
    workspace.setMode(workspace.mode === "play" ? "edit" : "play");
    focusBoard();
  };
  // A switch that kept the focus would take the player's arrows for its own. This follows a click,
  // and not an arrow key, which may be on its way to another choice.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && (target as Element).closest("[data-mode=play] :is(#kind, #daily .switch)"))
      focusBoard();
  });

  workspace.subscribe((change) => {
    if (change === "stored") return;
    const { puzzle, daily } = workspace.current;
    const { goal, rules } = pageOf(puzzle.kind);
    const isPlayed = workspace.mode === "play";
    const [label, icon] = isPlayed ? ["Edit", icons.pencil] : ["Try it", icons.play];
    const lines = rules(isPlayed ? puzzle : undefined).map((rule) => html`<li>${rule}</li>`);
    // Keyed, so that a page translator gets new text to work on rather than keeping the old.
    const fresh = (view: unknown) =>
      keyed(`${puzzle.kind} ${isPlayed && Reflect.get(puzzle, "stop")}`, view);
    render(options("kind", KIND_NAMES, puzzle.kind, switchKind), byId("kind"));
    render(fresh(html`<b>${goal}</b> ${isPlayed ? "" : "Draw, then press Solve."}`), byId("goal"));
    render(fresh(html`<h2>Rules</h2><ul class="rules">${lines}</ul>`), byId("rules"));
    render(daily ? nothing : button(label, switchMode, { icon }), byId("mode"));
  });
}
