// Checks the options for a new puzzle, and turns them into the arguments of Rust's generator.

import { wrongValue } from "../base/refusals.ts";
import { KINDS } from "../puzzles/index.ts";
import type * as rust from "../wasm/solver.js";
import { readChoice, readOptions } from "./arguments.ts";
import type { Difficulty, Kind } from "./types.ts";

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

const DAY_MS = 86_400_000;
const DIFFICULTIES: Record<rust.Difficulty, true> = { easy: true, medium: true, hard: true };

function readDifficulty(difficulty: unknown = "medium"): Difficulty {
  return readChoice("difficulty", DIFFICULTIES, difficulty);
}

/** Rust knows the limits. A size past 32 bits must not wrap round to within them. */
function readSide(name: string, side: unknown): number | undefined {
  if (side === undefined) return undefined;
  if (typeof side === "number" && Number.isInteger(side) && side >= 0) {
    return Math.min(side, 2 ** 32 - 1);
  }
  throw wrongValue("not-a-whole-number", side, { name });
}

/** UTC days since 1970. */
function readDay(date: unknown = new Date()): number {
  const moment = typeof date === "string" ? new Date(date) : (date as Date | null);
  // Not instanceof, for dates from other frames. An invalid date has no JSON.
  const day = moment?.toJSON?.()?.slice(0, "YYYY-MM-DD".length);
  if (day && Number(moment) >= 0 && (date === moment || date === day)) {
    return Math.floor(Number(moment) / DAY_MS);
  }
  throw wrongValue("bad-date", date);
}

export type Request = Parameters<typeof rust.generate>;

function readCommon(given: { [Key in "kind" | "difficulty" | "version"]?: unknown }) {
  const { version = 2 } = given;
  const [kind, difficulty] = [
    readChoice("kind", KINDS, given.kind),
    readDifficulty(given.difficulty),
  ];
  if (version === 1 || version === 2) return [kind, difficulty, version] as const;
  throw wrongValue("not-a-choice", version, { name: "version", choices: "1, 2" });
}

export function seededRequest(options: GenerateOptions): Request {
  const given = readOptions(options, ["kind", "rows", "cols", "difficulty", "seed", "version"]);
  const common = readCommon(given);
  const [rows, cols] = [readSide("rows", given.rows), readSide("cols", given.cols)];
  const { seed } = given;
  if (typeof seed !== "string") throw wrongValue("not-a-string", seed, { name: "seed" });
  return [...common, undefined, seed, rows, cols];
}

export function dailyRequest(options: DailyOptions): Request {
  const given = readOptions(options, ["kind", "difficulty", "date", "version"]);
  return [...readCommon(given), readDay(given.date)];
}
