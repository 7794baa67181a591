// What Watch it think holds: our solver's slides, the lessons, and which of them is on show.

import type { Frame, Lesson, Method } from "../../../wasm/solver.js";
import { activityData } from "../../state/feature.ts";
import type { State } from "../../state/state.ts";
import type { Slide } from "./slides.ts";

/** A lesson, and where it has got to. Rust owns the search, so this holds a handle. */
export interface Run {
  lesson: Lesson;
  end: Frame;
}

interface Think {
  method: Method | "solver";
  slides: Slide[];
  runs: Run[];
  step: number;
  /** The lesson's step that is on show. */
  frame?: Frame;
  isPlaying: boolean;
  timeLimitMs: number;
}

export const [own, amend] = activityData<Think>();

/** None while our own solver is on show. */
export function runOnShow(state: State): Run | undefined {
  const { runs, method } = own(state);
  return runs.find(({ end }) => end.method === method);
}

/** A lesson's steps are followed by its end, once it has one. */
export function lengthOnShow(state: State): number {
  const end = runOnShow(state)?.end;
  return end ? end.steps + Number(end.hasEnded) : own(state).slides.length;
}
