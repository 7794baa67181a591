// What the host does to the element: its attributes, its place in a document, and its methods.

import type { Translation } from "../words/say.ts";
import { activityOf, aimOf, closeMenu, leave, rest } from "./activity.ts";
import type { Config } from "./config.ts";
import { givePath } from "./given.ts";
import { lengthOf, pause, play, seek, show } from "./shown.ts";
import { solve } from "./solving.ts";
import { type Draft, emit, patch } from "./state.ts";
import { end, isRunning } from "./tasks.ts";
import type { Screen } from "./values.ts";

function reportFaults(state: Draft, known: Config["faults"]): void {
  for (const fault of state.config.faults)
    if (!known.some(({ message }) => message === fault.message)) emit(state, "error", fault);
}

export function configure(state: Draft, config: Config): void {
  const before = state.config;
  const [wasPlay, isPlay] = [before.mode === "play", config.mode === "play"];
  const isNewGame = isPlay && config.storageKey !== before.storageKey;
  const mustHide = !config.mayReveal && aimOf(state) !== "play";
  const isNewRule = isPlay && config.mayReveal !== before.mayReveal && isRunning(state, "solve");
  if (config.mode !== before.mode || isNewGame || mustHide || isNewRule) {
    leave(state);
    // A path outlives a switch between editing and watching.
    if (wasPlay || isPlay) show(state);
    if (wasPlay && !isPlay) state.wanted ??= config.path;
  }
  state.config = config;
  if (config.path !== before.path) givePath(state, config.path);
  if (config.autoplay && !before.autoplay && !wasPlay) state.isAutoplayDue = true;
  if (config.think && config.think !== before.think) state.isAutoplayDue = true;
  if (state.screen.isConnected) reportFaults(state, before.faults);
}

/** Adds to the strings in use. With none it goes back to English. */
export function translate(state: Draft, strings?: Translation): void {
  state.strings = strings ? { ...state.strings, ...strings } : {};
  state.message = undefined;
}

export function measure(state: Draft, screen: Screen): void {
  patch(state, "screen", screen);
}

/** It has been put in a document, or moved. */
export function connect(state: Draft): void {
  if (!state.screen.isConnected) reportFaults(state, []);
  patch(state, "screen", { isConnected: true });
  state.popup = undefined;
}

/** Afterwards it has no work under way. It keeps its puzzle and its path. */
export function disconnect(state: Draft): void {
  rest(state);
  if (isRunning(state, "solve") && state.shown.kind === "solution") {
    show(state);
    state.isAutoplayDue = true;
  }
  if (state.shown.kind === "tool" || activityOf(state).edits) leave(state);
  end(state, "source", "activity", "shown");
  pause(state);
  closeMenu(state);
  patch(state, "screen", { isConnected: false, isVisible: false });
}

/** Undo or Redo, from wherever it comes. */
export function travel(state: Draft, back: boolean): void {
  activityOf(state).travel?.(state, back);
}

/** Nothing but the player moves the hero along a player's own path. */
export function seekReplay(state: Draft, step: number): void {
  if (state.shown.kind !== "walk") seek(state, step);
}

/** Replays the path, solving first if there is none. */
export function replay(state: Draft): void {
  if (aimOf(state) === "play") return;
  if (lengthOf(state) > 0 || state.shown.kind === "given") play(state);
  else solve(state);
}
