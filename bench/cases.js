// Every case of the benchmark: what to solve, how, for how long, and what is known of its answer.

import { readFileSync } from "node:fs";
import { drawings } from "./drawn/index.js";
import { dungeon, field, floors, maze, patterns, solidGold, treasures } from "./generate.js";

/** @import { Puzzle } from "../www/api/types.ts" */

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {string} group
 * @property {"solve" | "gold" | "slices"} job
 * @property {number} seconds The time limit.
 * @property {() => Puzzle} puzzle
 * @property {number | null} [low] The optimum is at least this: gold, or a rogue's turns.
 * @property {number | null} [high] It is at most this.
 * @property {number} [gold] A rogue map's exact gold.
 */

/** The groups whose time to proof is compared with the peer's. */
export const RACES = ["8x8", "12x12", "16x16", "up to 100 coins"];
/** The time limit in those groups, and what an unproven case counts as. */
export const RACE_SECONDS = 30;
/** When the gold so far is noted, to compare with the final gold. */
export const EARLY_SECONDS = [0.3, 1];

/** @type {Record<string, number>} */
const SECONDS = { "20x20": 30, "4x48": 5, "10x10-dead-end": 5 };

/** @param {string} file @param {(name: string, gold: number) => string} groupOf @returns {Case[]} */
function corpus(file, groupOf) {
  const text = readFileSync(new URL(`corpus/${file}`, import.meta.url), "utf8");
  const lines = text.trim().split("\n");
  return lines.map((line) => {
    const { puzzle, ...known } = JSON.parse(line);
    const group = groupOf(known.name, known.gold);
    const seconds = RACES.includes(group) ? RACE_SECONDS : (SECONDS[group] ?? 10);
    return { ...known, group, job: "solve", seconds, puzzle: () => puzzle };
  });
}

/** @returns {Generator<Case>} */
function* drawn() {
  const { mixed, ...shapes } = patterns;
  const sizes = ["9x9", "16x16", "23x32", "47x47", "48x48"];
  const drawings = [
    ...Object.entries(shapes).map(([name, pattern]) => ({ name, pattern, sizes })),
    { name: "row", pattern: mixed, sizes: ["1x9", "1x48"] },
  ];
  for (const { name, pattern, sizes } of drawings) {
    for (const size of sizes) {
      const [rows = 0, cols = 0] = size.split("x").map(Number);
      for (const health of name === "peaceful" ? ["ample"] : ["ample", "tight"]) {
        for (const stop of /** @type {const} */ (["anywhere", "dead-end"])) {
          // A snake can stop in any room, and each room is worth as much as it costs.
          const isKnown = name === "uniform" && stop === "anywhere";
          const best = isKnown ? Math.floor((rows * cols) / (health === "ample" ? 1 : 3)) : null;
          yield {
            name: `drawn-${name}-${size}-${health}-${stop}`,
            group: "drawn",
            job: "solve",
            seconds: 2,
            puzzle: () => dungeon(pattern, rows, cols, health, stop),
            low: best,
            high: best,
          };
        }
      }
    }
  }
}

/** @returns {Generator<Case>} */
function* fewTreasures() {
  let count = 0;
  for (const [name, floor] of Object.entries(floors)) {
    for (const side of [12, 24, 32, 48, 64]) {
      for (const stop of /** @type {const} */ (["anywhere", "dead-end"])) {
        const seed = ++count;
        yield {
          name: `treasures-${name}-${side}x${side}-${stop}`,
          group: "few treasures",
          job: "solve",
          seconds: 1,
          puzzle: () => treasures(floor, side, stop, seed),
        };
      }
    }
  }
}

/** @returns {Generator<Case>} */
function* largest() {
  const all = 2048 ** 2 - 1;
  /** @type {[string, number[], () => Puzzle, Partial<Case>?][]} */
  const puzzles = [
    ["mixed-256x256", [0.5, 10], () => dungeon(patterns.mixed, 256, 256, "tight", "anywhere")],
    ["dead-end-256x256", [3], () => dungeon(patterns.mixed, 256, 256, "tight", "dead-end")],
    ["peaceful-256x256", [3], () => dungeon(patterns.peaceful, 256, 256, "ample", "anywhere")],
    ["solid-2048x2048", [0.5], () => solidGold(2048), { gold: all, low: all, high: all }],
    ["crowded-2048x2048", [1], () => field(2048, 1)],
    ["maze-2048x2048", [1], () => maze(2048)],
    ["dotted-2048x2048", [1, 10], () => field(2048, 10)],
    ["sparse-2048x2048", [3], () => field(2048, 40_000)],
  ];
  for (const [name, limits, puzzle, known] of puzzles) {
    for (const seconds of limits) {
      const full = `largest-${name}-${seconds}s`;
      yield { name: full, group: "largest", job: "solve", seconds, puzzle, ...known };
    }
  }
}

/** @returns {Generator<Case>} */
function* floods() {
  for (const side of [512, 1024, 2048]) {
    const shared = /** @type {const} */ ({ group: `gold ${side}`, job: "gold", seconds: 0.5 });
    const name = (/** @type {string} */ kind) => `gold-${kind}-${side}x${side}`;
    yield { ...shared, name: name("solid"), puzzle: () => solidGold(side), gold: side ** 2 - 1 };
    yield { ...shared, name: name("crowded"), puzzle: () => field(side, 1) };
    yield { ...shared, name: name("maze"), puzzle: () => maze(side) };
  }
}

/** Another `seed` draws other puzzles of the drawn families. @returns {Case[]} */
export function allCases(seed = 1) {
  const known = [
    ...corpus("dungeon.jsonl", (name) => name.replace(/^[a-z]+-|-\d+$/g, "")),
    ...corpus("rogue.jsonl", (_, gold) => (gold <= 100 ? "up to 100 coins" : "200+ coins")),
  ];
  /** @type {Case[]} */
  const slices = known
    .filter(({ group, gold = 0 }) => group === "64x64" || gold > 500)
    .map((of) => ({
      ...of,
      name: `slices-${of.name}`,
      group: "slices",
      job: "slices",
      seconds: 3,
    }));
  const hard = corpus("hard.jsonl", () => "hard").map((of) => ({ ...of, name: `hard-${of.name}` }));
  const made = [...fewTreasures(), ...drawn(), ...drawings(seed), ...floods(), ...largest()];
  return [...known, ...hard, ...made, ...slices];
}
