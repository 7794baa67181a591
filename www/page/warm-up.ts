// What the page does once it is idle: it readies the solver, and stores the site for use offline.

import { solveAsync } from "../api/solve.ts";

const SIDE = 7;
const TIME_LIMIT_MS = 150;

/** A browser compiles each wasm function on its first call, which the first Solve would wait for. */
async function readySolver(): Promise<void> {
  // Irregular enough that the quick bounds do not settle it.
  const room = (at: number) => ({ g: (at * at) % 11, m: (at * at * at) % 7 });
  const grid = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, col) => room(row * SIDE + col)),
  );
  await solveAsync({ kind: "dungeon", grid, hp: SIDE * SIDE }, { timeLimitMs: TIME_LIMIT_MS });
}

export async function warmUp(): Promise<void> {
  await readySolver();
  // Last, since it downloads the whole site. Plain HTTP has no service workers.
  if (import.meta.env.PROD) await navigator.serviceWorker?.register("sw.js");
}
