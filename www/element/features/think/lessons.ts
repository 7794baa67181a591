// The searches that a beginner would write: running them, and putting one of their steps on the board.

import { solverPart } from "../../../base/parts.ts";
import type { Deed, Frame, Lesson } from "../../../wasm/solver.js";
import { show, stand } from "../../state/shown.ts";
import type { Draft, World } from "../../state/state.ts";
import { amend, type Run } from "./data.ts";

/** Greedy play is slow past this, and each lesson keeps several copies of the puzzle. */
export const MOST_LESSON_CELLS = 64 * 64;
/** A few milliseconds. */
const MOVES_A_SLICE = 100_000;
const END = 2 ** 32 - 1;
const RETREATS: (Deed | undefined)[] = ["NoWayOn", "AllTried", "CannotBeat"];

const isRetreat = ({ deed }: Frame) => RETREATS.includes(deed);

function advance(lesson: Lesson): Run {
  lesson.advance(MOVES_A_SLICE);
  return { lesson, end: lesson.at(END) };
}

/** Takes every lesson to its end, a slice at a time. They are freed when the tool closes. */
export async function runLessons(world: World, report: (state: Draft, runs: Run[]) => void) {
  const { snapshot } = world.state.known;
  const lessons: Lesson[] = [];
  world.signal.addEventListener("abort", () => lessons.splice(0).map((it) => it.free()));
  const next = () => solverPart.call(({ Lesson }) => Lesson.of(snapshot, lessons.length));
  for (let lesson = next(); lesson; lesson = next()) lessons.push(lesson);
  let runs = lessons.map(advance);
  world.send(report, runs);
  while (runs.some(({ end }) => !end.hasEnded)) {
    await world.wait(0);
    runs = runs.map((run) => (run.end.hasEnded ? run : advance(run.lesson)));
    world.send(report, runs);
  }
}

export function showFrame(state: Draft, { lesson }: Run, step: number): void {
  const frame = lesson.at(step);
  const { deed, method, cell, path, bestPath } = frame;
  // The room that is being left stays on the route, so that the hero is seen to walk back.
  const walked = !deed ? bestPath : isRetreat(frame) ? Uint32Array.of(...path, ...cell) : path;
  const hero = (deed ? path : bestPath).length / 2 - 1;
  const route = { path: walked, isPreview: method === "flood" || hero < 0 };
  amend(state, { frame });
  show(state, { kind: "tool", route, rival: deed && method !== "nearest" ? bestPath : undefined });
  // The status line would count the path's steps, beside the lesson's.
  state.message ??= { text: "" };
  if (!route.isPreview) stand(state, hero, 1);
}
