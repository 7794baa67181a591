// What a search is asked, and what it gives.

import type { Cell, Stop } from "./types.ts";

export interface Solution {
  gold: number;
  /** A rogue's path starts at `@`, so it takes `path.length - 1` turns. */
  path: Cell[];
  /** Proven. Dungeon: no path has more gold. Rogue: no full walk has fewer turns. */
  bound: number;
  /** The path meets the bound. */
  optimal: boolean;
}

/** The best solution so far. */
export interface Progress extends Solution {
  /** What `bound` is a bound on: the path's gold in a dungeon, its turns on a rogue map. */
  value: number;
  elapsedMs: number;
}

export interface SolveOptions {
  /** When to settle for the best path so far: 10,000 by default. `Infinity` waits for a proof. */
  timeLimitMs?: number;
  /** Equal seeds and equal work give equal paths. */
  seed?: number | string;
  /**
   * A legal path that the solution must begin with. The bound is then relative to it. If it must
   * lead to a dead end and cannot, the error's code is `"impossible"`.
   */
  prefix?: readonly Readonly<Cell>[];
  /**
   * Cells that the path must visit, in any order. With no such path, the error's code is
   * `"impossible"` when that is proven, and `"unproven"` when time ran out.
   */
  through?: readonly Readonly<Cell>[];
  /** Cells that the path must not visit. The gold and the bound are relative to both lists. */
  avoid?: readonly Readonly<Cell>[];
  /** Called with the first path, about 20 times a second after that, and with the result. */
  onProgress?: (progress: Progress) => void;
}

export interface SolveAsyncOptions extends SolveOptions {
  /**
   * Aborting ends the search as the time limit would: the promise resolves with the best path so
   * far. A signal that is already aborted rejects with its reason, and nothing is searched.
   */
  signal?: AbortSignal;
  /**
   * The most workers to search on. By default, the cores less one, or both of two. All but the
   * first start once a search outlasts 0.2 s. With 1, the search is the same as `solve`'s.
   */
  workers?: number;
}

export interface DungeonCrawlOptions {
  /** `"anywhere"` by default. */
  stop?: Stop;
  /** When to give up on a proof and throw `"unproven"`: 10,000 by default. */
  timeLimitMs?: number;
}
