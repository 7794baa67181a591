// Small facts about a puzzle, for labels and file names.

import type { Kind, Puzzle } from "../api/index.ts";
import { kindOf, puzzleEnglish } from "../puzzles/index.ts";

export function kindName(kind: Kind): string {
  return puzzleEnglish[kindOf({ kind }).says.name];
}

export function sizeOf(puzzle: Puzzle): { rows: number; cols: number } {
  const rows = kindOf(puzzle).rowsOf(puzzle);
  return { rows: rows.length, cols: rows[0]?.length ?? 0 };
}

export function cellCount(puzzle: Puzzle): number {
  const { rows, cols } = sizeOf(puzzle);
  return rows * cols;
}

/** Its own title, or else one such as "Dungeon 4 × 3". */
export function titleOf(puzzle: Puzzle): string {
  const { rows, cols } = sizeOf(puzzle);
  return puzzle.title || `${kindName(puzzle.kind)} ${rows} × ${cols}`;
}

/** Such as "the-cellar.txt", or with no title "dungeon-4x3.txt". */
export function fileNameOf(puzzle: Puzzle, extension: string): string {
  const { rows, cols } = sizeOf(puzzle);
  // Only letters and digits are safe on every system, which allows a name 255 bytes.
  const words = puzzle.title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = [...words.join("-")].slice(0, 50).join("");
  return `${name || `${puzzle.kind}-${rows}x${cols}`}.${extension}`;
}
