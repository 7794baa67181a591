// The solver against plain backtracking in JavaScript, on dungeons where that can try every path.
// npm run bench:backtracking [-- --seed N] [--cpu-time] [--no-build] [--no-release]

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "../scripts/lib/build.js";
import { Failure, main, root } from "../scripts/lib/shell.js";
import { useProcessorTime } from "./clock.js";
import { dungeons } from "./drawn/dungeons.js";
import { drawDungeon } from "./drawn/index.js";
import { installRelease, RELEASE } from "./release.js";
import { duration, markdownTable } from "./results.js";

/** @import { DungeonPuzzle } from "../www/api/types.ts" */

const SIDES = [5, 12, 24, 64];
/** About a tenth of a second. */
const MOST_STEPS = 4e6;
/** The solver may take so many times as long, or so many milliseconds if that is more. */
const [MOST_TIMES, LEAST_MS] = [3, 30];

/** The most gold, by trying every path as a beginner would. It gives up after `MOST_STEPS`.
 * @param {DungeonPuzzle} puzzle */
function backtrack({ grid, hp, stop }) {
  const visited = grid.map((row) => row.map(() => false));
  let [best, steps] = [0, 0];
  /** Returns whether there is an unvisited room here.
   * @param {number} row @param {number} col @param {number} health @param {number} gold */
  function enter(row, col, health, gold) {
    const [room, seen] = [grid[row]?.[col], visited[row]];
    if (!room || !seen || seen[col]) return false;
    const [left, total] = [health - (room.m ?? 0), gold + (room.g ?? 0)];
    if (left <= 0 || ++steps > MOST_STEPS) return true;
    seen[col] = true;
    let hasWayOn = row > 0 && enter(row - 1, col, left, total);
    hasWayOn = enter(row, col + 1, left, total) || hasWayOn;
    hasWayOn = enter(row + 1, col, left, total) || hasWayOn;
    hasWayOn = (col > 0 && enter(row, col - 1, left, total)) || hasWayOn;
    seen[col] = false;
    if (total > best && !(hasWayOn && stop === "dead-end")) best = total;
    return true;
  }
  grid.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) {
      const isInside = row > 0 && col > 0 && row < grid.length - 1 && col < line.length - 1;
      if (!isInside) enter(row, col, hp, 0);
    }
  });
  return steps > MOST_STEPS ? undefined : best;
}

/** Each drawn family at each size, with more and more health until backtracking gives up. */
function* frailDungeons(seed = 1) {
  let count = seed;
  for (const [style, family] of Object.entries(dungeons)) {
    count++;
    for (const side of SIDES) {
      const stop = count++ % 2 ? "anywhere" : "dead-end";
      const name = `${style}-${side}-${stop}-${seed}`;
      const drawn = drawDungeon(family, side, stop, name);
      const damage = drawn.grid.flat().reduce((sum, room) => sum + (room?.m ?? 0), 0);
      for (let hp = 2; hp <= 2 * damage + 2; hp = Math.ceil(1.5 * hp)) {
        const puzzle = { ...drawn, hp };
        const started = performance.now();
        const gold = backtrack(puzzle);
        if (gold === undefined) break;
        yield { name: `${name}, ${hp} health`, puzzle, gold, ms: performance.now() - started };
      }
    }
  }
}

await main(async () => {
  const flag = /** @type {const} */ ({ type: "boolean" });
  const { values } = parseArgs({
    options: { seed: { type: "string" }, "cpu-time": flag, "no-build": flag, "no-release": flag },
  });
  if (!values["no-build"]) await build({ only: ["package"] });
  const entries = [["now", join(root, "dist", "index.js")]];
  if (!values["no-release"]) entries.push([RELEASE, installRelease()]);
  if (values["cpu-time"]) useProcessorTime();
  const cases = [...frailDungeons(Number(values.seed ?? 1))];
  const body = [];
  for (const [label = "", entry = ""] of entries) {
    /** @type {typeof import("../www/api/index.ts")} */
    const { solve } = await import(pathToFileURL(entry).href);
    // The first calls also compile the module.
    for (const { puzzle } of cases.slice(0, 40)) solve(puzzle, { timeLimitMs: LEAST_MS });
    const results = cases.map(({ name, puzzle, gold, ms: plainMs }) => {
      const [allowed, started] = [Math.max(MOST_TIMES * plainMs, LEAST_MS), performance.now()];
      const best = solve(puzzle, { timeLimitMs: 2 * allowed });
      const ms = performance.now() - started;
      if (best.gold > gold || best.bound < gold) throw new Failure(`${label} is wrong on ${name}.`);
      const outcome = best.optimal ? duration(ms) : "unproven";
      return { late: ms / allowed, note: `${name}: ${outcome} against ${duration(plainMs)}` };
    });
    const inTime = results.filter(({ late }) => late <= 1).length;
    const worst = results.reduce((a, b) => (b.late > a.late ? b : a));
    body.push([label, `${inTime} of ${cases.length}`, worst.note]);
  }
  const goal = `Proven within ${MOST_TIMES} times its time, or ${LEAST_MS} ms`;
  console.log(markdownTable(["Build", goal, "The worst"], body));
});
