// The hero between steps. The state has whole steps only, and this is the clock that moves them.

import type { Board } from "../../wasm/board.js";
import { boardOf } from "../state/board.ts";
import { advance, lengthOf } from "../state/shown.ts";
import type { State } from "../state/state.ts";
import type { Store } from "./store.ts";

const MIN_STEPS_PER_MS = 4 / 1000;
const LONGEST_REPLAY_MS = 20_000;
const GLIDE_MS = 130;
/** A screen reader cannot keep up with more than this. */
const SPEECH_GAP_MS = 200;

export class Hero {
  readonly #store: Store;
  /** It trails the step in a glide, and leads it while playing. */
  #position = -1;
  #followed?: { board: Board; route: unknown; step: number };
  #spokeAt = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Jumps to the state's step, unless that is near enough to glide to. */
  follow(state: State): void {
    const { step, reach } = state.playhead;
    const [board, { route }, before] = [boardOf(state), state.shown, this.#followed];
    if (before?.board === board && before.route === route && before.step === step) return;
    const isNear = this.#position >= 0 && Math.abs(step - this.#position) <= reach;
    this.#followed = { board, route, step };
    if (step < 0) this.#position = -1;
    else this.#moveTo(isNear && !state.screen.isStill ? this.#position : step, reach > 0);
  }

  /** Lets time pass, and says whether it is still moving. */
  tick(elapsedMs: number): boolean {
    const { state, send } = this.#store;
    const { step, isPlaying, speed } = state.playhead;
    if (!isPlaying) return step >= 0 && this.#glide(step, elapsedMs);
    const last = lengthOf(state) - 1;
    const stride = Math.max(MIN_STEPS_PER_MS, last / LONGEST_REPLAY_MS) * speed * elapsedMs;
    this.#moveTo(Math.min(last, Math.max(step, this.#position) + stride), true);
    const reached = Math.floor(this.#position);
    if (reached !== step) {
      const isSpoken = performance.now() - this.#spokeAt >= SPEECH_GAP_MS;
      if (isSpoken) this.#spokeAt = performance.now();
      if (this.#followed) this.#followed.step = reached;
      send(advance, reached, isSpoken);
    }
    return true;
  }

  #glide(step: number, elapsedMs: number): boolean {
    const gap = step - this.#position;
    if (gap === 0) return false;
    const stride = (Math.max(1, Math.abs(gap)) * elapsedMs) / GLIDE_MS;
    this.#moveTo(Math.abs(gap) <= stride ? step : this.#position + Math.sign(gap) * stride, true);
    return true;
  }

  #moveTo(position: number, isLively: boolean): void {
    const { state } = this.#store;
    const { isStill } = state.screen;
    this.#position = position;
    boardOf(state).seek(isStill ? Math.floor(position) : position, isLively && !isStill);
  }
}
