// What stands above the board: the puzzle's name and caption, and its series.

import { html, nothing } from "lit/html.js";
import type { State } from "../state/state.ts";
import { say } from "../words/say.ts";

/** What names the puzzle, apart from its own title. */
export function labelOf(state: State): string {
  return state.config.label ?? state.series?.label(state) ?? "";
}

/** The caption takes the focus, since a long one scrolls. */
export function caption(state: State) {
  const { title, author, note } = state.facts.rules;
  const [label, controls] = [labelOf(state), state.series?.view?.(state)];
  return html`
    ${label || controls ? html`<div class="row label" part="label"><b>${label}</b>${controls}</div>` : nothing}
    ${title || author || note ? html`<div class="caption" part="caption" tabindex="0"><p><b>${title}</b> <span>${author && say(state, "byline", { author })}</span></p><p>${note}</p></div>` : nothing}
  `;
}
