// What the Examine tool holds.

import type { Review } from "../../../api/review.ts";
import type { Cell } from "../../../base/cell.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { activityData } from "../../state/feature.ts";

/** Cells to visit, cells to avoid, and the path's first steps. */
export type Condition = "through" | "avoid" | "prefix";
export type Marks = Record<Condition, Cell[]>;

export const NO_MARKS: Marks = { through: [], avoid: [], prefix: [] };

export interface Examine {
  marks: Marks;
  /** The marks that Undo and Redo go to, nearest last. */
  past: Marks[];
  future: Marks[];
  /** What a press marks. */
  condition: Condition;
  stroke?: { before: Marks; at: Cell; removes: boolean };
  timeLimitMs: number;
  hasMonsters?: boolean;
  review?: Review;
  /** Which of the best hauls is on show. */
  haul: number;
  /** The best path under the marks, or the code of the error that says why there is none. */
  whatIf?: Packed;
  failure?: string;
}

export const [own, amend] = activityData<Examine>();

export function isEmpty(marks: Marks): boolean {
  return Object.values(marks).every((cells) => cells.length === 0);
}
