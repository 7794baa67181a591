// Seeded puzzles that the corpus lacks: what people draw, and the largest that the limits allow.

/** @import { DungeonPuzzle, RoguePuzzle, Room, Stop } from "../www/api/types.ts" */
/** @typedef {(limit: number) => number} Dice */
/** @typedef {(at: { row: number, col: number, rows: number, cols: number }, roll: Dice) => Room} Pattern */

/** Rolls whole numbers below a limit, the same on every run. @returns {Dice} */
export function dice(seed = 1) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** @template T @param {number} length @param {(index: number) => T} item */
export const list = (length, item) => Array.from({ length }, (_, index) => item(index));

/** @satisfies {Record<string, Pattern>} */
export const patterns = {
  uniform: () => ({ g: 1, m: 1 }),
  peaceful: (_, roll) => ({ g: roll(10) }),
  checkerboard: ({ row, col }) => ((row + col) % 2 ? { m: 1 } : { g: 5 }),
  comb: ({ row, col }) => (row > 0 && col % 2 ? null : { g: 1 + (col % 5), m: 1 }),
  "wide-comb": ({ row, col }) => (row > 1 && col % 3 === 2 ? null : { g: 1, m: 1 }),
  prize: ({ row, col, rows, cols }) =>
    row === rows >> 1 && col === cols >> 1 ? { g: 100 } : { m: 1 },
  mixed: (_, roll) => ({ g: roll(10), m: roll(3) ? 1 + roll(6) : 0 }),
};

/** Ample health survives every room. Tight health survives a third of the damage.
 * @param {Pattern} pattern @param {number} rows @param {number} cols
 * @param {string} health @param {Stop} stop @returns {DungeonPuzzle} */
export function dungeon(pattern, rows, cols, health, stop) {
  const roll = dice();
  const grid = list(rows, (row) => list(cols, (col) => pattern({ row, col, rows, cols }, roll)));
  const damage = grid.flat().reduce((sum, room) => sum + (room?.m ?? 0), 0);
  const hp = 1 + (health === "ample" ? damage : Math.floor(damage / 3));
  return { kind: "dungeon", grid, hp, stop };
}

/** A square map with the start near its middle, on an odd row and column.
 * @param {number} side @param {(row: number, col: number) => string} tile @returns {RoguePuzzle} */
function square(side, tile) {
  const start = (side >> 1) | 1;
  const line = (/** @type {number} */ row) =>
    list(side, (col) => (row === start && col === start ? "@" : tile(row, col))).join("");
  return { kind: "rogue", map: list(side, line) };
}

/** Every cell but the start is a coin. @param {number} side */
export function solidGold(side) {
  return square(side, () => "$");
}

/** Scattered walls and monsters, with a coin on about one other cell in `spacing`.
 * @param {number} side @param {number} spacing */
export function field(side, spacing) {
  const roll = dice();
  return square(side, () => {
    const percent = roll(100);
    if (percent < 10) return percent < 8 ? "#" : "g";
    return roll(spacing) ? "." : "$";
  });
}

/** A maze full of coins, in which each junction opens either north or west. @param {number} side */
export function maze(side) {
  const roll = dice();
  const half = (side >> 1) + 1;
  const north = list(half, (row) => list(half, (col) => col === 0 || (row > 0 && roll(2) === 0)));
  return square(side, (row, col) => {
    const opensNorth = north[row >> 1]?.[col >> 1];
    const isOpen = row % 2 ? col % 2 || !opensNorth : col % 2 && opensNorth;
    return isOpen ? "$" : "#";
  });
}

/** The damage in a room without gold, or null for no room. @type {Record<string, (roll: Dice) => number | null>} */
export const floors = {
  even: () => 1,
  rough: (roll) => 1 + roll(4),
  patchy: (roll) => (roll(3) ? 1 + roll(6) : 0),
  holed: (roll) => (roll(7) ? 1 + roll(2) : null),
};

/** Six to sixteen rooms with gold, and health for a walk of one and a half to three times the side.
 * @param {(roll: Dice) => number | null} floor @param {number} side @param {Stop} stop
 * @param {number} seed @returns {DungeonPuzzle} */
export function treasures(floor, side, stop, seed) {
  const roll = dice(Math.imul(seed, 0x9e3779b1));
  const damages = list(side * side, () => floor(roll));
  const gold = new Map(list(6 + roll(11), () => [roll(side * side), 10 + roll(90)]));
  /** @param {number} at @returns {Room} */
  const room = (at) => {
    const [g, m] = [gold.get(at), damages[at]];
    return g ? { g, m: m ?? 0 } : m === null ? null : { m };
  };
  const grid = list(side, (row) => list(side, (col) => room(row * side + col)));
  const crossing = grid.flat().reduce((sum, it) => sum + (it?.m ?? 0), 0) / side;
  return { kind: "dungeon", grid, hp: Math.round((crossing * (15 + roll(16))) / 10), stop };
}
