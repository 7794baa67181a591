// What a puzzle adds to the page. It stands apart from the descriptor, which every widget loads.

import type { Meaning, Puzzle } from "../api/index.ts";
import type { Notice } from "./ui/notices.ts";
import type { Workspace } from "./workspace.ts";

export interface Example {
  number: number;
  /** Set where an example has several forms. */
  variant?: string;
  puzzle: Puzzle;
  gold: number;
}

/** A dialog that works on the puzzle. Its code is downloaded on first use. */
export interface Tool<Of extends Puzzle> {
  open(workspace: Workspace, puzzle: Of): void;
}

export interface PuzzlePage<Of extends Puzzle = Puzzle> {
  goal: string;
  /** A template for each rule: of the puzzle that is `played`, or else of any. */
  rules(played?: Of): unknown[];
  /** The rules in full, for a printed sheet. Downloaded on first use. */
  handout(): Promise<{ rules(puzzle: Of): string[] }>;
  tool: { icon: unknown; label: string; load(): Promise<Tool<Of>> };
  /** What a first visit shows. */
  opening: Of;
  examples: Example[];
  credit: string;
  /** Of a generated or blank puzzle, until another is chosen. */
  newSize: { rows: number; cols: number };
  /** For thumbnails. */
  meaningAt(puzzle: Of, row: number, col: number): Meaning;
  /** Whether its text reads the same after an editor has trimmed or indented the lines. */
  survivesTrimming(puzzle: Of): boolean;
  /** Says whether `stated` is the answer to the puzzle, which is on the board. */
  judge(workspace: Workspace, puzzle: Of, stated: number, signal: AbortSignal): Promise<Notice>;
}
