// Seeded puzzles in the styles that people draw, in three tiers of size.

import { dice, list } from "../generate.js";
import { dungeons } from "./dungeons.js";
import { maps } from "./maps.js";
import { pick } from "./pen.js";

/** @import { DungeonPuzzle, Puzzle, Stop } from "../../www/api/types.ts" */
/** @import { Case } from "../cases.js" */

export const TIERS = [
  { group: "drawn small", dungeon: 12, map: 20 },
  { group: "drawn medium", dungeon: 16, map: 30 },
  { group: "drawn large", dungeon: 24, map: 40 },
];

/** @param {string} name */
const diceFor = (name) =>
  dice([...name].reduce((hash, it) => Math.imul(hash ^ it.charCodeAt(0), 0x01000193), 1));

/** @param {import("./dungeons.js").Family} family @param {number} side @param {Stop} stop
 * @param {string} name @returns {DungeonPuzzle} */
export function drawDungeon(family, side, stop, name) {
  const roll = diceFor(name);
  const { room, hp } = family(side, roll);
  const grid = list(side, (row) => list(side, (col) => room(row, col)));
  const damage = grid.flat().reduce((sum, it) => sum + (it?.m ?? 0), 0);
  const share = 5 * Math.ceil((damage * pick(roll, [0.15, 0.25, 0.4])) / 5);
  return { kind: "dungeon", grid, hp: hp ?? share, stop };
}

/** @param {import("./maps.js").Family} family @param {number} side @param {string} name
 * @returns {Puzzle} */
function drawMap(family, side, name) {
  const roll = diceFor(name);
  const tile = family(side, roll);
  const tiles = list(side * side, (at) => tile(Math.floor(at / side), at % side));
  const open = [...tiles.keys()].filter((at) => "$.".includes(tiles[at] ?? "#"));
  tiles[roll(2) ? pick(roll, open) : (open[0] ?? 0)] = "@";
  const map = list(side, (row) => tiles.slice(row * side, (row + 1) * side).join(""));
  return { kind: "rogue", map };
}

/** Each family twice in each tier: a dungeon once under each stopping rule. Another `seed` draws
 * other puzzles. @returns {Generator<Case>} */
export function* drawings(seed = 1) {
  for (const { group, dungeon, map } of TIERS) {
    const shared = /** @type {const} */ ({ group, job: "solve", seconds: 2 });
    for (const [style, family] of Object.entries(dungeons)) {
      for (const stop of /** @type {const} */ (["anywhere", "dead-end"])) {
        const name = `drawn-${style}-${dungeon}-${stop}-${seed}`;
        yield { ...shared, name, puzzle: () => drawDungeon(family, dungeon, stop, name) };
      }
    }
    for (const [style, family] of Object.entries(maps)) {
      for (const copy of "ab") {
        const name = `drawn-rogue-${style}-${map}-${seed}${copy}`;
        yield { ...shared, name, puzzle: () => drawMap(family, map, name) };
      }
    }
  }
}
