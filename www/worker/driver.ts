// Gives Rust's clockless search a clock. Every way of solving is a loop over `slice`.

import { type Progress, Search } from "../wasm/solver.js";
import type { Packed, Problem } from "./protocol.ts";

/** Well under a millisecond, so that the clock is read often. */
export const WORK_BETWEEN_CLOCK_READS = 100_000;
export const SLICE_MS = 2;
/** What it takes to hand over one cell of the path as an array. Millions take much of a limit. */
const WORK_PER_PATH_CELL = 40;
const REPORT_EVERY_MS = 50;
/** Reporting a path of millions of cells is slow, so it may take only this share of the time. */
const REPORTING_SHARE = 0.05;

export function freeQuietly(held: { free(): void }): void {
  try {
    held.free();
  } catch {
    // After a trap Rust still counts it as borrowed. The trap is the error to report.
  }
}

export class Driver {
  readonly search: Search;
  private status: Progress;
  private path: Uint32Array = new Uint32Array();
  private pathRevision = -1;
  private earlierRunsMs = 0;
  private runStarted = performance.now();
  private lastSliceEnded = this.runStarted;
  private work = 0;
  private deadline: number;
  private nextReport = 0;

  constructor({ snapshot, seed, prefix, through, avoid }: Problem, timeLimitMs: number) {
    this.deadline = this.runStarted + timeLimitMs;
    this.search = new Search(snapshot, seed, prefix, through, avoid);
    this.status = this.search.advance(0);
  }

  /** Begins another run of the same search. */
  resume(timeLimitMs: number): void {
    this.earlierRunsMs = this.elapsedMs();
    this.runStarted = this.lastSliceEnded = performance.now();
    this.deadline = this.runStarted + timeLimitMs;
  }

  stop(): void {
    this.deadline = 0;
  }

  /** Searches for a few milliseconds. Returns whether the run is over, which needs a first path. */
  slice(): boolean {
    const sliceEnd = performance.now() + SLICE_MS;
    for (;;) {
      this.status = this.search.advance(WORK_BETWEEN_CLOCK_READS);
      const now = performance.now();
      this.lastSliceEnded = now;
      this.work += WORK_BETWEEN_CLOCK_READS;
      const { over, ready, cells } = this.status;
      const handoverMs = (cells * WORK_PER_PATH_CELL * this.elapsedMs()) / this.work;
      if (over || (ready && now + handoverMs >= this.deadline)) {
        return this.search.hasPath(true);
      }
      if (now >= sliceEnd) return false;
    }
  }

  reportIsDue(): boolean {
    return this.status.ready && performance.now() >= this.nextReport && this.search.hasPath(false);
  }

  /** The best so far. `path` is the same array for as long as the best path is the same. */
  report(): Packed {
    const started = performance.now();
    const { gold, value, bound, optimal, revision } = this.status;
    if (revision !== this.pathRevision) {
      this.path = this.search.path();
      this.pathRevision = revision;
    }
    const cost = performance.now() - started;
    this.nextReport = started + Math.max(REPORT_EVERY_MS, cost / REPORTING_SHARE);
    return { gold, value, bound, optimal, elapsedMs: this.elapsedMs(), path: this.path };
  }

  private elapsedMs(): number {
    return this.earlierRunsMs + this.lastSliceEnded - this.runStarted;
  }
}
