// Runs one case on one build, and prints its figures as JSON: measure.js CASE ENTRY SEED CLOCK.
// Each run has a process of its own, so that its peak memory and its first, cold call are its own.

import { pathToFileURL } from "node:url";
import { allCases, EARLY_SECONDS, RACES } from "./cases.js";
import { useProcessorTime } from "./clock.js";

/** @import { Case } from "./cases.js" */
/** @import { Puzzle, Solution } from "../www/api/index.ts" */

/**
 * @typedef {object} Figures
 * @property {number} gold
 * @property {number} value What the bound is a bound on: gold, or a rogue's turns.
 * @property {number} bound
 * @property {boolean} optimal
 * @property {number} ms The median of the runs.
 * @property {number} coldMs The first run, which also compiles the module.
 * @property {number} peakMb Of the whole process, Node and the puzzle included.
 * @property {string[]} faults What the referee objects to.
 * @property {number[]} [earlyGold] The gold last reported by each of the `EARLY_SECONDS`.
 * @property {number} [firstPathMs]
 * @property {number} [sliceMs] The longest that the event loop had to wait.
 * @property {number} [warmSliceMs] The same in a second run, when the wasm has been optimised.
 */

const [caseName, entry = "dist/index.js", seed = "1", clock] = process.argv.slice(2);
if (clock === "cpu") useProcessorTime();

/** @type {typeof import("../www/api/index.ts")} */
const { check, rogueGold, solve, solveAsync } = await import(pathToFileURL(entry).href);

const peakMb = () => process.resourceUsage().maxRSS / 1024;

/** @param {Puzzle} puzzle @param {Solution} solution */
function referee(puzzle, { gold, path, bound, optimal }) {
  const value = puzzle.kind === "rogue" ? path.length - 1 : gold;
  const verdict = check(puzzle, path);
  const faults = [
    verdict.fault?.message,
    verdict.gold !== gold && `the path holds ${verdict.gold} gold, not ${gold}`,
    puzzle.kind === "rogue" && rogueGold(puzzle.map) !== gold && "the walk misses coins",
    (puzzle.kind === "rogue" ? bound > value : bound < value) && "the path beats its own bound",
    optimal !== (value === bound) && `optimal is ${optimal} at ${value}, with a bound of ${bound}`,
  ];
  return { gold, value, bound, optimal, faults: faults.filter((it) => typeof it === "string") };
}

/** @param {Puzzle} puzzle @param {Case} settings */
function timeSolve(puzzle, { seconds, group }) {
  const started = performance.now();
  let earlyGold = EARLY_SECONDS.map(() => 0);
  const onProgress = (/** @type {{ gold: number }} */ { gold }) => {
    const ms = performance.now() - started;
    earlyGold = earlyGold.map((old, at) => (ms <= 1000 * (EARLY_SECONDS[at] ?? 0) ? gold : old));
  };
  const watch = group === "64x64" ? { onProgress } : {};
  const solution = solve(puzzle, { timeLimitMs: seconds * 1000, ...watch });
  return {
    ms: performance.now() - started,
    peakMb: peakMb(),
    earlyGold,
    ...referee(puzzle, solution),
  };
}

/** @param {Puzzle} puzzle */
function timeGold(puzzle) {
  const started = performance.now();
  const gold = rogueGold(puzzle.kind === "rogue" ? puzzle.map : []);
  const ms = performance.now() - started;
  return { ms, peakMb: peakMb(), gold, value: gold, bound: gold, optimal: true, faults: [] };
}

/** With no workers to be had, as on some pages, `solveAsync` slices its work on this thread.
 * @param {Puzzle} puzzle @param {Case} settings */
async function timeSlices(puzzle, { seconds }) {
  Object.assign(process, { getBuiltinModule: undefined });
  // A page has started the module by the time that it shows a puzzle.
  rogueGold(["@"]);
  const started = performance.now();
  let [firstPathMs, sliceMs, lastTick] = [seconds * 1000, 0, Number.POSITIVE_INFINITY];
  const tick = () => {
    const now = performance.now();
    [sliceMs, lastTick] = [Math.max(sliceMs, now - lastTick), now];
    ticker = setImmediate(tick);
  };
  let ticker = setImmediate(tick);
  const solution = await solveAsync(puzzle, {
    timeLimitMs: seconds * 1000,
    onProgress({ gold }) {
      if (gold > 0) firstPathMs = Math.min(firstPathMs, performance.now() - started);
    },
  });
  clearImmediate(ticker);
  const ms = performance.now() - started;
  return { ms, peakMb: peakMb(), firstPathMs, sliceMs, ...referee(puzzle, solution) };
}

/** @param {Case} settings @returns {Promise<Figures>} */
async function measure(settings) {
  const puzzle = settings.puzzle();
  const time = { solve: timeSolve, gold: timeGold, slices: timeSlices }[settings.job];
  const first = await time(puzzle, settings);
  if (settings.job === "slices") {
    const { sliceMs: warmSliceMs } = await timeSlices(puzzle, settings);
    return { ...first, coldMs: first.ms, warmSliceMs };
  }
  const repeats = RACES.includes(settings.group) || settings.job === "gold";
  const runs = [first];
  // The engine optimises wasm only after it has run for a while, so short cases run for a second.
  const until = performance.now() + 1000;
  while (repeats && first.ms < 1000 && (runs.length < 5 || performance.now() < until)) {
    runs.push(await time(puzzle, settings));
  }
  const ms = runs.map((run) => run.ms).sort((a, b) => a - b)[runs.length >> 1] ?? first.ms;
  return { ...first, ms, coldMs: first.ms, faults: runs.flatMap((run) => run.faults) };
}

const settings = allCases(Number(seed)).find(({ name }) => name === caseName);
if (!settings) throw new Error(`There is no case named ${caseName}.`);
console.log(JSON.stringify(await measure(settings)));
