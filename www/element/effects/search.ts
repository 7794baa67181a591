// An element's searches. Their pool of workers is downloaded on first need, like the solver.

import { whenDownloaded } from "../../base/download.ts";
import { solverPart } from "../../base/parts.ts";
import { refusal } from "../../base/refusals.ts";
import type { Search } from "../../worker/pool.ts";
import type { Packed } from "../../worker/protocol.ts";
import type { Question, State, World } from "../state/state.ts";

/** Until the solver is here, Cancel has no best so far to wait for. */
function loadPool(hurry: AbortSignal) {
  return new Promise<typeof import("../../worker/pool.ts")>((resolve, reject) => {
    const loading = [whenDownloaded(import("../../worker/pool.ts")), solverPart.load()] as const;
    Promise.all(loading).then(([pool]) => resolve(pool), reject);
    hurry.addEventListener(
      "abort",
      () => solverPart.isAtHand || reject(refusal("search-cancelled")),
    );
  });
}

export class Searches {
  /** The last search of a whole puzzle to end unproven, kept so that it can be taken further. */
  #paused?: { snapshot: Uint8Array; search: Search };

  async run(question: Question, { state, signal, hurry }: World): Promise<Packed> {
    const { timeLimitMs = state.config.timeLimitMs, onProgress, whole, ...problem } = question;
    const { snapshot } = state.known;
    const { startSearch } = await loadPool(hurry);
    signal.throwIfAborted();
    const isResumable = whole && !question.workers;
    const search = (isResumable && this.#take()) || startSearch(snapshot, { ...problem, ...whole });
    const dispose = () => search.dispose();
    signal.addEventListener("abort", dispose);
    try {
      const best = await search.run({ timeLimitMs, signal: hurry, onProgress });
      if (isResumable && !best.optimal && !signal.aborted) this.#paused ??= { snapshot, search };
      return best;
    } finally {
      signal.removeEventListener("abort", dispose);
      if (this.#paused?.search !== search) dispose();
    }
  }

  /** Frees the worker that a search of no further use is holding. */
  follow({ known, screen }: State): void {
    if (this.#paused?.snapshot !== known.snapshot || !screen.isConnected) this.#take()?.dispose();
  }

  #take(): Search | undefined {
    const search = this.#paused?.search;
    this.#paused = undefined;
    return search;
  }
}
