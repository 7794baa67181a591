// The cells that the visitor is looking at, by keyboard and by pointer.

import type { Cell } from "../../base/cell.ts";
import { blockedBy, cellNames, say, sentences, sighting } from "../words/say.ts";
import { boardOf, clamp } from "./board.ts";
import { tell } from "./message.ts";
import type { Draft, State } from "./state.ts";

export type Offset = [down: number, right: number];

const PAGE = 10;

export const ARROWS: Record<string, Offset> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};

const MOVES: Record<string, Offset> = {
  ...ARROWS,
  pageup: [-PAGE, 0],
  pagedown: [PAGE, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

export function cursorOf({ cursor, playhead, facts }: State): Cell {
  return cursor.cell ?? playhead.tally?.cell ?? facts.start ?? [0, 0];
}

/** Where a key takes the cursor, if it is one that does. */
export function targetOf(state: State, key: string): Cell | undefined {
  const [offset, [row, col]] = [MOVES[key], cursorOf(state)];
  return offset && clamp(state, [row + offset[0], col + offset[1]]);
}

/** What a cell holds, why it is missed, and where a rogue may step from it. */
export function describeCell(state: State, cell: Cell): string {
  const report = boardOf(state).report(cell);
  if (!report) return "";
  const { face, exits, blockers } = report;
  return sentences(
    sighting(state, { cell, face }),
    blockers && blockedBy(state, blockers),
    exits.length > 0 && say(state, "exits", { cells: cellNames(state, exits) }),
  );
}

/** Puts the cursor on a cell, and says what is there. */
export function point(state: Draft, cell: Cell): void {
  state.cursor = { cell };
  tell(state, describeCell(state, cell));
}

/** Like `point`, and brings the cell into view. */
export function moveCursor(state: Draft, cell: Cell): void {
  boardOf(state).reveal(cell);
  point(state, cell);
}
