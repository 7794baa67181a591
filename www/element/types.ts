import type { Cell, FigureOptions, Puzzle, Solution } from "../api/index.ts";
import type { GoldtrailError } from "../base/error.ts";

export type Mode = "edit" | "watch" | "play";

/** By default, a PNG of the whole path on show, in the element's own colours. */
export interface BlobOptions extends FigureOptions {
  type?: "image/png" | "image/svg+xml";
}

/** @internal */
export interface PathOnShow {
  path: Cell[];
  /** The answer to the whole puzzle that the path stands for, if it does. */
  solution?: Solution;
  /** It is a player's own walk. */
  isOwn?: boolean;
}

/** The hero's state after a step. */
export interface StepDetail {
  /** An index into the path. */
  step: number;
  cell: Cell;
  /** All the gold so far. */
  gold: number;
  /** The health left. A rogue has none. */
  health?: number;
}

/** A player's result. */
export interface FinishDetail {
  path: Cell[];
  gold: number;
  /** Gold in a dungeon, turns on a rogue map. */
  score: number;
  /** The best path's score. */
  optimum: number;
  /** `optimum` is proven, and not only the best found within the time limit. */
  proven: boolean;
  /** The path is as good as the best one. */
  won: boolean;
  hints: number;
  /** The player has seen the solution. */
  revealed: boolean;
}

/** Each event's `detail`, by its name after `goldtrail-`. */
export interface EventDetails {
  change: { readonly puzzle: Puzzle };
  solve: Solution;
  step: StepDetail;
  finish: FinishDetail;
  error: GoldtrailError;
}
