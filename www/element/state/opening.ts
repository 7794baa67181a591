// Putting another puzzle on the board: from the element's source, or from its host.

import type { Note, Puzzle } from "../../api/index.ts";
import { playAlike } from "../../api/snapshot.ts";
import type { GoldtrailError } from "../../base/error.ts";
import { leave, rest } from "./activity.ts";
import { announce, edit, recaption } from "./changes.ts";
import { PuzzleDocument } from "./document.ts";
import { takeStock } from "./memory.ts";
import { pause, show } from "./shown.ts";
import { type Draft, emit, type Series, type State } from "./state.ts";
import { end, hurry } from "./tasks.ts";

export interface Reading {
  snapshot: Uint8Array;
  doubts?: Note[];
  series?: Series;
  isPlaceholder?: boolean;
  /** It came through the `puzzle` property, in place of the element's source. */
  isSet?: boolean;
}

/** What every new puzzle gets. */
function welcome(state: Draft): void {
  leave(state);
  state.wanted ??= state.config.path;
  state.popup = undefined;
  state.isAutoplayDue = true;
}

/** Goes to another document. That is no edit, so neither history gains a step. */
export function switchTo(state: Draft, document: PuzzleDocument): void {
  rest(state);
  if (document === state.document) return;
  welcome(state);
  show(state);
  if (state.isPlaceholder) state.document?.release();
  state.document = document;
  state.isPlaceholder = false;
  state.cursor = {};
  takeStock(state);
}

function accept(state: Draft, { doubts = [], series, isSet }: Partial<Reading>): void {
  end(state, "source");
  state.source = { status: "ready", doubts, isSet };
  state.series = series;
}

export function openDocument(state: Draft, document: PuzzleDocument): void {
  switchTo(state, document);
  accept(state, {});
}

/** Shows a puzzle, as one step of history if there was one before. */
export function open(state: Draft, reading: Reading): void {
  const { snapshot } = reading;
  const hadPuzzle = !!state.document;
  rest(state);
  if (!hadPuzzle || state.isPlaceholder) {
    switchTo(state, new PuzzleDocument(snapshot));
    if (hadPuzzle) announce(state);
  } else if (playAlike(snapshot, state.known.snapshot)) recaption(state, snapshot);
  else {
    edit(state, (board) => board.replace(snapshot));
    welcome(state);
  }
  state.isPlaceholder = reading.isPlaceholder;
  accept(state, reading);
}

/** Has the source read again, or `held` taken for it. The last puzzle stays until then. */
export function reload(state: Draft, held?: Puzzle): void {
  end(state, "source");
  state.source = { status: "loading", held };
}

export function heldIn({ source }: State): Puzzle | undefined {
  return source.status === "ready" ? undefined : source.held;
}

export function isWorthRetrying({ code }: GoldtrailError): boolean {
  return code === "load-failed" || code === "fetch-failed";
}

export function refuseSource(state: Draft, error: GoldtrailError): void {
  const held = isWorthRetrying(error) ? heldIn(state) : undefined;
  end(state, "source");
  state.source = { status: "failed", error, held };
  state.popup = undefined;
  rest(state);
  pause(state);
  hurry(state);
  emit(state, "error", error);
}
