// Is a puzzle a good one? Its best hauls, what greedy play makes of it, and its idle monsters.

import { solverPart } from "../base/parts.ts";
import { wrongValue } from "../base/refusals.ts";
import type { PackedAlternatives, PackedReview } from "../wasm/solver.js";
import { freeQuietly, WORK_BETWEEN_CLOCK_READS } from "../worker/driver.ts";
import { runErrand } from "../worker/errand.ts";
import { readOnProgress, readOptions, readSeed, readSignal, readTimeLimit } from "./arguments.ts";
import { unpackPath } from "./path.ts";
import { pack } from "./snapshot.ts";
import type { Cell, Puzzle } from "./types.ts";

export interface AlternativesOptions {
  /**
   * The most paths to list: 10 by default. 1 is enough to learn whether the best haul is unique.
   * Fewer are listed if they would have over 2,097,152 cells in all.
   */
  limit?: number;
  /** When to settle for what is proven so far: 10,000 by default. */
  timeLimitMs?: number;
  /** Equal seeds and equal work give equal paths. */
  seed?: number | string;
}

/**
 * Best paths with different hauls. A haul is the set of rooms with gold on a dungeon's path, or the
 * order in which a rogue first reaches the coins.
 */
export interface Alternatives {
  /** Each is proven best. */
  paths: Cell[][];
  /** It is proven that there is no other best haul. */
  complete: boolean;
}

export interface ReviewOptions extends AlternativesOptions {
  /** Aborting ends the review as the time limit would. One already aborted rejects with its reason. */
  signal?: AbortSignal;
  /** Called once the optimum is proven, a few times a second after that, and with the result. */
  onProgress?: (review: Review) => void;
}

export interface Review {
  alternatives: Alternatives;
  /** What those hauls have in common: rooms that all take, or coins with one place in every order. */
  shared: Cell[];
  /** The gold on a best path. */
  gold: number;
  /** The optimum: gold in a dungeon, turns on a rogue map. */
  best: number;
  /** What greedy play scores, in the same units. It is left out for a very large puzzle. */
  greedy?: number;
  /** Monsters that change nothing: without any one of them, the best gold and turns are the same. */
  idleMonsters: Cell[];
  /** How many monsters there was no time to judge. */
  unjudgedMonsters: number;
}

const OPTIONS = ["limit", "timeLimitMs", "seed"] as const;
/** The optimum, and then the hauls. */
const STAGES_FOR_HAULS = 2;
/** More paths than any memory holds. */
const NO_LIMIT = 2 ** 31 - 1;

function prepare(puzzle: unknown, options: { [Key in keyof AlternativesOptions]: unknown }) {
  const { limit = 10 } = options;
  if (typeof limit !== "number" || limit < 1 || Math.floor(limit) !== limit) {
    throw wrongValue("bad-limit", limit);
  }
  return {
    limit: Math.min(limit, NO_LIMIT),
    seed: readSeed(options.seed),
    timeLimitMs: readTimeLimit(options.timeLimitMs),
    snapshot: pack(puzzle),
  };
}

function unpackAlternatives({ paths, complete }: PackedAlternatives): Alternatives {
  return { paths: paths.map(unpackPath), complete };
}

function unpackReview({ alternatives, shared, rest }: PackedReview): Review {
  return { ...rest, alternatives: unpackAlternatives(alternatives), shared: unpackPath(shared) };
}

/** `reviewAsync`, for a caller that has a snapshot and sound options. */
export async function reviewSnapshot(
  question: ReturnType<typeof prepare>,
  { signal, onProgress }: Pick<ReviewOptions, "signal" | "onProgress">,
): Promise<Review> {
  const report = onProgress && ((found: PackedReview) => onProgress(unpackReview(found)));
  return unpackReview(
    await runErrand({ type: "review", ...question }, { signal, onProgress: report }),
  );
}

/** Proven best paths with different hauls. It blocks, and throws `"unproven"` if the optimum is. */
export function alternatives(puzzle: Puzzle, options?: AlternativesOptions): Alternatives {
  const started = performance.now();
  const { snapshot, seed, limit, timeLimitMs } = prepare(puzzle, readOptions(options, OPTIONS));
  return solverPart.call(({ Reviewer }) => {
    const reviewer = new Reviewer(snapshot, seed, limit);
    try {
      while (
        reviewer.advance(WORK_BETWEEN_CLOCK_READS) < STAGES_FOR_HAULS &&
        performance.now() - started < timeLimitMs
      );
      return unpackAlternatives(reviewer.alternatives());
    } finally {
      freeQuietly(reviewer);
    }
  });
}

/** The `alternatives`, greedy play and the idle monsters, worked out without blocking a page. */
export async function reviewAsync(puzzle: Puzzle, options?: ReviewOptions): Promise<Review> {
  const known = readOptions(options, [...OPTIONS, "signal", "onProgress"]);
  const signal = readSignal(known.signal);
  const onProgress = readOnProgress<Review>(known.onProgress);
  if (signal?.aborted) throw signal.reason;
  return reviewSnapshot(prepare(puzzle, known), { signal, onProgress });
}
