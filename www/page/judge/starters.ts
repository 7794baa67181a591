// For each challenge, what to paste, and a solution of ours with one mistake that is hard to spot.

import type { Challenge } from "../../api/index.ts";

export const CHALLENGES: Record<Challenge, { name: string; shape: string; wrong: string }> = {
  dungeon: {
    name: "Dungeon",
    shape: `// Paste your JavaScript here.

function dungeonCrawl(grid, hp) {
  // grid: [[{ g: 6, m: 2 }, { g: 0 }], ...]
  // Return the most gold.
}`,
    wrong: `// One mistake. Can you mend it?
function dungeonCrawl(grid, hp) {
  function walk(row, col, health) {
    const room = grid[row]?.[col];
    if (!room || room.seen) return 0;
    health -= room.m ?? 0;
    if (health <= 0) return 0;
    room.seen = true;
    const onward = Math.max(
      walk(row - 1, col, health),
      walk(row + 1, col, health),
      walk(row, col - 1, health),
      walk(row, col + 1, health),
    );
    room.seen = false;
    return room.g + onward;
  }
  let best = 0;
  for (let r = 0; r < grid.length; r++)
    for (let c = 0; c < grid[r].length; c++)
      best = Math.max(best, walk(r, c, hp));
  return best;
}
`,
  },
  rogue: {
    name: "Rogue",
    shape: `// Paste your JavaScript here.

function rogueGold(map) {
  // map: ["@.g", "#$.", ...]
  // Return how many coins can be had.
}`,
    wrong: `// One mistake. Can you mend it?
function rogueGold(map) {
  const cells = map.flatMap((line, r) =>
    [...line].map((tile, c) => ({ r, c, tile })));
  const near = (a) => cells.filter((b) =>
    Math.hypot(a.r - b.r, a.c - b.c) < 2);
  const stirred = (cell) => near(cell)
    .map((it) => it.tile)
    .filter((tile) => /[a-z*&]/i.test(tile));

  const seen = new Set(
    cells.filter((it) => it.tile === "@"));
  let coins = 0;
  for (const from of seen) {
    if (from.tile === "$") coins++;
    for (const to of near(from)) {
      if (!".$".includes(to.tile)) continue;
      const wakes = stirred(to).some((it) =>
        stirred(from).includes(it));
      if (!wakes) seen.add(to);
    }
  }
  return coins;
}
`,
  },
};
