// Refereeing a path.

import { solverPart } from "../base/parts.ts";
import { NEGATIVE_STEP } from "../base/refusals.ts";
import { fill } from "../base/template.ts";
import { isNegative, packPath } from "./path.ts";
import { pack } from "./snapshot.ts";
import type { Cell, Puzzle } from "./types.ts";

/** The referee's word on a path. */
export interface Verdict {
  valid: boolean;
  /** The gold collected by the path's legal steps, up to any fault. */
  gold: number;
  fault?: Fault;
}

/** The first rule that a path breaks. */
export interface Fault {
  /** An index into the path. */
  step: number;
  /** For programs, such as `"wakes"` or `"not-a-dead-end"`. */
  code: string;
  /** For people. It may be reworded. */
  message: string;
  /** What `message` was made from. */
  values: Record<string, unknown>;
}

function offTheBoard(step: number, [row, col]: Readonly<Cell>): Fault {
  const message = fill(NEGATIVE_STEP, { step, row, col });
  return { step, code: "off-the-board", message, values: { cell: [row, col] } };
}

/** Referees a path. An illegal path gives a verdict with a fault; it does not throw. */
export function check(puzzle: Puzzle, path: readonly Readonly<Cell>[]): Verdict {
  const [pairs, snapshot] = [packPath(path, "path"), pack(puzzle)];
  const { gold, fault } = solverPart.call((solver) => solver.check(snapshot, pairs));
  if (!fault) return { valid: true, gold };
  const { step, message } = fault;
  const { code, ...values } = fault.reason;
  const cell = path[step];
  const negative = cell && isNegative(cell) && offTheBoard(step, cell);
  return { valid: false, gold, fault: negative || { step, code, message, values } };
}
