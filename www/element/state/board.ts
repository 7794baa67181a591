// Asking the board about the puzzle and the path on show.

import type { Cell } from "../../base/cell.ts";
import { kindOf, type PuzzleKind } from "../../puzzles/index.ts";
import type { Board } from "../../wasm/board.js";
import { say } from "../words/say.ts";
import type { PuzzleDocument } from "./document.ts";
import type { State } from "./state.ts";

/** The only way to the board, so it never holds any path but the state's. A puzzle must be open. */
export function boardOf({ document, shown }: State): Board {
  return (document as PuzzleDocument).boardWith(shown.route, shown.rival);
}

export function kindIn({ facts }: State): PuzzleKind {
  return kindOf(facts.rules);
}

export function countsTurns(state: State): boolean {
  return kindIn(state).objective === "turns";
}

export function hasBoard({ document, source }: State): boolean {
  return !!document && source.status !== "failed";
}

export function contains({ facts }: State, [row, col]: Cell): boolean {
  return row >= 0 && col >= 0 && row < facts.rows && col < facts.cols;
}

/** The nearest cell that there is. */
export function clamp({ facts }: State, [row, col]: Cell): Cell {
  return [Math.max(0, Math.min(row, facts.rows - 1)), Math.max(0, Math.min(col, facts.cols - 1))];
}

/** Such as "2 coins in 5 turns". */
export function scoreOf(state: State, { gold, value }: { gold: number; value: number }): string {
  return say(state, kindIn(state).says.score, { gold, turns: value });
}

export function boundOf(state: State, { bound }: { bound: number }): string {
  return say(state, bound > 0 ? kindIn(state).says.bound : "nothingToGain", { bound });
}
