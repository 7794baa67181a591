// Searching for the best path, on this thread or in the background.

import { solverPart } from "../base/parts.ts";
import { Driver, freeQuietly } from "../worker/driver.ts";
import { startSearch } from "../worker/pool.ts";
import type { Packed } from "../worker/protocol.ts";
import {
  readOnProgress,
  readOptions,
  readSeed,
  readSignal,
  readTimeLimit,
  readWorkers,
} from "./arguments.ts";
import { packCells, packPrefix, unpackPath, withLazyPath } from "./path.ts";
import { pack } from "./snapshot.ts";
import type {
  DungeonCrawlOptions,
  Progress,
  Solution,
  SolveAsyncOptions,
  SolveOptions,
} from "./solution.ts";
import type { Puzzle, Room } from "./types.ts";

const SOLVE_OPTIONS = ["timeLimitMs", "seed", "prefix", "through", "avoid", "onProgress"] as const;

function toSolution({ gold, path, bound, optimal }: Packed): Solution {
  return { gold, path: unpackPath(path), bound, optimal };
}

function toProgress({ path, ...figures }: Packed): Progress {
  return withLazyPath(figures, path);
}

/** Validates a request. The time that takes counts against its limit. */
function prepare(puzzle: unknown, options: { [Key in keyof SolveOptions]: unknown }) {
  const started = performance.now();
  const { prefix = [], through = [], avoid = [] } = options;
  const onProgress = readOnProgress<Progress>(options.onProgress);
  return {
    seed: readSeed(options.seed),
    prefix: packPrefix(prefix),
    through: packCells(through, "through"),
    avoid: packCells(avoid, "avoid"),
    snapshot: pack(puzzle),
    timeLimitMs: readTimeLimit(options.timeLimitMs) - (performance.now() - started),
    onProgress: onProgress && ((packed: Packed): void => onProgress(toProgress(packed))),
  };
}

/** Searches on this thread to the end, and lets `finish` read the outcome. */
function searchHere<Result>(
  { timeLimitMs, onProgress, ...problem }: ReturnType<typeof prepare>,
  finish: (driver: Driver) => Result,
): Result {
  const driver = solverPart.call(() => new Driver(problem, timeLimitMs));
  try {
    for (let done = false; !done; ) {
      done = solverPart.call(() => driver.slice());
      if (onProgress && (done || driver.reportIsDue()))
        onProgress(solverPart.call(() => driver.report()));
    }
    return solverPart.call(() => finish(driver));
  } finally {
    freeQuietly(driver.search);
  }
}

/** The best path, or the best so far when the time limit passes. It blocks until then. */
export function solve(puzzle: Puzzle, options?: SolveOptions): Solution {
  const request = prepare(puzzle, readOptions(options, SOLVE_OPTIONS));
  return toSolution(searchHere(request, (driver) => driver.report()));
}

/** Like `solve`, but in workers, or in short slices where there are none. */
export async function solveAsync(puzzle: Puzzle, options?: SolveAsyncOptions): Promise<Solution> {
  const known = readOptions(options, [...SOLVE_OPTIONS, "signal", "workers"]);
  const signal = readSignal(known.signal);
  const workers = readWorkers(known.workers);
  if (signal?.aborted) throw signal.reason;
  const { snapshot, timeLimitMs, onProgress, ...problem } = prepare(puzzle, known);
  const search = startSearch(snapshot, { ...problem, workers });
  try {
    return toSolution(await search.run({ timeLimitMs, signal, onProgress }));
  } finally {
    search.dispose();
  }
}

/** The most gold in a dungeon: exact, or a GoldtrailError with code `"unproven"`. Never a guess. */
export function dungeonCrawl(grid: Room[][], hp: number, options?: DungeonCrawlOptions): number {
  const { stop, timeLimitMs } = readOptions(options, ["stop", "timeLimitMs"]);
  const request = prepare({ kind: "dungeon", grid, hp, stop }, { timeLimitMs });
  return searchHere(request, (driver) => driver.search.provenGold());
}
