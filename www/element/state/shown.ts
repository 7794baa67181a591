// The path on show, and the hero's place on it.

import type { Tally } from "../../wasm/board.js";
import { cellName, monsterNames, say, sentences } from "../words/say.ts";
import { boardOf, kindIn } from "./board.ts";
import { speak } from "./message.ts";
import { type Draft, emit, patch, type State } from "./state.ts";
import { end } from "./tasks.ts";
import type { Shown } from "./values.ts";

/** How many steps the hero glides when stepped by hand. */
export const GLIDE = 4;

/** Puts another path on show, or none. That ends all work on the last one. */
export function show(state: Draft, shown: Shown = { kind: "none" }): void {
  const { result } = state.known;
  if (result && state.shown.kind === "solution")
    patch(state, "known", { result: { ...result, step: state.playhead.step } });
  end(state, "shown");
  state.shown = shown;
  reroute(state, shown.route);
}

/** Changes the cells of the path on show. It is drawn whole until the hero is put on it. */
export function reroute(state: Draft, route: Shown["route"]): void {
  const { speed, hits } = state.playhead;
  patch(state, "shown", { route });
  state.playhead = { step: -1, reach: 0, speed, hits };
}

/** The cells that the hero can walk. */
export function lengthOf({ shown: { route } }: State): number {
  return route && !route.isPreview ? route.path.length / 2 : 0;
}

/** A step in words, with the monsters that stir on it. */
export function describeStep(state: State, tally: Tally): string {
  const { step, cell, gold, health = 0, stirring } = tally;
  return sentences(
    say(state, kindIn(state).says.step(step), { step, cell: cellName(state, cell), gold, health }),
    stirring.length > 0 && say(state, "stirring", { monsters: monsterNames(state, stirring) }),
  );
}

/** Puts the hero on a step, or on the nearest that there is. Gives its tally if that is a move. */
export function stand(state: Draft, wanted: number, reach = 0): Tally | undefined {
  const before = state.playhead;
  const step = Math.min(Math.max(0, Math.trunc(wanted)), lengthOf(state) - 1);
  if (step === before.step) return undefined;
  const tally = boardOf(state).tally(step);
  const { cell, gold, health } = tally;
  const isHit = step > before.step && (health ?? 0) < (before.tally?.health ?? 0);
  patch(state, "playhead", { step, tally, reach, hits: before.hits + Number(isHit) });
  emit(state, "step", { step, cell: [...cell], gold, health });
  return tally;
}

export function pause(state: Draft): void {
  patch(state, "playhead", { isPlaying: false, awaitsAudience: false });
}

/** Pauses on a step, and says what is there. */
export function seek(state: Draft, wanted: number, reach = 0): void {
  pause(state);
  const tally = stand(state, wanted, reach);
  if (!tally) return;
  state.message = undefined;
  patch(state, "cursor", { isPointing: false });
  speak(state, describeStep(state, tally));
}

export function play(state: Draft): void {
  const { step } = state.playhead;
  if (step < 0 || step === lengthOf(state) - 1) seek(state, 0);
  patch(state, "playhead", { isPlaying: lengthOf(state) > 1, awaitsAudience: false });
}

/** The replay's clock has reached `step`. */
export function advance(state: Draft, step: number, isSpoken: boolean): void {
  const tally = stand(state, step, 1);
  const isPlaying = step < lengthOf(state) - 1;
  patch(state, "playhead", { isPlaying });
  state.message = undefined;
  if (tally && (isSpoken || !isPlaying)) speak(state, describeStep(state, tally));
}
