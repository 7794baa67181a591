// The messages between the pool and a host, which runs in a worker or on the page.

import type { generate, News, PackedReview, RustError } from "../wasm/solver.js";

/** A solution whose path is still row, col pairs. */
export interface Packed {
  gold: number;
  /** What `bound` is a bound on: gold in a dungeon, turns on a rogue map. */
  value: number;
  bound: number;
  optimal: boolean;
  /** Time spent searching, over every run of this search. */
  elapsedMs: number;
  path: Uint32Array;
}

/** The better path and the tighter bound. A search restarted after a crash loses neither. */
export function merge(before: Packed | undefined, latest: Packed): Packed {
  if (!before || latest.optimal) return latest;
  if (before.optimal) return before;
  // An unproven bound is above the value when maximising, and below it when minimising.
  const maximising = latest.bound > latest.value;
  const keepPath = maximising ? before.value > latest.value : before.value < latest.value;
  const { gold, value, path } = keepPath ? before : latest;
  const bound = (maximising ? Math.min : Math.max)(before.bound, latest.bound);
  const elapsedMs = Math.max(before.elapsedMs, latest.elapsedMs);
  return { gold, value, path, bound, optimal: value === bound, elapsedMs };
}

export interface Problem {
  snapshot: Uint8Array;
  seed: number;
  prefix: Uint32Array;
  through: Uint32Array;
  avoid: Uint32Array;
}

/** A question for one thread, which answers a few times a second until it is done. */
export type Errand = { timeLimitMs: number } & (
  | /** `limit` is the most paths to list. */
  { type: "review"; snapshot: Uint8Array; seed: number; limit: number }
  | { type: "record"; snapshot: Uint8Array }
  | { type: "generate"; request: Parameters<typeof generate> }
);

export interface Answers {
  review: PackedReview;
  record: News;
  generate: Uint8Array;
}

/** What a search and its helpers tell each other. Only Rust reads it. */
export type Mail = Uint8Array;

/** A job is a search, one helper's part in a search, or an errand. Each has an `id` of its own. */
export type JobRequest = { id: number } & (
  | /** Starts a search, or continues it if the host still has it. */
  { type: "run"; problem: Problem; timeLimitMs: number }
  /** Ends the run as soon as it has a path. */
  | { type: "stop" }
  | { type: "help"; problem: Problem }
  /** From a helper to its search, or the other way. */
  | { type: "mail"; helper: number; mail: Mail }
  | { type: "dismiss"; helper: number }
  | Errand
  | { type: "free" }
);

export type JobReply = { id: number } & (
  | {
      type: "report";
      done: boolean;
      figures: Omit<Packed, "path">;
      /** Left out when it has not changed since the last report. */
      path?: Uint32Array;
      roomForHelpers: number;
    }
  | { type: "mail"; helper: number; mail: Mail }
  | { type: "answer"; done: boolean; answer: Answers[Errand["type"]] }
  /** Text in place of a refusal is a fault of ours, such as a trap. */
  | { type: "error"; error: RustError | string }
);

export type Request = JobRequest | { type: "ping" };

/** A worker says that it is alive when it starts, and when it is pinged. */
export type Reply = JobReply | { type: "alive" };
