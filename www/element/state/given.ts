// A path from the host or the visitor, shown in place of the solution. features/paths reports on it.

import { cellAt } from "../../api/path.ts";
import type { GoldtrailError } from "../../base/error.ts";
import { readerPart } from "../../base/parts.ts";
import { say, trouble } from "../words/say.ts";
import { enter, rest } from "./activity.ts";
import { boardOf } from "./board.ts";
import { warn } from "./message.ts";
import { reroute, seek, show } from "./shown.ts";
import { type Draft, emit, patch, type State } from "./state.ts";
import { end, ensure } from "./tasks.ts";

/** Asks for a path, or with none puts the given one away. */
export function givePath(state: Draft, wanted?: Uint32Array | string): void {
  end(state, "path");
  state.wanted = wanted;
  if (!wanted && state.shown.kind === "given") show(state);
}

export function readPath({ known }: State, text: string): Uint32Array {
  return readerPart.call((reader) => reader.parsePath(text, known.snapshot));
}

export function showGiven(state: Draft, whole: Uint32Array): void {
  rest(state);
  if (state.shown.kind === "tool") enter(state);
  state.wanted = undefined;
  show(state, { kind: "given", whole, route: { path: whole } });
  reroute(state, { path: boardOf(state).route() });
  const [board, bad] = [boardOf(state), cellAt(whole, (state.shown.route?.path.length ?? 0) / 2)];
  patch(state, "shown", { refusal: bad ? board.whyNotStep(bad) : board.whyNotStop() });
  const awaitsAudience = state.config.autoplay && !state.screen.isStill;
  seek(state, awaitsAudience ? 0 : Infinity);
  patch(state, "playhead", { awaitsAudience });
}

function showText(state: Draft, text: string): void {
  rest(state);
  try {
    showGiven(state, readPath(state, text));
  } catch (error) {
    givePath(state);
    warn(state, say(state, "pathUnreadable", { message: trouble(state, error as GoldtrailError) }));
    emit(state, "error", error as GoldtrailError);
  }
}

/** Shows the path that is wanted, if the board can take it. */
export function showWanted(state: Draft): void {
  const { wanted, facts, config, source } = state;
  if (!wanted || facts.isDraft || config.mode === "play" || source.status !== "ready") return;
  if (typeof wanted !== "string") showGiven(state, wanted);
  else if (readerPart.isAtHand) showText(state, wanted);
  else
    ensure(state, {
      name: "path",
      owner: "source",
      holdsReady: true,
      work: () => readerPart.load(),
    });
}
