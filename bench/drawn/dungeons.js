// Families of dungeons as people draw them: patterns, pictures and round numbers.

import {
  blobs,
  caveWalls,
  chambers,
  depth,
  fixed,
  letters,
  mazeWalls,
  mirrored,
  pick,
  spiral,
  tiled,
} from "./pen.js";

/** @import { Room } from "../../www/api/types.ts" */
/** @import { Dice } from "../generate.js" */
/** @import { Picture } from "./pen.js" */

/**
 * A drawing, and the hero's health where that is not a share of all the damage.
 * @typedef {(side: number, roll: Dice) => { room: Picture<Room>, hp?: number }} Family
 */

const room = (g = 0, m = 0) => ({ g, m });
const digits = (/** @type {Dice} */ roll) => room(roll(10), roll(10));
const brush = (/** @type {Dice} */ roll) =>
  pick(roll, [room(), room(1), room(5), room(0, 3), room(10, 5), null]);

/** @template T @param {Picture<T>} picture @param {(what: T) => Room} paint */
const painted = (picture, paint) => ({
  room: (/** @type {number} */ row, /** @type {number} */ col) => paint(picture(row, col)),
});

/** @type {Record<string, Family>} */
export const dungeons = {
  "mirrored-art": (side, roll) => ({ room: mirrored(side, 1 + roll(2), () => brush(roll)) }),
  kaleidoscope: (side, roll) => ({ room: mirrored(side, 3, () => brush(roll)) }),
  "mirrored-digits": (side, roll) => ({ room: mirrored(side, 1 + roll(2), () => digits(roll)) }),
  "times-table": () => ({ room: (row, col) => room((row + 1) * (col + 1), row + col + 2) }),
  gradients: () => ({ room: (row, col) => room(col + 1, row + 1) }),
  numbered: (side) => ({ room: (row, col) => room(row * side + col + 1, 1) }),
  pyramid: (side) => painted(depth(side), (deep) => room(deep + 1, deep + 1)),
  "price-tags": (_, roll) => {
    const [dear, pitch] = [pick(roll, [10, 50, 100]), 2 + roll(2)];
    const price = (/** @type {number} */ at) => (at % pitch ? 1 : dear);
    return {
      ...painted(
        (row, col) => price(row + col),
        (it) => room(it, it),
      ),
      hp: dear * (5 + roll(6)),
    };
  },
  "multiples-of-5": (_, roll) => ({ room: () => room(5 * roll(5), 5 * roll(4)) }),
  "gold-or-monster": (side, roll) => ({
    room: () => pick(roll, [room(), room(5 + 5 * roll(4)), room(0, 5 + 5 * roll(3))]),
    hp: 5 * (side / 2 + roll(side / 2)),
  }),
  "little-health": (_, roll) => ({
    room: () => room(roll(10), 1 + roll(9)),
    hp: 20 + 10 * roll(4),
  }),
  "step-budget": (side, roll) => ({
    room: () => room(roll(3) ? 0 : pick(roll, [1, 5, 10]), 1),
    hp: side * (2 + roll(3)),
  }),
  "step-budget-coins": (side, roll) => ({
    room: () => room(roll(5) < 2 ? 1 : 0, 1),
    hp: side * (2 + roll(3)),
  }),
  lattice: (side, roll) => ({
    room: (row, col) => room(row % 3 === 1 && col % 3 === 1 ? 10 : 0, 1),
    hp: side * (2 + roll(2)) + roll(3),
  }),
  islands: (side, roll) => ({
    ...painted(blobs(side, roll), (isLand) => (isLand ? room(5) : room(0, 1))),
    hp: 5 + roll(side),
  }),
  "big-chessboard": (side, roll) => ({
    room: (row, col) => (((row >> 1) + (col >> 1)) % 2 ? room(0, 2) : room(3)),
    hp: side + roll(2 * side),
  }),
  "treasure-rooms": (_, roll) =>
    painted(
      chambers(3 + roll(3), roll),
      (it) => ({ floor: room(1), door: room(0, 5), wall: null })[it],
    ),
  "furnished-rooms": (_, roll) =>
    painted(chambers(4 + roll(2), roll), (it) =>
      it === "wall"
        ? null
        : pick(roll, [room(), room(), room(5 + 5 * roll(4)), room(0, 3 + 2 * roll(2))]),
    ),
  "monster-letters": (_, roll) => painted(letters(roll), (isInk) => (isInk ? room(0, 5) : room(1))),
  "gold-letters": (_, roll) => painted(letters(roll), (isInk) => room(isInk ? 10 : 0, 1)),
  holes: (_, roll) => ({ room: () => (roll(7) ? room(1) : null), hp: 10 }),
  maze: (side, roll) =>
    painted(mazeWalls(side, roll, 15), (isWall) =>
      isWall ? null : room(roll(3) ? 0 : 5, roll(4) ? 0 : 2),
    ),
  "soft-maze": (side, roll) => ({
    ...painted(mazeWalls(side, roll), (isWall) => (isWall ? room(0, 10) : room(1))),
    hp: 10 * (2 + roll(side / 2)) + 5,
  }),
  rings: (side) => painted(depth(side), (deep) => (deep % 2 ? room(0, 5 + deep) : room(deep + 1))),
  stripes: (_, roll) => {
    const pitch = 2 + roll(3);
    return { room: (row, col) => ((row + col) % pitch ? room(2, 1) : room(10, 8)) };
  },
  wallpaper: (_, roll) => ({ room: tiled(3 + roll(2), () => digits(roll)) }),
  hundreds: (_, roll) => ({
    room: () => room(pick(roll, [0, 0, 10, 50, 100, 500]), pick(roll, [0, 10, 20, 50])),
  }),
  // The rest were first solved after the tuning was done.
  caves: (_, roll) =>
    painted(caveWalls(roll), (isRock) => (isRock ? null : room(roll(4) ? 1 : 10, roll(4) ? 0 : 5))),
  spiral: (side) => painted(spiral(side, 3), (isWall) => (isWall ? room(0, 9) : room(2, 1))),
  "powers-of-two": (_, roll) => ({ room: () => room(2 ** roll(7), 2 ** roll(5)) }),
  disc: (side, roll) => ({
    room: (row, col) =>
      Math.hypot(2 * row + 1 - side, 2 * col + 1 - side) > side ? null : digits(roll),
  }),
  quilt: (_, roll) => {
    const patch = fixed(() => room(5 * roll(4), roll(4)));
    return { room: (row, col) => patch(Math.floor(row / 3), Math.floor(col / 3)) };
  },
  "guarded-hoards": (_, roll) => {
    const hoard = fixed(() => 50 * roll(4));
    return {
      room: (row, col) => {
        const away = Math.max(Math.abs((row % 5) - 2), Math.abs((col % 5) - 2));
        return [room(hoard(row, col)), room(0, 10), room(1, 1)][away] ?? null;
      },
    };
  },
  bullseye: (side) => ({
    room: (row, col) => {
      const ring = Math.round(Math.hypot(row - side / 2, col - side / 2));
      return room(5 * Math.max((side >> 1) - ring, 0), 1 + (ring % 3));
    },
  }),
  "tiled-art": (_, roll) => ({ room: tiled(4 + roll(2), () => brush(roll)) }),
};
