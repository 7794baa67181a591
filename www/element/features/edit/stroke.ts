// A stroke: the board shows it as it goes, and history takes it when it ends.

import { cellAt } from "../../../api/path.ts";
import { type Cell, sameCell } from "../../../base/cell.ts";
import type { Brush, Tool } from "../../../wasm/board.js";
import { rest } from "../../state/activity.ts";
import { boardOf, clamp } from "../../state/board.ts";
import { alter, conclude, notePlace } from "../../state/changes.ts";
import { point } from "../../state/cursor.ts";
import type { Place, Press } from "../../state/feature.ts";
import { brushOf, loadOf } from "../../state/pen.ts";
import { seek } from "../../state/shown.ts";
import { type Draft, patch, type State } from "../../state/state.ts";
import { doingOf, setDoing } from "./doing.ts";

export const draws = (state: State): boolean => state.pen.tool !== "select";

/** With Shift, a rectangle is an outline. */
export function shapeOf({ pen: { tool } }: State, isShifted?: boolean): Tool {
  return tool === "select" ? "freehand" : isShifted && tool === "rectangle" ? "outline" : tool;
}

export function begin(state: Draft, cell: Cell, shape: Tool, brush: Brush = brushOf(state)): void {
  const before = doingOf(state);
  const wasPicked = before.kind === "picked" && sameCell(before.cell, cell);
  rest(state);
  patch(state, "cursor", { cell, anchor: undefined, isHidden: false });
  notePlace(state);
  setDoing(state, { kind: "stroke", revision: boardOf(state).revision(), wasPicked });
  alter(state, (board) => board.begin(shape, brush, loadOf(state, brush), cell));
}

export function extend(state: Draft, to: Cell): void {
  const doing = doingOf(state);
  if (doing.kind !== "stroke") return;
  const cell = clamp(state, to);
  if (!sameCell(cell, doing.click)) setDoing(state, { ...doing, click: undefined });
  patch(state, "cursor", { cell });
  alter(state, (board) => board.extend(cell));
}

export function commit(state: Draft): void {
  const doing = doingOf(state);
  if (doing.kind !== "stroke") return;
  const hasChanged = alter(state, (board) => board.commit());
  const cell = (hasChanged || doing.wasPicked) && doing.click;
  setDoing(state, cell ? { kind: "picked", cell } : undefined);
  conclude(state, hasChanged);
}

/** A host may have read the puzzle in mid-stroke, so taking the stroke back is a change. */
export function abort(state: Draft): void {
  const doing = doingOf(state);
  if (doing.kind !== "stroke") return;
  setDoing(state);
  alter(state, (board) => board.abort());
  conclude(state, boardOf(state).revision() !== doing.revision);
}

/** The hero is drawn only once, so while a replay has it elsewhere it looks like the start. */
function isOnWalkingHero(state: State, cell: Cell): boolean {
  const { facts, playhead, shown } = state;
  const ahead =
    playhead.isPlaying && shown.route ? cellAt(shown.route.path, playhead.step + 1) : undefined;
  const isUnder = sameCell(cell, playhead.tally?.cell) || sameCell(cell, ahead);
  return isUnder && !!facts.start && !sameCell(cell, facts.start);
}

export function press(state: Draft, cell: Cell, { isErasing, isShifted }: Press): void {
  if (!isErasing && isOnWalkingHero(state, cell)) {
    rest(state);
    // Back on the start, it can be dragged, and the cell that it covered can be painted.
    return void seek(state, 0);
  }
  begin(state, cell, shapeOf(state, isShifted), isErasing ? "erase" : undefined);
  const doing = doingOf(state);
  if (doing.kind === "stroke" && !isErasing && state.pen.tool === "freehand")
    setDoing(state, { ...doing, click: cell });
}

/** Only a freehand stroke depends on the way taken. */
export function drag(state: Draft, trail: Place[]): void {
  for (const { cell } of state.pen.tool === "freehand" ? trail : trail.slice(-1))
    extend(state, cell);
}

export function tap(state: Draft, cell: Cell, isTouch: boolean): void {
  const doing = doingOf(state);
  const hasAsked = doing.kind === "asked" && sameCell(doing.cell, cell);
  // A finger cannot hover, so its first tap on a missed coin asks why.
  const asks = isTouch && !hasAsked && !!boardOf(state).report(cell)?.blockers;
  if (draws(state) && !asks) {
    press(state, cell, {});
    return void commit(state);
  }
  rest(state);
  point(state, cell);
  if (asks) setDoing(state, { kind: "asked", cell });
}
