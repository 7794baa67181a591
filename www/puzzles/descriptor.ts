// What a puzzle tells the widget of itself. Its rules and its drawing are in Rust.

import type { Puzzle } from "../api/types.ts";
import type { Brush, Face, Sprite } from "../wasm/board.js";

/** Labels that any puzzle may use beside its own. */
export const sharedEnglish = {
  wall: "Wall",
  gold: "Gold",
  monster: "Monster",
  start: "Start",
  health: "Health",
};

export interface BrushEntry<Key> {
  brush: Brush;
  label: Key;
  icon: Sprite;
  /** It puts down a number. On a cell, a puzzle's amounts are typed in order with `/` between. */
  amount?: { label: Key; initial: number; read(face: Face): number };
  /** It puts down a letter that matches `pattern`. */
  letter?: { label: Key; initial: string; pattern: RegExp; refusal: Key };
}

/** A field of the puzzle that its author can set: a whole number, or one of some options. */
export type Setting<Key> = { field: string; label: Key } & (
  | { min: number; max: number }
  | { options: Record<string, Key> }
);

/** A tiny board that teaches one rule. Its title has the string `key`, and its note that with "Note". */
export interface Lesson {
  key: `lesson${string}`;
  puzzle: Puzzle;
}

export interface Course {
  english: Record<Lesson["key"], string>;
  lessons: [Lesson, ...Lesson[]];
}

export interface Descriptor<Of extends Puzzle, Key extends string> {
  /** The strings that are said of this puzzle. */
  says: {
    name: Key;
    /** To an author who has no path yet. */
    tip: Key;
    /** To a player. */
    goal: Key;
    how(rules: Of): Key;
    /** With `{gold}` and `{turns}`. */
    score: Key;
    /** With `{bound}`. */
    bound: Key;
    /** With `{step}`, `{cell}`, `{gold}` and `{health}`. */
    step(step: number): Key;
  };
  /** A path's score: the most gold, or the fewest turns to all the gold that can be had. */
  objective: "gold" | "turns";
  /** The hero may step diagonally, and back to where it has been. */
  roams: boolean;
  /** The most rows or columns. Rust enforces it. */
  maxSide: number;
  /** All but the eraser. */
  brushes: BrushEntry<Key>[];
  firstBrush: Brush;
  settings: Setting<Key>[];
  /** The starting health, in a puzzle that has one. */
  health?(rules: Of): number;
  hasMonsters?(puzzle: Of): boolean;
  /** Downloaded on first use. */
  lessons?(): Promise<Course>;
  blank(rows: number, cols: number): Of;
  /** Its rows, each with a `length` in cells. */
  rowsOf(puzzle: Of): ArrayLike<unknown>[];
  /** Its whole contents. Stored attempts are found by a hash of these, so they may never change. */
  lines(puzzle: Of): string[];
}

/** The keys that a puzzle with these strings of its own may use. */
export type KeyIn<English> = Extract<keyof English, string> | keyof typeof sharedEnglish;
