import { GoldtrailError } from "../base/error.ts";
import { MAX_SIDE } from "../base/limits.ts";
import { callWasm } from "../base/wasm.ts";
import { Driver } from "../worker/driver.ts";
import { startSearch } from "../worker/pool.ts";
import type { Packed } from "../worker/protocol.ts";
import {
  invalidArgument,
  readMapRows,
  readOptions,
  readSeed,
  readSignal,
  readTimeLimit,
} from "./arguments.ts";
import { packPath, packPrefix, restoreSigns, unpackPath, withLazyPath } from "./path.ts";
import { parse } from "./text.ts";
import type {
  Cell,
  DungeonCrawlOptions,
  Progress,
  Puzzle,
  RoguePuzzle,
  Room,
  Solution,
  SolveAsyncOptions,
  SolveOptions,
  Verdict,
} from "./types.ts";

const SOLVE_OPTIONS = ["timeLimitMs", "seed", "prefix", "onProgress"] as const;

function toSolution({ gold, path, bound, optimal }: Packed): Solution {
  return { gold, path: unpackPath(path), bound, optimal };
}

function toProgress({ path, ...figures }: Packed): Progress {
  return withLazyPath(figures, path);
}

/** Validates a request. The time that takes counts against its limit. */
function prepare(puzzle: unknown, options: { [Key in keyof SolveOptions]: unknown }) {
  const started = performance.now();
  const { onProgress, prefix = [] } = options;
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw invalidArgument("onProgress", "a function", onProgress);
  }
  return {
    seed: readSeed(options.seed),
    prefix: packPrefix(prefix),
    snapshot: callWasm((wasm) => wasm.snapshot(puzzle)),
    timeLimitMs: readTimeLimit(options.timeLimitMs) - (performance.now() - started),
    onProgress: onProgress && ((packed: Packed): void => onProgress(toProgress(packed))),
  };
}

/** Searches on this thread to the end, and lets `finish` read the outcome. */
function searchHere<Result>(
  { snapshot, seed, prefix, timeLimitMs, onProgress }: ReturnType<typeof prepare>,
  finish: (driver: Driver) => Result,
): Result {
  const driver = callWasm(() => new Driver(snapshot, seed, prefix, timeLimitMs));
  try {
    for (let done = false; !done; ) {
      done = callWasm(() => driver.slice());
      if (onProgress && (done || driver.reportIsDue())) onProgress(callWasm(() => driver.report()));
    }
    return callWasm(() => finish(driver));
  } finally {
    driver.free();
  }
}

/** The best path, or the best so far when the time limit passes. It blocks until then. */
export function solve(puzzle: Puzzle, options?: SolveOptions): Solution {
  const request = prepare(puzzle, readOptions(options, SOLVE_OPTIONS));
  return toSolution(searchHere(request, (driver) => driver.report()));
}

/** Like `solve`, but in a worker, or in short slices where there are no workers. */
export async function solveAsync(puzzle: Puzzle, options?: SolveAsyncOptions): Promise<Solution> {
  const known = readOptions(options, [...SOLVE_OPTIONS, "signal"]);
  const signal = readSignal(known.signal);
  if (signal?.aborted) throw signal.reason;
  const { snapshot, seed, prefix, timeLimitMs, onProgress } = prepare(puzzle, known);
  const search = startSearch(snapshot, { seed, prefix });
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
  return searchHere(request, (driver) => driver.provenGold());
}

function goldOfRows(rows: unknown): number {
  return callWasm((wasm) => wasm.rogueGold(readMapRows(rows, wasm.maxMapSide())));
}

function goldOfText(text: string): number {
  // Two more than a map may have: one for a final newline, and one to be refused.
  const lines = text.split(/\r?\n/, MAX_SIDE.rogue + 2);
  if (lines.length <= MAX_SIDE.rogue + 1 && !lines.at(-1)) lines.pop();
  const isIndented = text.includes(".") && lines.every((line) => line[0] === " ");
  try {
    if (!isIndented) return goldOfRows(lines);
  } catch (error) {
    // Anything but a draft is not a plain rectangle, and may be another format.
    if ((error as GoldtrailError).code === "draft") throw error;
  }
  const { puzzle, warnings } = parse(text, { kind: "rogue" });
  const loss = warnings.find((warning) => /(ignored|dropped)\.$/.test(warning));
  if (loss) throw new GoldtrailError("syntax", `The map is ambiguous. ${loss}`);
  return goldOfRows((puzzle as RoguePuzzle).map);
}

/**
 * How many coins can be collected without waking a monster. Exact, and linear in the cells.
 * Rows in an array, and lines that form a valid map, are taken as they are. Any other string is
 * read as `parse` reads it, but is refused if some of it would be dropped on a guess.
 */
export function rogueGold(map: string | string[] | string[][]): number {
  return typeof map === "string" ? goldOfText(map) : goldOfRows(map);
}

/** Referees a path. An illegal path gives a verdict with a fault; it does not throw. */
export function check(puzzle: Puzzle, path: readonly Readonly<Cell>[]): Verdict {
  const pairs = packPath(path, "path");
  const verdict: Verdict = callWasm((wasm) => wasm.check(puzzle, pairs));
  if (verdict.fault) verdict.fault.message = restoreSigns(verdict.fault.message);
  return verdict;
}
