// Paths are arrays of cells for users, and one Uint32Array of row, col pairs everywhere else.

import { refusal, wrongValue } from "../base/refusals.ts";
import type { Cell } from "./types.ts";

const MAX_COORDINATE = 2 ** 31 - 1;

export function isCell(value: unknown): value is Cell {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    Number.isInteger(value[0]) &&
    Number.isInteger(value[1])
  );
}

/** A cell off the grid is for the referee to refuse. Negative ones wrap, to lie off any grid. */
function packCoordinate(value: number): number {
  return Math.max(-MAX_COORDINATE, Math.min(value, MAX_COORDINATE));
}

/** Validates and packs `path`, which messages call `name`. */
export function packPath(path: unknown, name: string): Uint32Array {
  if (!Array.isArray(path)) throw wrongValue("not-a-path", path, { name });
  // Checked first, so that a huge sparse array is refused before it costs any memory.
  const bad = path.findIndex((cell) => !isCell(cell));
  if (bad >= 0) {
    const pair = Array.isArray(path[bad]) && path[bad].length === 2;
    const found = pair ? path[bad][Number.isInteger(path[bad][0]) ? 1 : 0] : path[bad];
    throw wrongValue("not-a-cell", found, { name, step: bad });
  }
  const pairs = new Uint32Array(path.length * 2);
  path.forEach((cell: Cell, step) => {
    pairs[2 * step] = packCoordinate(cell[0]);
    pairs[2 * step + 1] = packCoordinate(cell[1]);
  });
  return pairs;
}

/** Like `packPath`, but a negative cell is refused at once, so that the error can name it. */
export function packPrefix(prefix: unknown): Uint32Array {
  const pairs = packPath(prefix, "prefix");
  const cell = (prefix as Cell[]).find(isNegative);
  if (cell) throw refusal("negative-prefix", {}, { cell });
  return pairs;
}

/** Like `packPrefix`, for `through` or `avoid`. */
export function packCells(cells: unknown, list: string): Uint32Array {
  const pairs = packPath(cells, list);
  const cell = (cells as Cell[]).find(isNegative);
  if (cell) throw refusal("off-the-grid", { list }, { cell });
  return pairs;
}

export function isNegative([row, col]: Readonly<Cell>): boolean {
  return row < 0 || col < 0;
}

/** Adds a `path` that is unpacked only if it is read, since it may have millions of cells. */
export function withLazyPath<Figures>(
  figures: Figures,
  pairs: Uint32Array,
): Figures & { path: Cell[] } {
  let cells: Cell[] | undefined;
  return {
    ...figures,
    get path() {
      cells ??= unpackPath(pairs);
      return cells;
    },
  };
}

export function unpackPath(pairs: Uint32Array): Cell[] {
  const path: Cell[] = new Array(pairs.length / 2);
  for (let step = 0; step < path.length; step++) {
    path[step] = [pairs[2 * step] as number, pairs[2 * step + 1] as number];
  }
  return path;
}

export function cellAt(pairs: Uint32Array, step: number): Cell | undefined {
  const [row, col] = [pairs[2 * step], pairs[2 * step + 1]];
  return row === undefined || col === undefined ? undefined : [row, col];
}
