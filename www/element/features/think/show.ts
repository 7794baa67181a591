// Records our search in the background, and plays its slides, or a lesson's steps, as they come.

import type { Method, News } from "../../../wasm/solver.js";
import { runErrand } from "../../../worker/errand.ts";
import type { Player } from "../../state/feature.ts";
import { warn } from "../../state/message.ts";
import { show } from "../../state/shown.ts";
import { type Draft, focus, patch, type State, type World } from "../../state/state.ts";
import { end, ensure, isRunning, start } from "../../state/tasks.ts";
import { amend, lengthOnShow, own, type Run, runOnShow } from "./data.ts";
import { MOST_LESSON_CELLS, runLessons, showFrame } from "./lessons.ts";
import { floodSlides, stageSlide } from "./slides.ts";
import { say } from "./strings.ts";

/** Time enough to read two sentences, or one. A turn of the flood only changes its numbers. */
const SLIDE_MS = 2000;
const STEP_MS = 800;
const FLOOD_SLIDE_MS = 220;
/** Faster play skips steps. */
const LEAST_MS = 40;
const LESSON_SPEEDS = [0.5, 1, 2, 4, 8, 100, 1000, 100_000];

function showSlide(state: Draft, step: number): void {
  const { path, progress } = own(state).slides[step]?.stage ?? {};
  const solution = path && progress && { ...progress, path, elapsedMs: 0 };
  amend(state, { frame: undefined });
  show(state, { kind: "tool", route: path && { path, isPreview: true }, solution });
}

function turnTo(state: Draft, wanted: number): void {
  const step = Math.min(Math.max(0, wanted), lengthOnShow(state) - 1);
  const run = runOnShow(state);
  amend(state, { step });
  if (run) showFrame(state, run, step);
  else showSlide(state, step);
  end(state, "slide");
}

function addSlides(state: Draft, { flood, stages }: News): void {
  const slides = flood ? floodSlides(flood) : [...own(state).slides];
  for (const stage of stages) slides.push(stageSlide(state, stage, slides.at(-1)?.stage));
  amend(state, { slides });
  if (own(state).step < 0) turnTo(state, 0);
}

function record(state: Draft, timeLimitMs: number): void {
  const errand = { type: "record", snapshot: state.known.snapshot, timeLimitMs } as const;
  const work = ({ signal, send }: World) =>
    runErrand(errand, { signal, onProgress: (it) => send(addSlides, it) });
  amend(state, { slides: [], timeLimitMs });
  choose(state, "solver");
  start(state, { name: "record", owner: "activity", work });
}

/** Other replays have no use for a lesson's speeds. */
export function slowDown(state: Draft): void {
  const { speed } = state.playhead;
  if (speed > 8 || speed < 0.5) patch(state, "playhead", { speed: 1 });
}

export function choose(state: Draft, method: Method | "solver"): void {
  amend(state, { method, isPlaying: !state.screen.isStill });
  slowDown(state);
  turnTo(state, 0);
}

/** The `think` attribute names the method to begin with. */
function chooseWanted(state: Draft): void {
  const methods = [...own(state).runs.map(({ end }) => end.method), "solver" as const];
  const wanted = state.config.think ?? "solver";
  const method = methods.find((it) => it === wanted);
  if (method) choose(state, method);
  else warn(state, say(state, "thinkNoMethod", { name: wanted, choices: methods.join(", ") }));
}

function addRuns(state: Draft, runs: Run[]): void {
  const isFirst = own(state).runs.length === 0;
  amend(state, { runs });
  if (isFirst) chooseWanted(state);
}

export function begin(state: Draft): void {
  amend(state, { runs: [] });
  record(state, state.config.timeLimitMs);
  const work = (world: World) => runLessons(world, addRuns);
  if (state.facts.rows * state.facts.cols > MOST_LESSON_CELLS) chooseWanted(state);
  else start(state, { name: "lessons", owner: "activity", work });
}

/** Records again from the start, with twice the time. */
export function searchLonger(state: Draft): void {
  record(state, Math.max(2 * own(state).timeLimitMs, 1000));
  focus(state);
}

export function isGrowing(state: State): boolean {
  const run = runOnShow(state);
  return run ? !run.end.hasEnded : isRunning(state, "record");
}

/** While it plays, each step gives way to the next, once there is one. */
export function turnSlides(state: Draft): void {
  const { slides, step, frame, isPlaying } = own(state);
  const usual = frame ? STEP_MS : slides[step]?.isQuick ? FLOOD_SLIDE_MS : SLIDE_MS;
  const ms = usual / state.playhead.speed;
  const stride = frame ? Math.ceil(LEAST_MS / ms) : 1;
  const done = (next: Draft) => turnTo(next, step + stride);
  if (isPlaying && step < lengthOnShow(state) - 1)
    ensure(state, {
      name: "slide",
      owner: "activity",
      work: ({ wait }) => wait(ms * stride),
      done,
    });
  else if (isPlaying && !isGrowing(state)) amend(state, { isPlaying: false });
}

export const player: Player = {
  read(state) {
    const { step, isPlaying, frame } = own(state);
    return { step, isPlaying, length: lengthOnShow(state), speeds: frame && LESSON_SPEEDS };
  },
  seek(state, step) {
    amend(state, { isPlaying: false });
    turnTo(state, step);
  },
  toggle(state) {
    const { step, isPlaying } = own(state);
    const isAtEnd = step === lengthOnShow(state) - 1 && !isGrowing(state);
    amend(state, { isPlaying: !isPlaying });
    turnTo(state, !isPlaying && isAtEnd ? 0 : step);
  },
};
