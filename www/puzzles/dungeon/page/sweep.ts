// Solves one dungeon at many starting healths.

import { type DungeonPuzzle, solveAsync } from "../../../api/index.ts";
import { pack } from "../../../api/snapshot.ts";
import { solverPart } from "../../../base/parts.ts";
import { cellCount } from "../../../page/puzzle-facts.ts";

const MAX_POINTS = 40;
/** Greedy walks run on the page, so they are left out where they would make it stutter. */
export const MAX_GREEDY_CELLS = 64 * 64;

export interface Point {
  hp: number;
  gold: number;
  bound: number;
  optimal: boolean;
  greedy?: number;
}

/** Twice the present health, but no more than survives every room. */
export function defaultMaxHealth({ grid, hp }: DungeonPuzzle): number {
  const damage = grid.flat().reduce((sum, room) => sum + (room?.m ?? 0), 0);
  return Math.max(2, Math.min(damage + 1, Math.max(2 * hp, 20)));
}

/** Healths from 1 to `max` in even steps, with those `wanted` among them if they are in that range. */
export function healthsUpTo(max: number, ...wanted: number[]): number[] {
  const count = Math.min(MAX_POINTS, max);
  const even = Array.from({ length: count }, (_, index) => 1 + ((max - 1) * index) / (count - 1));
  const healths = new Set([
    ...even.map(Math.round),
    ...wanted.map((hp) => Math.max(1, Math.min(hp, max))),
  ]);
  return [...healths].sort((a, b) => a - b);
}

/** The solver has loaded by now, since a search has ended. */
function greedyGold(puzzle: DungeonPuzzle): number {
  const snapshot = pack(puzzle);
  return solverPart.call((solver) => solver.greedyGold(snapshot));
}

interface SweepOptions {
  timeLimitMs: number;
  signal: AbortSignal;
  onPoint(point: Point): void;
}

/** Reports each point as it is found, two searches at a time, until `signal` aborts. */
export async function sweep(
  dungeon: DungeonPuzzle,
  healths: number[],
  { timeLimitMs, signal, onPoint }: SweepOptions,
): Promise<void> {
  const queue = healths.values();
  async function work(): Promise<void> {
    for (const hp of queue) {
      if (signal.aborted) return;
      const puzzle = { ...dungeon, hp };
      const { gold, bound, optimal } = await solveAsync(puzzle, { timeLimitMs, signal });
      if (signal.aborted) return;
      const greedy = cellCount(puzzle) <= MAX_GREEDY_CELLS ? greedyGold(puzzle) : undefined;
      onPoint({ hp, gold, bound, optimal, greedy });
    }
  }
  await Promise.all([work(), work()]);
}
