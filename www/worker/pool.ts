// Searches that run in the background, can be stopped and continued, and outlive a crashed worker.

import { solverPart } from "../base/parts.ts";
import { refusal, toGoldtrailError } from "../base/refusals.ts";
import { Crew } from "./crew.ts";
import { type JobReply, merge, type Packed, type Problem } from "./protocol.ts";
import { chooseThread, newJobId, type Tenant, type Thread } from "./thread.ts";

const RETRIES_AFTER_CRASH = 1;
/** Most searches end sooner, and would only be slowed by starting more workers. */
const HELPERS_DELAY_MS = 200;

export interface RunOptions {
  timeLimitMs: number;
  /** Aborting resolves the run with the best so far, once there is a first path. */
  signal?: AbortSignal;
  onProgress?: (best: Packed) => void;
}

export interface Search {
  /** Searches until a proof, the time limit or an abort. Another run continues from there. */
  run(options: RunOptions): Promise<Packed>;
  /** Frees the search. A run in progress rejects with the code `"cancelled"`. */
  dispose(): void;
}

interface Run extends Omit<RunOptions, "timeLimitMs"> {
  deadline: number;
  retries: number;
  resolve(best: Packed): void;
  reject(error: unknown): void;
}

class PooledSearch implements Search, Tenant {
  private readonly id = newJobId();
  private readonly problem: Problem;
  private readonly crew: Crew;
  private thread?: Thread;
  private current?: Run;
  private best?: Packed;
  private lastPath: Uint32Array = new Uint32Array();

  constructor(problem: Problem, known?: Packed, workers?: number) {
    this.problem = problem;
    this.crew = new Crew(problem, workers, (notice) =>
      this.thread?.send({ ...notice, id: this.id }),
    );
    this.best = known;
  }

  run({ timeLimitMs, signal, onProgress }: RunOptions): Promise<Packed> {
    return new Promise((resolve, reject) => {
      if (this.current) throw refusal("bug", { why: "the search is already running" });
      if (this.best?.optimal) return resolve(this.best);
      const run = {
        signal,
        onProgress,
        deadline: 0,
        retries: RETRIES_AFTER_CRASH,
        resolve,
        reject,
      };
      this.current = run;
      signal?.addEventListener("abort", this.stop);
      const begin = () => {
        run.deadline = performance.now() + timeLimitMs;
        if (this.current === run) this.dispatch(run);
      };
      solverPart.load().then(begin, (error) => this.current === run && this.fail(error));
    });
  }

  dispose(): void {
    this.fail(refusal("search-cancelled"));
  }

  isRunning(): boolean {
    return this.current !== undefined;
  }

  receive(reply: JobReply): void {
    if (reply.type === "error") this.fail(toGoldtrailError(reply.error));
    else if (reply.type === "mail") this.crew.deliver(reply.helper, reply.mail);
    else if (reply.type === "report") this.record(reply);
  }

  private record(reply: Extract<JobReply, { type: "report" }>): void {
    this.lastPath = reply.path ?? this.lastPath;
    const best = merge(this.best, { ...reply.figures, path: this.lastPath });
    this.best = best;
    try {
      this.current?.onProgress?.(best);
    } catch (error) {
      this.fail(error);
    }
    if (reply.done || best.optimal) this.endRun()?.resolve(best);
    if (best.optimal) this.leaveThread();
    if (this.current && best.elapsedMs >= HELPERS_DELAY_MS) this.crew.grow(reply.roomForHelpers);
  }

  evict(crashed: boolean): void {
    this.thread = undefined;
    this.crew.disband();
    if (!this.current) return;
    if (!crashed || this.current.retries-- > 0) this.dispatch(this.current);
    else this.fail(refusal("worker-crashed"));
  }

  /** While the solver is still being downloaded, there is no best so far to wait for. */
  private readonly stop = () =>
    solverPart.isAtHand ? this.thread?.send({ type: "stop", id: this.id }) : this.dispose();

  private dispatch({ deadline, signal }: Run): void {
    const { id, problem } = this;
    this.thread ??= chooseThread();
    this.thread.admit(id, this);
    const timeLimitMs = signal?.aborted ? 0 : deadline - performance.now();
    this.thread.send({ type: "run", id, problem, timeLimitMs });
  }

  private endRun(): Run | undefined {
    const run = this.current;
    run?.signal?.removeEventListener("abort", this.stop);
    this.current = undefined;
    this.crew.disband();
    return run;
  }

  private fail(error: unknown): void {
    this.endRun()?.reject(error);
    this.leaveThread();
  }

  private leaveThread(): void {
    this.thread?.release(this.id);
    this.thread = undefined;
  }
}

interface SearchOptions extends Partial<Omit<Problem, "snapshot">> {
  /** An earlier search's outcome for the same problem, which this one never falls below. */
  known?: Packed;
  /** The most workers to search on. */
  workers?: number;
}

const NO_CELLS = new Uint32Array();

/** Prepares a search of a packed puzzle. Nothing happens until its first `run`. */
export function startSearch(
  snapshot: Uint8Array,
  {
    seed = 0,
    prefix = NO_CELLS,
    through = NO_CELLS,
    avoid = NO_CELLS,
    known,
    workers,
  }: SearchOptions = {},
): Search {
  return new PooledSearch({ snapshot, seed, prefix, through, avoid }, known, workers);
}
