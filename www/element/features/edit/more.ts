// The More menu: every tool, the view, clearing the board, and trimming or growing a side.

import { html } from "lit/html.js";
import { iconButton } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import { item } from "../../../ui/menu.ts";
import { closeMenu, openFeature } from "../../state/activity.ts";
import { kindIn } from "../../state/board.ts";
import { edit } from "../../state/changes.ts";
import { entries, toolName } from "../../state/feature.ts";
import type { Draft, State } from "../../state/state.ts";
import { viewItems } from "../../view/hud.ts";
import { menu } from "../../view/menu.ts";
import { on } from "../../view/send.ts";
import { say } from "./strings.ts";

const SIDES = ["top", "bottom", "left", "right"] as const;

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
    ([name, { tool }]) => tool && item(tool.icon, toolName(state, name), on(openFeature, name)),
  );
  return html`${tools}<hr>${viewItems(state)}<hr>${item(icons.erase, say(state, "clear"), on(clear))}
    <span class="owner stretch">${say(state, "resize")}</span>
    ${SIDES.map((side) => sideRow(state, side))}`;
}

export function more(state: State) {
  return menu(state, "more", { icon: icons.more, label: say(state, "more") }, () => items(state));
}
