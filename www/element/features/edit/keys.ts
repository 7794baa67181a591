// The author's keys.

import type { Cell } from "../../../base/cell.ts";
import { rest } from "../../state/activity.ts";
import { cursorOf, moveCursor, targetOf } from "../../state/cursor.ts";
import { act, type Key } from "../../state/feature.ts";
import { tell } from "../../state/message.ts";
import { brushAction, toolAction } from "../../state/pen.ts";
import { replayAction } from "../../state/replay.ts";
import type { Action, Draft, State } from "../../state/state.ts";
import { cellName } from "../../words/say.ts";
import { doingOf } from "./doing.ts";
import { say } from "./strings.ts";
import { abort, begin, commit, draws, extend, shapeOf } from "./stroke.ts";
import { typingAction } from "./typing.ts";

const isDrawing = (state: State) => doingOf(state).kind === "stroke";

function move(state: Draft, to: Cell, isShifted?: boolean): void {
  if (!isDrawing(state)) {
    rest(state);
    if (isShifted && state.pen.tool === "freehand") begin(state, cursorOf(state), "freehand");
  }
  extend(state, to);
  moveCursor(state, to);
}

/** Paints the cursor's cell, or begins or ends a shape there. */
function paint(state: Draft, isErasing: boolean, isShifted?: boolean): void {
  const cell = cursorOf(state);
  const opensShape = !isErasing && !isDrawing(state) && /line|rectangle/.test(state.pen.tool);
  if (isErasing) begin(state, cell, "freehand", "erase");
  else if (!isDrawing(state)) begin(state, cell, shapeOf(state, isShifted));
  if (!opensShape) commit(state);
  moveCursor(state, cell);
  if (opensShape) tell(state, say(state, "anchored", { cell: cellName(state, cell) }));
}

function drawingAction(state: State, { name, isShifted }: Key): Action | undefined {
  const target = targetOf(state, name);
  if (target) return act(move, target, isShifted);
  if (name === "delete" || name === "backspace") return act(paint, true);
  if ((name === "enter" || name === " ") && draws(state)) return act(paint, false, isShifted);
  if (name === "escape" && isDrawing(state)) return abort;
  return name === "unshift" && state.pen.tool === "freehand" ? commit : undefined;
}

export function key(state: State, key: Key): Action | undefined {
  if (key.isCommand) return undefined;
  const own = typingAction(state, key) ?? drawingAction(state, key);
  return own ?? brushAction(key) ?? toolAction(key) ?? replayAction(state, key);
}
