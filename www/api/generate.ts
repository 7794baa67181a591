// New puzzles from a seed or a date.

import { solverPart } from "../base/parts.ts";
import {
  type DailyOptions,
  dailyRequest,
  type GenerateOptions,
  type Request,
  seededRequest,
} from "./generate-request.ts";
import { unpack } from "./snapshot.ts";
import type { Puzzle } from "./types.ts";

function make(request: Request): Puzzle {
  return unpack(solverPart.call((solver) => solver.generate(...request)));
}

/** A new puzzle. Equal options give equal puzzles, in every browser and every release. */
export function generate(options: GenerateOptions): Puzzle {
  return make(seededRequest(options));
}

/** The puzzle of the day, which is the same all over the world. */
export function daily(options: DailyOptions): Puzzle {
  return make(dailyRequest(options));
}
