// What drawings are made of. A picture says what lies at a row and a column.

/** @import { Dice } from "../generate.js" */
/** @template T @typedef {(row: number, col: number) => T} Picture */

/** Three cells by five, a row to each octal digit. */
const LETTERS = [
  0o25755, 0o65656, 0o74447, 0o65556, 0o74647, 0o74557, 0o55755, 0o72227, 0o44447, 0o75557, 0o65644,
  0o65655, 0o74717, 0o72222, 0o55557,
];

/** @template T @param {Dice} roll @param {T[]} choices */
export const pick = (roll, choices) => /** @type {T} */ (choices[roll(choices.length)]);

/** Makes a picture's random choices once for each place.
 * @template T @param {Picture<T>} picture @returns {Picture<T>} */
export function fixed(picture) {
  const known = new Map();
  return (row, col) => {
    const key = `${row} ${col}`;
    if (!known.has(key)) known.set(key, picture(row, col));
    return known.get(key);
  };
}

/** Mirrors left to right, then top to bottom, then in the diagonals, as far as `folds` goes.
 * @template T @param {number} side @param {number} folds @param {Picture<T>} picture
 * @returns {Picture<T>} */
export function mirrored(side, folds, picture) {
  const part = fixed(picture);
  const fold = (/** @type {number} */ at) => Math.min(at, side - 1 - at);
  return (row, col) => {
    const [down, across] = [folds > 1 ? fold(row) : row, fold(col)];
    return folds > 2 && down > across ? part(across, down) : part(down, across);
  };
}

/** One square tile, repeated. @template T @param {number} size @param {Picture<T>} picture
 * @returns {Picture<T>} */
export function tiled(size, picture) {
  const tile = fixed(picture);
  return (row, col) => tile(row % size, col % size);
}

/** How far a place is from the edge. @param {number} side @returns {Picture<number>} */
export const depth = (side) => (row, col) => Math.min(row, col, side - 1 - row, side - 1 - col);

/** Lines of text. @param {Dice} roll @returns {Picture<boolean>} */
export function letters(roll, scale = 1) {
  const letter = fixed(() => pick(roll, LETTERS));
  return (row, col) => {
    const [down = 0, across = 0] = [row, col].map((at) => Math.floor((at - 1) / scale));
    if (down < 0 || across < 0 || down % 6 === 5 || across % 4 === 3) return false;
    const bit = 14 - 3 * (down % 6) - (across % 4);
    return ((letter(Math.floor(down / 6), across >> 2) >> bit) & 1) === 1;
  };
}

/** A few round patches. @param {number} side @param {Dice} roll @returns {Picture<boolean>} */
export function blobs(side, roll) {
  const blob = () => ({ y: roll(side), x: roll(side), radius: 1 + roll(3) });
  const all = Array.from({ length: Math.ceil(side / 2.5) }, blob);
  return (row, col) => all.some(({ y, x, radius }) => Math.hypot(row - y, col - x) <= radius);
}

/** The walls of a maze, with `loops` in a hundred of them knocked through.
 * @param {number} side @param {Dice} roll @returns {Picture<boolean>} */
export function mazeWalls(side, roll, loops = 0, width = 1) {
  const pitch = width + 1;
  const last = 2 * Math.floor((side - 1) / pitch);
  const open = new Set(["0 0"]);
  const trail = [{ y: 0, x: 0 }];
  for (let at = trail.at(-1); at; at = trail.at(-1)) {
    const { y, x } = at;
    const around = [-2, 2].flatMap((by) => [
      { y: y + by, x },
      { y, x: x + by },
    ]);
    const fresh = around.filter(
      (to) =>
        Math.min(to.y, to.x) >= 0 && Math.max(to.y, to.x) <= last && !open.has(`${to.y} ${to.x}`),
    );
    if (fresh.length === 0) {
      trail.pop();
      continue;
    }
    const to = pick(roll, fresh);
    open.add(`${to.y} ${to.x}`).add(`${(y + to.y) / 2} ${(x + to.x) / 2}`);
    trail.push(to);
  }
  const isWall = fixed(
    (y, x) => !open.has(`${y} ${x}`) && ((y + x) % 2 === 0 || roll(100) >= loops),
  );
  const thin = (/** @type {number} */ at) =>
    2 * Math.floor(at / pitch) + Number(at % pitch === width);
  return (row, col) => isWall(thin(row), thin(col));
}

/** Square chambers, with a door in each wall.
 * @param {number} size @param {Dice} roll @returns {Picture<"floor" | "wall" | "door">} */
export function chambers(size, roll) {
  const door = fixed(() => roll(size));
  return (row, col) => {
    const [down, across] = [row % (size + 1), col % (size + 1)];
    if (down < size && across < size) return "floor";
    const isDoor =
      down < size ? door(row - down, col) === down : door(row, col - across) === across;
    return isDoor ? "door" : "wall";
  };
}

/** Rock that has been smoothed into caves. @param {Dice} roll @returns {Picture<boolean>} */
export function caveWalls(roll) {
  const smooth = (/** @type {Picture<boolean>} */ rock) =>
    fixed((row, col) => {
      const near = [-1, 0, 1].flatMap((down) =>
        [-1, 0, 1].filter((by) => rock(row + down, col + by)),
      );
      return near.length > 4;
    });
  return smooth(smooth(fixed(() => roll(100) < 42)));
}

/** A line that winds inwards. @param {number} side @returns {Picture<boolean>} */
export function spiral(side, pitch = 2) {
  return (row, col) =>
    depth(side + 1)(row, col + (col < row && col + row < side ? 1 : 0)) % pitch === pitch - 1;
}
