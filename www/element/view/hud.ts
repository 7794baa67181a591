// The hero's figures above the board, and the buttons that change the view.

import { html } from "lit/html.js";
import { iconButton } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { openFeature, piece } from "../state/activity.ts";
import { boardOf, kindIn } from "../state/board.ts";
import { ZOOM_STEP, zoom } from "../state/input.ts";
import type { State } from "../state/state.ts";
import { number, say } from "../words/say.ts";
import { on } from "./send.ts";
import { sprite } from "./sprite.ts";

const FIT = icons.icon("M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4");
const KEYS = icons.icon("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8");

export function hud(state: State) {
  const { tally, hits } = state.playhead;
  const hp = kindIn(state).health?.(state.facts.rules);
  const { gold = 0, step = 0, health = hp ?? 0 } = tally ?? {};
  const figure = (icon: unknown, key: "gold" | "turns" | "health", value: number, bar?: unknown) =>
    html`<span class="figure" title=${say(state, key)}>${icon}<span class="unseen">${say(state, key)}</span><b>${number(state, value)}</b>${bar}</span>`;
  // Two names for one animation, since a change of name is what restarts it.
  const shake = hits ? `hit${hits % 2}` : "";
  const bar = html`<span class="bar ${shake}"><i .style=${`width:${hp && hp > 0 ? (100 * health) / hp : 0}%`}></i></span>`;
  const fitted = { isDisabled: boardOf(state).view().isFitted };
  return html`<div class="hud" part="hud">
    ${figure(sprite("coin"), "gold", gold)}
    ${hp === undefined ? figure(icons.stairs, "turns", step) : figure(icons.heart, "health", health, bar)}
    ${piece(state, "par")}
    <span class="row zoom">
      ${iconButton(icons.minus, say(state, "zoomOut"), on(zoom, 1 / ZOOM_STEP), fitted)}
      ${iconButton(icons.plus, say(state, "zoomIn"), on(zoom, ZOOM_STEP))}
      ${iconButton(FIT, say(state, "fit"), on(zoom, 0), fitted)}
      <span class="keys">${iconButton(KEYS, say(state, "shortcuts"), on(openFeature, "shortcuts"))}</span>
    </span>
  </div>`;
}
