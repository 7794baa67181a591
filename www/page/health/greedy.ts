// What a player gets by always taking the richest next room: the baseline that a good dungeon beats.

import { type Cell, check, type DungeonPuzzle } from "../../api/index.ts";
import { sizeOf } from "../puzzle-facts.ts";

const SIDES: Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

interface Walk {
  gold: number;
  path: Cell[];
}

function walkFrom({ grid, hp, stop }: DungeonPuzzle, entry: Cell): Walk {
  const walk: Walk = { gold: 0, path: [] };
  const visited = new Set<string>();
  let health = hp;
  for (let cells = [entry]; ; ) {
    const unvisited = cells.flatMap((cell) => {
      const room = grid[cell[0]]?.[cell[1]];
      return room && !visited.has(`${cell}`) ? [{ cell, g: room.g ?? 0, m: room.m ?? 0 }] : [];
    });
    const [next] = unvisited.filter(({ m }) => m < health).sort((a, b) => b.g - a.g || a.m - b.m);
    if (!next) return stop === "dead-end" && unvisited.length > 0 ? { gold: 0, path: [] } : walk;
    const [row, col] = next.cell;
    visited.add(`${next.cell}`);
    walk.path.push(next.cell);
    walk.gold += next.g;
    health -= next.m;
    cells = SIDES.map(([down, right]) => [row + down, col + right]);
  }
}

/** The gold of the best greedy walk from any entry, as the referee counts it. */
export function greedyGold(puzzle: DungeonPuzzle): number {
  const { rows, cols } = sizeOf(puzzle);
  let best: Walk = { gold: 0, path: [] };
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) {
      const walk = walkFrom(puzzle, [row, col]);
      if (walk.gold > best.gold) best = walk;
    }
  }
  const { valid, gold } = check(puzzle, best.path);
  return valid ? gold : 0;
}
