// A puzzle's public types. They are Rust's, so a new kind of puzzle needs nothing here.

import type * as rust from "../wasm/types.js";

export type { Caption, Cell, Difficulty, Kind, Stop, Theme } from "../wasm/types.js";

/** Either puzzle. It may be a draft, such as a map with no `@`, which cannot be solved yet. */
export type Puzzle = rust.Caption & rust.Puzzle;

export type DungeonPuzzle = Extract<Puzzle, { kind: "dungeon" }>;

export type RoguePuzzle = Extract<Puzzle, { kind: "rogue" }>;

/** Gold `g` and monster damage `m`, each 0 when absent. `null` is a place with no room. */
export type Room = rust.Room | null;
