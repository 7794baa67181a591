// The searches behind hints and results, none of which is shown.

import type { GoldtrailError } from "../../base/error.ts";
import type { Packed, Search } from "../../worker/pool.ts";
import type { Core } from "../core.ts";
import type { Results } from "../results.ts";
import { startSearch } from "../search.ts";

/** A beginning that leads to no dead end, or to none in time, is an answer for a player. */
function noWayOn(error: GoldtrailError): Packed {
  const optimal = error.code === "impossible";
  if (!optimal && error.code !== "unproven") throw error;
  const bound = optimal ? 0 : Infinity;
  return { gold: 0, value: 0, bound, optimal, elapsedMs: 0, path: new Uint32Array() };
}

export class Optimum {
  /** It is null while it is being sought. */
  par?: Packed | null;
  readonly #core: Core;
  readonly #results: Results;
  readonly #running = new Map<Search, AbortController>();
  /** The search of the whole puzzle, kept so that it can be taken further. */
  #whole?: Search;
  #found?: Promise<Packed>;

  constructor(core: Core, results: Results) {
    this.#core = core;
    this.#results = results;
  }

  get isSearching(): boolean {
    return this.#running.size > 0;
  }

  get #isSeekingWhole(): boolean {
    return this.#running.has(this.#whole as Search);
  }

  /** Ends the searches with their best so far. */
  stop(): void {
    for (const stopper of this.#running.values()) stopper.abort();
  }

  /** Drops the searches. What they have found stays. */
  release(): void {
    for (const search of this.#running.keys()) search.dispose();
    if (this.#isSeekingWhole) this.#found = undefined;
    this.par ??= undefined;
    this.#whole?.dispose();
    this.#whole = undefined;
  }

  reset(): void {
    this.#found = this.par = undefined;
    this.release();
  }

  /** One search serves every hint and result, unless it is cut short or `searchesOn` is set. */
  find(searchesOn = false): Promise<Packed> {
    if (this.#found && (!searchesOn || this.#isSeekingWhole)) return this.#found;
    const snapshot = this.#core.board.snapshot();
    this.#whole ??= startSearch(snapshot, { known: this.#results.find(snapshot)?.best });
    const stopper = new AbortController();
    const found = this.#run(this.#whole, stopper);
    const forget = () => {
      if (this.#found === found) this.#found = undefined;
    };
    found.then(() => stopper.signal.aborted && forget(), forget);
    this.#found = found;
    return found;
  }

  /** A search of its own on one worker, which holds nothing afterwards. */
  async seekPar(timeLimitMs: number): Promise<void> {
    const search = startSearch(this.#core.board.snapshot(), { workers: 1 });
    this.par = null;
    this.par = await this.#run(search, new AbortController(), timeLimitMs).finally(() =>
      search.dispose(),
    );
    this.#core.update();
  }

  /** The best that begins with `prefix`. Its path is empty if none was found. */
  findAfter(prefix: Uint32Array, timeLimitMs?: number): Promise<Packed> {
    const search = startSearch(this.#core.board.snapshot(), { prefix });
    const found = this.#run(search, new AbortController(), timeLimitMs);
    return found.catch(noWayOn).finally(() => search.dispose());
  }

  async #run(
    search: Search,
    stopper: AbortController,
    timeLimitMs = this.#core.attributes.timeLimitMs,
  ): Promise<Packed> {
    this.#running.set(search, stopper);
    try {
      return await search.run({ timeLimitMs, signal: stopper.signal });
    } finally {
      this.#running.delete(search);
    }
  }
}
