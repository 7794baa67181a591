// The region tool's keys and pointer. A drag changes the board only when it is let go.

import { type Cell, sameCell } from "../../../base/cell.ts";
import { finishTool } from "../../state/activity.ts";
import { boardOf, clamp } from "../../state/board.ts";
import { ARROWS, cursorOf, describeCell, targetOf } from "../../state/cursor.ts";
import { act, type Key, type Place, type Press } from "../../state/feature.ts";
import { tell } from "../../state/message.ts";
import { brushAction, toolAction } from "../../state/pen.ts";
import { replayAction } from "../../state/replay.ts";
import type { Action, Draft, State } from "../../state/state.ts";
import { erase, fill, move, splice, turn } from "./actions.ts";
import { copy, cut } from "./clipboard.ts";
import {
  amend,
  cornersOf,
  isMovable,
  outline,
  own,
  select,
  selectionOf,
  targetArea,
  wholeBoard,
} from "./selection.ts";

/** It moves the selection that it begins in. Otherwise it selects, or with Shift stretches. */
export function press(state: Draft, cell: Cell, { isShifted }: Press): void {
  const [before, [[top, left], [bottom, right]]] = [
    selectionOf(state),
    cornersOf(targetArea(state)),
  ];
  const isInside = cell[0] >= top && cell[0] <= bottom && cell[1] >= left && cell[1] <= right;
  const moves = !isShifted && isMovable(state) && isInside;
  amend(state, { drag: { from: cell, before, moves } });
  if (!moves) outline(state, [(isShifted && before?.[0]) || cell, cell]);
}

export function drag(state: Draft, trail: Place[]): void {
  const [{ drag }, corners, cell] = [own(state), selectionOf(state), trail.at(-1)?.cell];
  if (!drag || !corners || !cell) return;
  if (!drag.moves) return void outline(state, [corners[0], clamp(state, cell)]);
  if (!drag.landing && sameCell(cell, drag.from)) return;
  const [area, { rows, cols }] = [targetArea(state), state.facts];
  const top = Math.max(0, Math.min(area.top + cell[0] - drag.from[0], rows - area.rows));
  const left = Math.max(0, Math.min(area.left + cell[1] - drag.from[1], cols - area.cols));
  amend(state, { drag: { ...drag, landing: { ...area, top, left } } });
}

export function release(state: Draft): void {
  const [{ drag }, { top, left }] = [own(state), targetArea(state)];
  if (!drag) return;
  const { from, moves, landing } = drag;
  amend(state, { drag: undefined });
  if (!landing) select(state, moves ? [from, from] : selectionOf(state));
  else if (landing.top !== top || landing.left !== left)
    move(state, landing.top - top, landing.left - left);
}

export function cancel(state: Draft): void {
  const { drag } = own(state);
  if (drag) outline(state, drag.before);
  amend(state, { drag: undefined });
}

function selectTo(state: Draft, head: Cell, isShifted?: boolean): void {
  cancel(state);
  select(state, [isShifted ? (selectionOf(state)?.[0] ?? cursorOf(state)) : head, head]);
  boardOf(state).reveal(head);
  if (!isShifted) tell(state, describeCell(state, head));
}

function nudge(state: Draft, down: number, right: number): void {
  move(state, down, right);
  boardOf(state).reveal(cursorOf(state));
}

export function key(state: State, key: Key): Action | undefined {
  const { name, isShifted, isCommand } = key;
  const [offset, head] = [ARROWS[name], targetOf(state, name)];
  const commands: Record<string, Action> = {
    a: act(select, cornersOf(wholeBoard(state))),
    c: copy,
    x: cut,
  };
  if (isCommand) return offset ? act(nudge, ...offset) : commands[name];
  if (head) return act(selectTo, head, isShifted);
  const singles: Record<string, Action> = {
    escape: own(state).drag ? cancel : selectionOf(state) ? act(select) : finishTool,
    delete: erase,
    backspace: erase,
    enter: fill,
    " ": fill,
    x: act(turn, "flipAcross"),
    y: act(turn, "flipDown"),
    t: act(turn, isShifted ? "rotateLeft" : "rotateRight"),
    i: act(splice, isShifted ? "insertLeft" : "insertAbove"),
    d: act(splice, isShifted ? "deleteColumns" : "deleteRows"),
  };
  return singles[name] ?? brushAction(key) ?? toolAction(key) ?? replayAction(state, key);
}
