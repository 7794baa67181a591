// Which cells are selected: those from the cursor to its anchor. History keeps both.

import type { Cell } from "../../../base/cell.ts";
import type { Area, Region } from "../../../wasm/reader.js";
import { activityData } from "../../state/feature.ts";
import { tell } from "../../state/message.ts";
import type { Draft, State } from "../../state/state.ts";
import { cellName } from "../../words/say.ts";
import { say } from "./strings.ts";

export type Corners = [anchor: Cell, head: Cell];

/** A selection floats, so that what it passes over comes back. This is how it got to where it is. */
export interface Float {
  snapshot: Uint8Array;
  lifted: Area;
  changes: ((region: Region) => unknown)[];
  landed: Area;
}

interface Regions {
  /** One for each step of history since the cells were lifted. `at` is the board's, at that revision. */
  floats?: { list: Float[]; at: number; revision: number };
  /** `before` is the selection to go back to, and `landing` is where a move would put it. */
  drag?: { from: Cell; before?: Corners; moves: boolean; landing?: Area };
}

export const [own, amend] = activityData<Regions>();

export function cornersOf({ top, left, rows, cols }: Area): Corners {
  return [
    [top, left],
    [top + rows - 1, left + cols - 1],
  ];
}

export function sameArea(one: Area, other: Area): boolean {
  return `${cornersOf(one)}` === `${cornersOf(other)}`;
}

export function selectionOf({ cursor: { anchor, cell } }: State): Corners | undefined {
  return anchor && cell && [anchor, cell];
}

export function wholeBoard({ facts: { rows, cols } }: State): Area {
  return { top: 0, left: 0, rows, cols };
}

/** What an action is about. */
export function targetArea(state: State): Area {
  const [[row, col], [toRow, toCol]] = selectionOf(state) ?? cornersOf(wholeBoard(state));
  const [top, left] = [Math.min(row, toRow), Math.min(col, toCol)];
  return { top, left, rows: Math.abs(toRow - row) + 1, cols: Math.abs(toCol - col) + 1 };
}

export function isWhole(state: State): boolean {
  return sameArea(targetArea(state), wholeBoard(state));
}

/** A drag from a single cell, or from within the whole board, is more likely meant to select. */
export function isMovable(state: State): boolean {
  const { rows, cols } = targetArea(state);
  return !isWhole(state) && rows * cols > 1;
}

/** As a visitor would say it. */
export function areaName(state: State): string {
  const [first = "", last = ""] = cornersOf(targetArea(state)).map((cell) => cellName(state, cell));
  return first === last ? first : say(state, "regionArea", { first, last });
}

/** The outline shows the place, and a ring in it would read as a second selection. */
export function outline(state: Draft, corners?: Corners): void {
  state.cursor = { anchor: corners?.[0], cell: corners?.[1] ?? state.cursor.cell, isHidden: true };
}

/** Selects other cells, or none, and says so. */
export function select(state: Draft, corners?: Corners): void {
  outline(state, corners);
  amend(state, { floats: undefined });
  const values = { ...targetArea(state), area: areaName(state) };
  tell(state, say(state, corners ? "regionSelected" : "regionHow", values));
}
