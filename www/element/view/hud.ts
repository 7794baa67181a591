// The hero's figures above the board, and the buttons that change the view.

import { html, nothing } from "lit/html.js";
import { iconButton } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { item } from "../../ui/menu.ts";
import { openFeature, piece } from "../state/activity.ts";
import { boardOf, kindIn } from "../state/board.ts";
import { ZOOM_STEP, zoom } from "../state/input.ts";
import type { State } from "../state/state.ts";
import { number, say } from "../words/say.ts";
import { menu } from "./menu.ts";
import { on } from "./send.ts";
import { sprite } from "./sprite.ts";

const LENS = icons.icon(
  "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0m11.3 4.8L20 20M8 10.5h5M10.5 8v5",
);
const FIT = icons.icon("M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4");
const KEYS = icons.icon("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8");

/** For a menu. */
export function viewItems(state: State) {
  const fitted = { isDisabled: boardOf(state).view().isFitted };
  return html`<div class="row">
      <span class="stretch">${say(state, "zoom")}</span>
      ${iconButton(icons.minus, say(state, "zoomOut"), on(zoom, 1 / ZOOM_STEP), fitted)}
      ${iconButton(icons.plus, say(state, "zoomIn"), on(zoom, ZOOM_STEP))}
    </div>
    ${item(KEYS, say(state, "shortcuts"), on(openFeature, "shortcuts"))}`;
}

export function hud(state: State) {
  const { tally, hits } = state.playhead;
  const hp = kindIn(state).health?.(state.facts.rules);
  const { gold = 0, step = 0, health = hp ?? 0 } = tally ?? {};
  const figure = (icon: unknown, key: "gold" | "turns" | "health", value: number, bar?: unknown) =>
    html`<span class="figure" title=${say(state, key)}>${icon}<span class="unseen">${say(state, key)}</span><b>${number(state, value)}</b>${bar}</span>`;
  // Two names for one animation, since a change of name is what restarts it.
  const shake = hits ? `hit${hits % 2}` : "";
  const bar = html`<span class="bar ${shake}"><i .style=${`width:${hp && hp > 0 ? (100 * health) / hp : 0}%`}></i></span>`;
  const lens = { icon: LENS, label: say(state, "zoom") };
  return html`<div class="hud" part="hud">
    ${figure(sprite("coin"), "gold", gold)}
    ${hp === undefined ? figure(icons.stairs, "turns", step) : figure(icons.heart, "health", health, bar)}
    ${piece(state, "par")}
    <div class="row corner">
      ${boardOf(state).view().isFitted ? nothing : iconButton(FIT, say(state, "fit"), on(zoom, 0))}
      ${piece(state, "corner") ?? menu(state, "zoom", lens, () => viewItems(state))}
    </div>
  </div>`;
}
