// One call of a solution, however it ends.

import type { Ending } from "../wasm/judge.js";

export interface Call {
  ending: Ending;
  /** What it gave or threw. */
  value: unknown;
  elapsedMs: number;
  limitMs: number;
}

/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const LATE = Symbol("late");

/** Rejects only if `signal` aborts. */
export async function timedCall(
  run: () => unknown,
  limitMs: number,
  signal?: AbortSignal,
): Promise<Call> {
  signal?.throwIfAborted();
  let giveUp = () => {};
  const late = new Promise((resolve) => {
    giveUp = () => resolve(LATE);
  });
  const timer = setTimeout(giveUp, Math.min(limitMs, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", giveUp);
  const started = performance.now();
  let [ending, value]: [Ending, unknown] = ["threw", undefined];
  try {
    value = await Promise.race([run(), late]);
    ending = typeof value === "number" && !Number.isNaN(value) ? "number" : "not-a-number";
  } catch (thrown) {
    value = thrown;
  }
  const elapsedMs = performance.now() - started;
  clearTimeout(timer);
  signal?.removeEventListener("abort", giveUp);
  signal?.throwIfAborted();
  const isLate = value === LATE || (ending === "number" && elapsedMs > limitMs);
  return { ending: isLate ? "timed-out" : ending, value, elapsedMs, limitMs };
}
