// Why some of a map's coins cannot be had.

import { readerPart } from "../base/parts.ts";
import { pack } from "./snapshot.ts";
import type { Cell, Puzzle } from "./types.ts";

/** A coin that no legal path reaches. */
export interface LostCoin {
  cell: Cell;
  /** A coin is walled off if it would be out of reach even with no monsters. */
  code: "walled-off" | "guarded";
  /** Those on a way there with the fewest forbidden steps, nearest to the coin first. */
  monsters: Cell[];
}

export interface Explanation {
  /** In reading order. A dungeon has none. */
  lost: LostCoin[];
}

/** Which of a map's coins cannot be had, and why. It needs no search, and is linear in the cells. */
export function explain(puzzle: Puzzle): Explanation {
  const snapshot = pack(puzzle);
  return readerPart.call((reader) => reader.explain(snapshot));
}
