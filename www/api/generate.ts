// New puzzles from a seed or a date.

import { solverPart } from "../base/parts.ts";
import { dailyRequest, type Request, seededRequest } from "./generate-request.ts";
import { unpack } from "./snapshot.ts";
import type { Kind, Puzzle } from "./types.ts";

export type Difficulty = "easy" | "medium" | "hard";

export interface GenerateOptions {
  kind: Kind;
  /** From 4 to 12 for a dungeon (6 by default), and 7 to 48 for a rogue map (14 by default). */
  rows?: number;
  /** From 4 to 12 for a dungeon (6 by default), and 7 to 48 for a rogue map (18 by default). */
  cols?: number;
  /** `"medium"` by default. */
  difficulty?: Difficulty;
  /** Any text. */
  seed: string;
  /** The generator. 2, the default, gives a puzzle with one best haul. 1 goes down to sides of 3. */
  version?: 1 | 2;
}

export interface DailyOptions {
  kind: Kind;
  /** `"medium"` by default. */
  difficulty?: Difficulty;
  /** A moment, whose UTC date counts, or a date as `YYYY-MM-DD`. Now by default. */
  date?: Date | string;
  /** The generator: 2 by default. */
  version?: 1 | 2;
}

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
