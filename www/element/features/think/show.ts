// Records a search in the background, and plays its slides as they come.

import type { News } from "../../../wasm/solver.js";
import { runErrand } from "../../../worker/errand.ts";
import { activityData, type Player } from "../../state/feature.ts";
import { show } from "../../state/shown.ts";
import { type Draft, focus, type World } from "../../state/state.ts";
import { end, ensure, isRunning, start } from "../../state/tasks.ts";
import { floodSlides, type Slide, stageSlide } from "./slides.ts";

/** Time enough to read a sentence. A turn of the flood only changes its numbers. */
const SLIDE_MS = 1400;
const FLOOD_SLIDE_MS = 220;

interface Think {
  slides: Slide[];
  step: number;
  isPlaying: boolean;
  timeLimitMs: number;
}

const [own, amend] = activityData<Think>();

export { own };

function turnTo(state: Draft, wanted: number): void {
  const { slides } = own(state);
  const step = Math.min(Math.max(0, wanted), slides.length - 1);
  const { path, progress } = slides[step]?.stage ?? {};
  const solution = path && progress && { ...progress, path, elapsedMs: 0 };
  amend(state, { step });
  show(state, { kind: "tool", route: path && { path, isPreview: true }, solution });
  end(state, "slide");
}

function add(state: Draft, { flood, stages }: News): void {
  const slides = flood ? floodSlides(flood) : [...own(state).slides];
  for (const stage of stages) slides.push(stageSlide(state, stage, slides.at(-1)?.stage));
  amend(state, { slides });
  if (own(state).step < 0) turnTo(state, 0);
}

export function record(state: Draft, timeLimitMs = state.config.timeLimitMs): void {
  const errand = { type: "record", snapshot: state.known.snapshot, timeLimitMs } as const;
  const work = ({ signal, send }: World) =>
    runErrand(errand, { signal, onProgress: (it) => send(add, it) });
  amend(state, { slides: [], isPlaying: !state.screen.isStill, timeLimitMs });
  turnTo(state, 0);
  start(state, { name: "record", owner: "activity", work });
}

/** Records again from the start, with twice the time. */
export function searchLonger(state: Draft): void {
  record(state, Math.max(2 * own(state).timeLimitMs, 1000));
  focus(state);
}

/** While it plays, each slide gives way to the next, once there is one. */
export function turnSlides(state: Draft): void {
  const { slides, step, isPlaying } = own(state);
  const ms = (slides[step]?.isQuick ? FLOOD_SLIDE_MS : SLIDE_MS) / state.playhead.speed;
  const done = (next: Draft) => turnTo(next, step + 1);
  if (isPlaying && step < slides.length - 1)
    ensure(state, { name: "slide", owner: "activity", work: ({ wait }) => wait(ms), done });
  else if (isPlaying && !isRunning(state, "record")) amend(state, { isPlaying: false });
}

export const player: Player = {
  read: (state) => ({ ...own(state), length: own(state).slides.length }),
  seek(state, step) {
    amend(state, { isPlaying: false });
    turnTo(state, step);
  },
  toggle(state) {
    const { slides, step, isPlaying } = own(state);
    const isAtEnd = step === slides.length - 1 && !isRunning(state, "record");
    amend(state, { isPlaying: !isPlaying });
    turnTo(state, !isPlaying && isAtEnd ? 0 : step);
  },
};
