// Reads script time a frame, and the longest task, out of a Chromium trace.

/** @import { Page } from "@playwright/test" */
/** Times are microseconds: `dur` on the clock, `tdur` on the processor.
 * @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }} TraceEvent */
/** @typedef {"dur" | "tdur"} Clock */

const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  "v8.execute",
  "blink.user_timing",
];
const SCRIPT = [
  "EventDispatch",
  "FireAnimationFrame",
  "FunctionCall",
  "RunMicrotasks",
  "TimerFire",
];
const MARK = "benchmark";

/** The page's main-thread events while `work` runs, in order.
 * @param {Page} page @param {() => Promise<unknown>} work */
export async function trace(page, work) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: CATEGORIES });
  await page.evaluate((name) => void performance.mark(name), MARK);
  await work();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(`${await browser?.stopTracing()}`).traceEvents;
  const mark = events.find(({ name }) => name === MARK);
  if (!mark) throw new Error("The trace has no mark to find the main thread by.");
  return events
    .filter(({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts > mark.ts)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
}

/** Milliseconds of script in each frame, its input events included.
 * @param {TraceEvent[]} events @param {Clock} clock */
export function scriptPerFrame(events, clock) {
  const frames = [];
  let [spent, busyUntil] = [0, 0];
  for (const event of events) {
    if (event.name === "Commit" && spent > 0) {
      frames.push(spent / 1000);
      spent = 0;
    } else if (SCRIPT.includes(event.name) && event.ts >= busyUntil) {
      // Events nest, so only the outermost counts.
      spent += event[clock] ?? 0;
      busyUntil = event.ts + (event.dur ?? 0);
    }
  }
  return frames;
}

/** @param {TraceEvent[]} events @param {Clock} clock */
export function longestTask(events, clock) {
  const tasks = events.filter(({ name }) => name === "RunTask");
  if (tasks.length === 0) throw new Error("The trace has no tasks.");
  return tasks.reduce((longest, task) => Math.max(longest, task[clock] ?? 0), 0) / 1000;
}

/** @param {number[]} values @param {number} share */
export function percentile(values, share) {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}
