// Families of rogue maps as people draw them.

import {
  blobs,
  caveWalls,
  chambers,
  depth,
  letters,
  mazeWalls,
  mirrored,
  pick,
  spiral,
  tiled,
} from "./pen.js";

/** @import { Dice } from "../generate.js" */
/** @import { Picture } from "./pen.js" */
/** @typedef {(side: number, roll: Dice) => Picture<string>} Family */

/** @param {Picture<boolean>} picture @param {string} ink @param {string} paper
 * @param {Dice} roll @returns {Picture<string>} Each cell gets one of its string's characters. */
const inked = (picture, ink, paper, roll) => (row, col) =>
  pick(roll, [...(picture(row, col) ? ink : paper)]);

/** @param {string} floor @param {Dice} roll @returns {Picture<string>} */
function rooms(floor, roll) {
  const plan = chambers(4 + roll(4), roll);
  return (row, col) => pick(roll, [...{ floor, door: ".", wall: "#" }[plan(row, col)]]);
}

/** @type {Record<string, Family>} */
export const maps = {
  gradient: (side, roll) => (_, col) => (roll(2 * side) < col ? "$" : "."),
  sprinkled: (_, roll) => () => pick(roll, [..."$$$##................", roll(2) ? "g" : "$"]),
  "guarded-field": (_, roll) => () => (roll(40) ? "$" : "g"),
  letters: (_, roll) => inked(letters(roll), "$", ".", roll),
  "big-letters": (_, roll) => inked(letters(roll, 2), "$", ".", roll),
  "wall-letters": (_, roll) => inked(letters(roll), "#", "$", roll),
  maze: (side, roll) => inked(mazeWalls(side, roll), "#", "$", roll),
  "maze-with-loops": (side, roll) => inked(mazeWalls(side, roll, 15), "#", "$.", roll),
  "wide-maze": (side, roll) => inked(mazeWalls(side, roll, 10, 2), "#", "$", roll),
  arcade: (side, roll) => inked(mirrored(side - 1, 1, mazeWalls(side, roll, 40)), "#", "$", roll),
  pillars: (_, roll) => {
    const pitch = 3 + roll(3);
    return (row, col) => (row % pitch && col % pitch ? "#" : "$");
  },
  rings: (side, roll) => {
    const pitch = 2 + roll(2);
    return (row, col) => (depth(side)(row, col) % pitch === 1 ? "$" : ".");
  },
  stripes: (_, roll) => {
    const pitch = 3 + roll(3);
    return (row, col) => ((row + col) % pitch ? "." : "$");
  },
  "mirrored-art": (side, roll) => mirrored(side, 2, () => pick(roll, [..."$#.."])),
  "treasure-rooms": (_, roll) => rooms("$", roll),
  rooms: (_, roll) => rooms(`$$$$g${".".repeat(30)}`, roll),
  piles: (_, roll) => {
    const size = 2 + roll(3);
    return (row, col) => (row % (size + 3) < size && col % (size + 3) < size ? "$" : ".");
  },
  lattice: (_, roll) => {
    const pitch = 2 + roll(2);
    return (row, col) => (row % pitch === 1 && col % pitch === 1 ? "$" : ".");
  },
  // The rest were first solved after the tuning was done.
  caves: (_, roll) => inked(caveWalls(roll), "#", "$$.", roll),
  spiral: (side, roll) => inked(spiral(side, 3), "$", ".", roll),
  puddles: (side, roll) => inked(blobs(side, roll), "$", ".", roll),
  wallpaper: (_, roll) => tiled(4 + roll(3), () => pick(roll, [..."$$#.."])),
  diamonds: (side) => (row, col) =>
    (Math.abs(row - side / 2) + Math.abs(col - side / 2)) % 4 ? "." : "$",
  rubble: (_, roll) => () => (roll(3) ? "$" : "#"),
};
