// The tool's two background questions, and the path that it shows: the best under the marks, or
// with no marks one of the best hauls.

import { packPath } from "../../api/path.ts";
import type { Review } from "../../api/review.ts";
import { reviewSnapshot } from "../../api/review.ts";
import { toGoldtrailError } from "../../base/refusals.ts";
import { type Packed, type Search, startSearch } from "../../worker/pool.ts";
import type { Widget } from "../widget.ts";
import { Marks } from "./marks.ts";

export const MOST_HAULS = 10;

export interface Answer<Found> {
  found?: Found;
  /** The code of the error that ended the search. */
  failure?: string;
  isRunning?: boolean;
}

export class Inquiry {
  readonly marks: Marks;
  review: Answer<Review> = {};
  whatIf: Answer<Packed> = {};
  /** Which of the best hauls is on show. */
  haul = 0;
  readonly #widget: Widget;
  readonly #snapshot: Uint8Array;
  #timeLimitMs: number;
  #reviewStopper?: AbortController;
  #search?: Search;

  constructor(widget: Widget) {
    const { core } = widget;
    this.#widget = widget;
    this.#snapshot = core.board.snapshot();
    this.#timeLimitMs = core.attributes.timeLimitMs;
    this.marks = new Marks(core, () => this.#askWhatIf());
    this.#askReview();
  }

  /** Asks the question on show again, with twice the time. */
  readonly searchLonger = (): void => {
    this.#timeLimitMs = Math.max(2 * this.#timeLimitMs, 1000);
    if (this.marks.isEmpty) this.#askReview();
    else this.#askWhatIf();
  };

  flip(by: number): void {
    const count = this.review.found?.alternatives.paths.length;
    if (!count || !this.marks.isEmpty) return;
    const { status, say } = this.#widget.core;
    this.haul = (this.haul + by + count) % count;
    this.#show();
    status.tell(say("examineWhich", { number: this.haul + 1, count }));
  }

  /** Ends both searches. Nothing more is shown. */
  close(): void {
    this.#reviewStopper?.abort();
    this.#search?.dispose();
    this.review = {};
    this.whatIf = {};
  }

  #askReview(): void {
    this.#reviewStopper = new AbortController();
    const { signal } = this.#reviewStopper;
    const timeLimitMs = this.#timeLimitMs;
    const question = { snapshot: this.#snapshot, seed: 0, limit: MOST_HAULS, timeLimitMs };
    this.haul = 0;
    this.review = {};
    this.#follow(this.review, (onProgress) => reviewSnapshot(question, { signal, onProgress }));
  }

  #askWhatIf(): void {
    const { cells, isEmpty } = this.marks;
    this.#search?.dispose();
    this.whatIf = {};
    this.#show();
    if (isEmpty) return;
    const search = startSearch(this.#snapshot, {
      prefix: packPath(cells.prefix, "prefix"),
      through: packPath(cells.through, "through"),
      avoid: packPath(cells.avoid, "avoid"),
    });
    this.#search = search;
    const timeLimitMs = this.#timeLimitMs;
    this.#follow(this.whatIf, (onProgress) =>
      search.run({ timeLimitMs, onProgress }).finally(() => search.dispose()),
    );
  }

  /** Fills in `answer` for as long as it is one of the two. */
  async #follow<Found>(
    answer: Answer<Found>,
    ask: (onProgress: (found: Found) => void) => Promise<Found>,
  ): Promise<void> {
    const { core } = this.#widget;
    const isCurrent = () => answer === this.review || answer === this.whatIf;
    const record = (found: Found) => {
      // A review's first path never changes, so a replay of it goes on.
      const changesPath = answer === this.whatIf || (!answer.found && this.marks.isEmpty);
      answer.found = found;
      if (isCurrent() && changesPath) this.#show();
      core.update();
    };
    answer.isRunning = true;
    core.update();
    try {
      record(await ask(record));
    } catch (thrown) {
      const error = toGoldtrailError(thrown);
      const isAnswer = error.code === "impossible" || error.code === "unproven";
      answer.failure = error.code;
      if (isCurrent() && !isAnswer) core.status.fail(error);
    }
    answer.isRunning = false;
    core.update();
  }

  #show(): void {
    const { core, playback } = this.#widget;
    const haul = this.marks.isEmpty && this.review.found?.alternatives.paths[this.haul];
    const path = haul ? packPath(haul, "path") : this.whatIf.found?.path;
    playback.clear();
    if (path) playback.load(path);
    else core.board.hideRoute();
  }
}
