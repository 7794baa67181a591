// The tool's two questions, and the path that it shows: the best under the marks, or with no marks
// one of the best hauls.

import { packPath } from "../../../api/path.ts";
import { type Review, reviewSnapshot } from "../../../api/review.ts";
import type { GoldtrailError } from "../../../base/error.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { fail, tell } from "../../state/message.ts";
import { show } from "../../state/shown.ts";
import type { Draft, Task, World } from "../../state/state.ts";
import { end, start } from "../../state/tasks.ts";
import { amend, isEmpty, own } from "./data.ts";
import { say } from "./strings.ts";

export const MOST_HAULS = 10;

function showAnswer(state: Draft): void {
  const { marks, review, haul, whatIf } = own(state);
  const cells = isEmpty(marks) && review?.alternatives.paths[haul];
  if (!cells) return void show(state, { kind: "tool", route: whatIf && { path: whatIf.path } });
  const { gold, best: value } = review;
  const path = packPath(cells, "path");
  const solution = { gold, value, bound: value, optimal: true, elapsedMs: 0, path };
  show(state, { kind: "tool", route: { path }, solution });
}

/** That there is no such path, or no proof in time, is an answer. */
function failed(state: Draft, error: GoldtrailError, task: Task): void {
  if (task.name === "what-if") amend(state, { failure: error.code });
  if (error.code !== "impossible" && error.code !== "unproven") fail(state, error, task);
}

/** A review's first path never changes, so a replay of it goes on. */
function reviewed(state: Draft, review: Review): void {
  const before = own(state);
  amend(state, { review });
  if (!before.review && isEmpty(before.marks)) showAnswer(state);
}

export function askReview(state: Draft): void {
  const { timeLimitMs } = own(state);
  const errand = { snapshot: state.known.snapshot, seed: 0, limit: MOST_HAULS, timeLimitMs };
  const work = ({ signal, send }: World) =>
    reviewSnapshot(errand, { signal, onProgress: (it) => send(reviewed, it) });
  amend(state, { review: undefined, haul: 0 });
  showAnswer(state);
  start(state, { name: "review", owner: "activity", work, done: reviewed, failed });
}

function answered(state: Draft, whatIf: Packed): void {
  const before = own(state).whatIf;
  amend(state, { whatIf });
  if (whatIf.path !== before?.path) showAnswer(state);
}

export function askWhatIf(state: Draft): void {
  const { marks, timeLimitMs } = own(state);
  amend(state, { whatIf: undefined, failure: undefined });
  showAnswer(state);
  if (isEmpty(marks)) return void end(state, "what-if");
  const lists = Object.entries(marks).map(([name, cells]) => [name, packPath(cells, name)]);
  const work = ({ search, send }: World) =>
    search({ ...Object.fromEntries(lists), timeLimitMs, onProgress: (it) => send(answered, it) });
  start(state, { name: "what-if", owner: "activity", work, done: answered, failed });
}

/** Asks the question on show again, with twice the time. */
export function searchLonger(state: Draft): void {
  const { timeLimitMs, marks } = own(state);
  amend(state, { timeLimitMs: Math.max(2 * timeLimitMs, 1000) });
  (isEmpty(marks) ? askReview : askWhatIf)(state);
}

export function flip(state: Draft, by: number): void {
  const { review, marks, haul } = own(state);
  const count = review?.alternatives.paths.length;
  if (!count || !isEmpty(marks)) return;
  amend(state, { haul: (haul + by + count) % count });
  showAnswer(state);
  tell(state, say(state, "examineWhich", { number: own(state).haul + 1, count }));
}
