// The public types. They are written by hand, so that they stay as released and need no DOM types.
// Rust's generated ones are assigned to them wherever a value crosses, so the two cannot drift apart.

import type { Cell } from "../base/cell.ts";

export type { Cell };

/** Gold `g` and monster damage `m`, each 0 when absent. `null` is a place with no room. */
export type Room = { g?: number; m?: number } | null;

/** Where a dungeon path may end: in any room, or only with no unvisited room beside it. */
export type Stop = "anywhere" | "dead-end";

/** Plain text of up to 200, 200 and 2,000 characters. An empty one is the same as none. */
export type Caption = { title?: string; author?: string; note?: string };

export type DungeonPuzzle = Caption & { kind: "dungeon"; grid: Room[][]; hp: number; stop?: Stop };

export type RoguePuzzle = Caption & { kind: "rogue"; map: string[] };

/** Either puzzle. It may be a draft, such as a map with no `@`, which cannot be solved yet. */
export type Puzzle = DungeonPuzzle | RoguePuzzle;

export type Kind = Puzzle["kind"];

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

/** The colours of a figure. `"print"` is black and greys on white. */
export type Theme = "light" | "dark" | "print";

export interface FigureOptions {
  /** The path to draw. An illegal one ends at its first bad step, which is ringed. */
  path?: readonly Readonly<Cell>[] | null;
  /** The index into the path at which the hero stands: the last by default. */
  step?: number;
  theme?: Theme;
}
