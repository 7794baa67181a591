// The public types of the judge.

import type { Cell, Puzzle, Stop } from "./types.ts";

/** A room as the challenge gives it: `g` is always there, and `m` only with a monster. */
export type ChallengeRoom = { g: number; m?: number };

/** A solution to each challenge. It should give a number, or a promise of one. */
export interface ChallengeSolutions {
  dungeon: (grid: ChallengeRoom[][], hp: number) => unknown;
  rogue: (map: string[]) => unknown;
}

export type Challenge = keyof ChallengeSolutions;

export interface RisingOptions {
  /** The dungeons' stopping rule: `"anywhere"` by default. */
  stop?: Stop;
  /** Equal seeds and equal answers give equal puzzles. */
  seed?: number | string;
}

export interface JudgeOptions extends RisingOptions {
  /** How long the solution may take over one puzzle: 5,000 by default. */
  timeLimitMs?: number;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called before each puzzle is given to the solution. */
  onProgress?: (progress: JudgeProgress) => void;
  /**
   * For a solution that runs elsewhere: end it and start it anew. It is called before the next
   * puzzle once one has run out of time, and before a failure is tried again. It is not timed.
   */
  restart?: () => unknown;
}

export interface JudgeProgress {
  /** The last three come only after a failure. */
  stage: "examples" | "traps" | "seeded" | "large" | "shrinking" | "diagnosing" | "rechecking";
  /** The puzzle that is about to be tried. */
  puzzle: Puzzle;
  /** How many answers have been given. */
  cases: number;
  /** How much of the suite is behind, from 0 to 1. */
  fraction: number;
}

/** A known wrong rule that fits every answer. */
export interface Mistake {
  /** For programs, such as `"enters-anywhere"`. */
  code: string;
  /** For people. It may be reworded. */
  message: string;
  /** The stopping rule that the solution follows, where that is its mistake. */
  stop?: Stop;
  /** The mistake that would be left under that rule. */
  also?: Mistake;
}

/** The fields from `reason` on are for a solution that did not pass. */
export interface Judgement {
  verdict: "passed" | "wrong" | "error" | "slow";
  /** How many different puzzles were tried. */
  cases: number;
  /** The verdict, for people. It may be reworded. */
  message: string;
  /** The verdict more finely: the first two are both `"wrong"`. */
  reason?: "wrong-number" | "not-a-number" | "threw" | "timed-out";
  /** The smallest failure found. Its rooms are as the solution got them. */
  puzzle?: Puzzle;
  expected?: number;
  /** What the solution gave, or what it threw. */
  got?: unknown;
  /** A best path through `puzzle`. */
  path?: Cell[];
  /** A line of JavaScript that tests `puzzle`. */
  test?: string;
  mistake?: Mistake;
  /** The solution gave two different answers to one puzzle, so `puzzle` alone may not fail. */
  unsteady?: true;
}
