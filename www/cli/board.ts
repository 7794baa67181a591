// A puzzle and its path as text. The arrows say all that the colours do.

import { type Cell, type DungeonPuzzle, formatPath, type Puzzle } from "../api/index.ts";
import { paint } from "./terminal.ts";

const ARROWS = ["↖↑↗", "←■→", "↙↓↘"];

export const cellName = (cell: Cell) => formatPath([cell]);

const rowName = (row: number) => cellName([row, 0]).slice(0, -1);

/** Where the path last goes from each of its cells. Its end has a square. */
function arrowsOf(path: Cell[]): Map<string, string | undefined> {
  return new Map(
    path.map(([row, col], step) => {
      const [toRow, toCol] = path[step + 1] ?? [row, col];
      return [`${row},${col}`, ARROWS[toRow - row + 1]?.[toCol - col + 1]];
    }),
  );
}

/** A room is its gold and its damage, after the arrow that leaves it. */
function roomRows({ grid }: DungeonPuzzle, path: Cell[]): [heading: string, rows: string[]] {
  const arrows = arrowsOf(path);
  const texts = grid.map((row) =>
    row.map((it) => (it ? `${it.g ?? 0}${it.m ? `/${it.m}` : ""}` : "x")),
  );
  const width = texts.flat().reduce((most, { length }) => Math.max(most, length), 3);
  const room = (text: string, row: number, col: number) => {
    const arrow = arrows.get(`${row},${col}`);
    return paint(arrow ? ["bold", "yellow"] : "dim", `${arrow ?? " "} ${text.padEnd(width)}`);
  };
  const numbers = (texts[0] ?? []).map((_, col) => `  ${col + 1}`.padEnd(width + 2));
  const rows = texts.map((line, row) => line.map((text, col) => room(text, row, col)).join(" "));
  return [numbers.join(" "), rows];
}

/** Arrows take the place of floor alone. */
function mapRows(map: string[], path: Cell[]): [heading: string, rows: string[]] {
  const arrows = arrowsOf(path);
  const tile = (glyph: string, row: number, col: number) => {
    const arrow = arrows.get(`${row},${col}`);
    if (arrow) return paint(["bold", "yellow"], glyph === "." ? arrow : glyph);
    return /[.#]/.test(glyph)
      ? paint("dim", glyph)
      : paint(/[$@]/.test(glyph) ? "bold" : "red", glyph);
  };
  const cols = map[0]?.length ?? 0;
  const marks = Array.from({ length: Math.ceil(cols / 5) }, (_, at) => `${5 * at + 1}`.padEnd(10));
  const rows = map.map((line, row) => [...line].map((it, col) => tile(it, row, col)).join(" "));
  return [marks.join(""), rows];
}

export function sizeOf(puzzle: Puzzle): [rows: number, cols: number] {
  const rows = puzzle.kind === "dungeon" ? puzzle.grid : puzzle.map;
  return [rows.length, rows[0]?.length ?? 0];
}

export function drawBoard(puzzle: Puzzle, path: Cell[]): string[] {
  const [heading, rows] =
    puzzle.kind === "dungeon" ? roomRows(puzzle, path) : mapRows(puzzle.map, path);
  const margin = rowName(rows.length - 1).length + 2;
  const named = rows.map((text, row) => `${paint("dim", rowName(row).padStart(margin))}  ${text}`);
  return [
    paint("dim", " ".repeat(margin + 2) + heading.trimEnd()),
    ...named.map((it) => it.trimEnd()),
  ];
}

export function describePuzzle(puzzle: Puzzle): string {
  const size = sizeOf(puzzle).join(" x ");
  if (puzzle.kind !== "dungeon") return `${size} map`;
  const rule = puzzle.stop === "dead-end" ? ", must end at a dead end" : "";
  return `${size} dungeon, health ${puzzle.hp}${rule}`;
}

/** Short paths are spelt out. Both forms read back with `parsePath`. */
export function describePath(path: Cell[]): string {
  if (path.length === 0) return "stay outside";
  return path.length <= 20 ? path.map(cellName).join(" ") : formatPath(path);
}
