// Paths are arrays of cells for users, and one Uint32Array of row, col pairs everywhere else.

import { invalidArgument } from "./arguments.ts";
import type { Cell } from "./types.ts";

const MAX_COORDINATE = 2 ** 31 - 1;

function isCell(value: unknown): value is Cell {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    Number.isInteger(value[0]) &&
    Number.isInteger(value[1])
  );
}

/** A cell off the grid is for the referee to refuse, so it is packed as one that is off any grid. */
function packCoordinate(value: number): number {
  return Math.max(-MAX_COORDINATE, Math.min(value, MAX_COORDINATE));
}

/** Validates and packs `path`, which messages call `name`. */
export function packPath(path: unknown, name: string): Uint32Array {
  if (!Array.isArray(path)) throw invalidArgument(name, "an array of [row, col] cells", path);
  // Checked first, so that a huge sparse array is refused before it costs any memory.
  const bad = path.findIndex((cell) => !isCell(cell));
  if (bad >= 0) {
    const pair = Array.isArray(path[bad]) && path[bad].length === 2;
    const found = pair ? path[bad][Number.isInteger(path[bad][0]) ? 1 : 0] : path[bad];
    throw invalidArgument(`${name}[${bad}]`, "a [row, col] of whole numbers", found);
  }
  const pairs = new Uint32Array(path.length * 2);
  path.forEach((cell: Cell, step) => {
    pairs[2 * step] = packCoordinate(cell[0]);
    pairs[2 * step + 1] = packCoordinate(cell[1]);
  });
  return pairs;
}

export function unpackPath(pairs: Uint32Array): Cell[] {
  const path: Cell[] = new Array(pairs.length / 2);
  for (let step = 0; step < path.length; step++) {
    path[step] = [pairs[2 * step] as number, pairs[2 * step + 1] as number];
  }
  return path;
}
