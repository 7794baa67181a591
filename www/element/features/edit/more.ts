// The More menu: every tool, clearing the board, and trimming or growing a side.

import { html } from "lit/html.js";
import { button, iconButton } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import { closeMenu, openFeature } from "../../state/activity.ts";
import { kindIn } from "../../state/board.ts";
import { edit } from "../../state/changes.ts";
import { entries, toolName } from "../../state/feature.ts";
import type { Draft, State } from "../../state/state.ts";
import { menu } from "../../view/menu.ts";
import { on } from "../../view/send.ts";
import { say } from "./strings.ts";

const SIDES = ["top", "bottom", "left", "right"] as const;
const MORE = icons.icon("M4.5 12h1M11.5 12h1M18.5 12h1M5 11.5v1M12 11.5v1M19 11.5v1");

type Side = (typeof SIDES)[number];

const isRow = (side: Side) => side === "top" || side === "bottom";

/** Adds a row or column on one side, or with -1 removes one. */
function moveSide(state: Draft, side: Side, by: number): void {
  const { rows, cols } = state.facts;
  const [down, right] = isRow(side) ? [by, 0] : [0, by];
  const shift = Number(side === "top" || side === "left");
  edit(state, (board) => board.reframe(rows + down, cols + right, down * shift, right * shift));
}

function clear(state: Draft): void {
  closeMenu(state);
  edit(state, (board) => board.clear());
}

function sideRow(state: State, side: Side) {
  const length = isRow(side) ? state.facts.rows : state.facts.cols;
  const name = { side: say(state, side) };
  const isFull = length >= kindIn(state).maxSide;
  return html`<div class="row">
    <span class="stretch">${name.side}</span>
    ${iconButton(icons.minus, say(state, "trim", name), on(moveSide, side, -1), { isDisabled: length < 2 })}
    ${iconButton(icons.plus, say(state, "grow", name), on(moveSide, side, 1), { isDisabled: isFull })}
  </div>`;
}

function items(state: State) {
  const tools = Object.entries(entries).map(
    ([name, { tool }]) =>
      tool &&
      button(toolName(state, name), on(openFeature, name), { icon: tool.icon, look: "quiet" }),
  );
  return html`${tools}${button(say(state, "clear"), on(clear), { icon: icons.erase, look: "quiet" })}
    <span class="owner stretch">${say(state, "resize")}</span>
    ${SIDES.map((side) => sideRow(state, side))}`;
}

export function more(state: State) {
  return menu(state, "more", MORE, say(state, "more"), () => items(state));
}
