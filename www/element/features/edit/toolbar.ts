// The author's controls above the board: brushes, shapes, amounts, history and menus.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { Cell } from "../../../base/cell.ts";
import type { PuzzleKind } from "../../../puzzles/index.ts";
import { button, iconButton, inputOf } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import { item } from "../../../ui/menu.ts";
import type { Brush } from "../../../wasm/board.js";
import { activityOf, piece } from "../../state/activity.ts";
import { boardOf, kindIn } from "../../state/board.ts";
import { edit } from "../../state/changes.ts";
import { travel } from "../../state/hosting.ts";
import { warn } from "../../state/message.ts";
import { brushOf, loadOf, pickBrush, pickTool } from "../../state/pen.ts";
import type { Draft, State } from "../../state/state.ts";
import type { Pen } from "../../state/values.ts";
import { menu } from "../../view/menu.ts";
import { on, send } from "../../view/send.ts";
import { sprite } from "../../view/sprite.ts";
import { cellName } from "../../words/say.ts";
import { MAX_AMOUNT, selectedRoom } from "./doing.ts";
import { numberField } from "./field.ts";
import { more } from "./more.ts";
import { settings } from "./settings.ts";
import { say } from "./strings.ts";

type Entry = PuzzleKind["brushes"][number];

const TOOLS: Record<Pen["tool"], unknown> = {
  freehand: icons.pencil,
  line: icons.icon("M6 18L18 6M4 17h3v3H4zM17 4h3v3h-3z"),
  rectangle: icons.rectangle,
  fill: icons.fill,
  select: icons.icon("M5 4l5.5 16 2.5-7 7-2.5z"),
};

function brushes(state: State) {
  const choice = (brush: Brush, label: string, icon: unknown) => {
    const isPressed = brushOf(state) === brush && state.pen.tool !== "select";
    return button(label, on(pickBrush, brush), { icon, look: "brush", isPressed });
  };
  const own = kindIn(state).brushes.map((it) =>
    choice(it.brush, say(state, it.label), sprite(it.icon)),
  );
  return html`<div class="group brushes" role="group" aria-label=${say(state, "brushes")}>
    ${own}${choice("erase", say(state, "erase"), icons.erase)}
  </div>`;
}

export function tools(state: State) {
  const choice = (tool: Pen["tool"]) =>
    item(TOOLS[tool], say(state, tool), on(pickTool, tool), { isPressed: state.pen.tool === tool });
  const opener = {
    icon: TOOLS[state.pen.tool],
    label: say(state, "tools"),
    look: "brush" as const,
  };
  return menu(state, "shapes", opener, () => (Object.keys(TOOLS) as Pen["tool"][]).map(choice));
}

function letterField(state: State, { brush, letter }: Entry) {
  if (!letter) return nothing;
  const current = String.fromCharCode(loadOf(state, brush));
  const change = (event: Event) => {
    const input = inputOf(event);
    const typed = input.value.replace(current, "") || current;
    const isValid = letter.pattern.test(typed);
    input.value = isValid ? typed : current;
    send(input, pickBrush, brush, input.value.charCodeAt(0));
    if (!isValid) send(input, warn, say(state, letter.refusal));
  };
  return html`<label class="field" title=${say(state, letter.label)}>
    <span>${say(state, letter.label)}</span>
    <input type="text" aria-label=${say(state, letter.label)} autocapitalize="off" autocomplete="off" .value=${current} @input=${change}>
  </label>`;
}

function setRoom(state: Draft, room: Cell, brush: Brush, value: number): void {
  edit(state, (board) => {
    board.dab(brush, value, room);
    return board.commit();
  });
}

function amountField(state: State, { brush, icon, amount }: Entry) {
  if (!amount) return nothing;
  const room = selectedRoom(state);
  const face = room && boardOf(state).report(room)?.face;
  return numberField(state, {
    label: say(state, amount.label),
    icon: room && sprite(icon),
    value: face ? amount.read(face) : loadOf(state, brush),
    min: 0,
    max: MAX_AMOUNT,
    set: (next, value) =>
      room ? setRoom(next, room, brush, value) : pickBrush(next, brush, value),
  });
}

/** What the brush in hand puts down, or all that the selected room holds. */
function amounts(state: State) {
  const room = selectedRoom(state);
  const isInHand = ({ brush }: Entry) => brush === brushOf(state) && state.pen.tool !== "select";
  const entries = kindIn(state).brushes.filter((it) => room || isInHand(it));
  return html`<div class="row amounts">
    ${room ? html`<span class="owner">${say(state, "roomHolds", { cell: cellName(state, room) })}</span>` : nothing}
    ${entries.map((it) => keyed(it, [amountField(state, it), letterField(state, it)]))}
  </div>`;
}

/** A tool that only looks shows its own controls, or none. */
export function toolbar(state: State) {
  if (!activityOf(state).edits) return undefined;
  return html`${brushes(state)}${amounts(state)}${piece(state, "tools")}<div class="row last">${more(state)}</div>`;
}

/** Undo and Redo come together, so that neither moves under a finger. */
export function corner(state: State) {
  if (!activityOf(state).edits) return undefined;
  const { canUndo, canRedo } = state.facts;
  const history = [
    iconButton(icons.undo, say(state, "undo"), on(travel, true), { isDisabled: !canUndo }),
    iconButton(icons.redo, say(state, "redo"), on(travel, false), { isDisabled: !canRedo }),
  ];
  return html`${canUndo || canRedo ? history : nothing}${settings(state)}`;
}
