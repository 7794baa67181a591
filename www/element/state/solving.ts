// The search for the best path, which Solve shows, and which hints and comparisons only consult.

import type { Solution } from "../../api/index.ts";
import { withLazyPath } from "../../api/path.ts";
import { merge, type Packed } from "../../worker/protocol.ts";
import { aimOf, enter, rest } from "./activity.ts";
import { markSeen } from "./memory.ts";
import { pause, play, reroute, seek, show, stand } from "./shown.ts";
import { type Draft, emit, patch, type Question, type State, type World } from "./state.ts";
import { end, hurry, isRunning, start } from "./tasks.ts";
import type { Entrance, Result } from "./values.ts";

const MAX_EAGER_CELLS = 50_000;
const MAX_SAMPLES = 240;

const solutions = new WeakMap<Packed, Solution>();

/** A long path is unpacked only if it is read, since it may have millions of cells. */
export function toSolution(best: Packed): Solution {
  const { gold, path, bound, optimal } = best;
  if (!solutions.has(best)) {
    const lazy = withLazyPath({ gold, bound, optimal }, path);
    solutions.set(best, path.length > 2 * MAX_EAGER_CELLS ? lazy : { ...lazy });
  }
  return solutions.get(best) as Solution;
}

/** What Solve has found. A given path covers it without taking it away. */
export function solutionOf({ shown, known: { result } }: State): Packed | undefined {
  if (shown.kind === "given") return result?.samples && result.best;
  return shown.kind === "solution" ? shown.solution : undefined;
}

function record(state: Draft, found: Packed, more?: Partial<Result>): void {
  const { result } = state.known;
  patch(state, "known", { result: { ...result, best: merge(result?.best, found), ...more } });
}

/** Takes the search of the whole puzzle further, and keeps what it finds. */
export async function searchOn(world: World, question?: Question): Promise<Packed> {
  const found = await world.search({
    onProgress: (best) => world.send(record, best),
    ...question,
    whole: { known: world.state.known.result?.best },
  });
  const hadFullTime = !world.hurry.aborted && question?.timeLimitMs === undefined;
  world.send(record, found, found.optimal || hadFullTime ? { isSettled: true } : {});
  return world.state.known.result?.best ?? found;
}

function preview(state: Draft, found: Packed): void {
  const { elapsedMs, value, bound, path, optimal } = found;
  const { samples = [] } = state.known.result ?? {};
  const kept = samples.length < MAX_SAMPLES ? samples : samples.filter((_, at) => at % 2 === 0);
  const { route } = state.shown;
  if (!route) markSeen(state);
  record(state, found, { samples: [...kept, { elapsedMs, value, bound }] });
  if (!optimal && !(route?.isPreview && route.path === path))
    reroute(state, { path, isPreview: true });
}

function present(state: Draft, best: Packed): void {
  const { shown, known, screen } = state;
  const wanted = shown.kind === "solution" ? shown.entrance : undefined;
  const entrance = wanted !== "live" && screen.isStill ? "end" : wanted;
  record(state, best, { samples: known.result?.samples ?? [] });
  markSeen(state);
  end(state, "missed");
  patch(state, "shown", { solution: best, missed: undefined });
  reroute(state, { path: best.path });
  if (entrance !== "live") seek(state, entrance === "end" ? Infinity : 0);
  if (entrance === "replay") play(state);
  patch(state, "playhead", { awaitsAudience: entrance === "beginning" });
  emit(state, "solve", toSolution(best));
}

/** Starts the search, joins it, or takes it further. Where it must stay hidden, nothing is shown. */
export function solve(state: Draft, entrance: Entrance = "replay"): void {
  const { mayReveal } = state.config;
  if (entrance !== "live") rest(state);
  state.wanted = undefined;
  if (mayReveal) {
    if (aimOf(state) === "play") enter(state, "solve");
    else if (state.shown.kind === "tool") enter(state);
    if (state.shown.kind !== "solution") show(state, { kind: "solution" });
    patch(state, "shown", { entrance });
    pause(state);
    state.message = undefined;
  }
  if (isRunning(state, "solve")) return;
  const work = (world: World) =>
    searchOn(world, { onProgress: (best) => world.send(mayReveal ? preview : record, best) });
  if (mayReveal) start(state, { name: "solve", owner: "shown", work, done: present });
  else start(state, { name: "solve", owner: "activity", work });
}

export function toggleSolving(state: Draft): void {
  if (isRunning(state, "solve")) hurry(state);
  else solve(state);
}

/** With nothing else on show, what Solve found for this puzzle is. */
export function recall(state: Draft): void {
  const { best, samples, step = -1 } = state.known.result ?? {};
  if (state.shown.kind !== "none" || state.config.mode === "play" || !best || !samples) return;
  show(state, { kind: "solution", solution: best, route: { path: best.path } });
  if (step >= 0) stand(state, step);
}
