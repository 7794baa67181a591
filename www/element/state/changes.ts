// The one road by which the puzzle changes.

import type { Puzzle } from "../../api/index.ts";
import { packPath, unpackPath } from "../../api/path.ts";
import { unpack } from "../../api/snapshot.ts";
import { boardPart } from "../../base/parts.ts";
import type { Board } from "../../wasm/board.js";
import { activityOf, leave, rest } from "./activity.ts";
import { boardOf, contains } from "./board.ts";
import { takeStock, turnTo } from "./memory.ts";
import { fail } from "./message.ts";
import { show } from "./shown.ts";
import { type Draft, emit, patch, type State } from "./state.ts";

/** Tells history where the author is, for Undo or Redo to come back to. */
export function notePlace(state: State): void {
  const { cell, anchor } = state.cursor;
  boardOf(state).setPlace(packPath([cell, anchor].filter(Boolean), "place"));
}

/** Part of a change, such as one move of a stroke. Nothing about the old puzzle outlives it. */
export function alter<Said>(state: Draft, apply: (board: Board) => Said): Said {
  const board = boardOf(state);
  const revision = board.revision();
  const said = boardPart.call(() => apply(board));
  if (board.revision() === revision) return said;
  if (!activityOf(state).edits) leave(state);
  show(state);
  turnTo(state, new Uint8Array());
  state.message = undefined;
  return said;
}

export function announce(state: Draft): void {
  const { snapshot } = state.known;
  // Unpacking is slow, and few listeners want that.
  let puzzle: Puzzle | undefined;
  emit(state, "change", {
    get puzzle() {
      puzzle ??= unpack(snapshot);
      return puzzle;
    },
  });
}

/** Ends a change, which may have come to nothing. */
export function conclude(state: Draft, hasChanged: boolean): void {
  if (hasChanged || state.known.snapshot.length === 0) takeStock(state);
  if (!hasChanged) return;
  const { cell, anchor } = state.cursor;
  if (cell && !contains(state, cell)) state.cursor = {};
  else if (anchor && !contains(state, anchor)) patch(state, "cursor", { anchor: undefined });
  notePlace(state);
  const { source } = state;
  if (source.status === "ready" && source.doubts.length) state.source = { ...source, doubts: [] };
  // A daily that has been drawn on is no longer the daily.
  if (state.series?.fragment) state.series = undefined;
  state.isPlaceholder = state.isAutoplayDue = false;
  announce(state);
}

/** One step of history. `apply` says whether it changed anything. A refusal is shown to the author. */
export function edit(state: Draft, apply: (board: Board) => boolean): void {
  rest(state);
  notePlace(state);
  try {
    conclude(state, alter(state, apply));
  } catch (error) {
    fail(state, error);
  }
}

/** Undo or Redo, for an activity that edits. */
export function travelHistory(state: Draft, back: boolean): void {
  rest(state);
  if (!alter(state, (board) => board.travel(back))) return;
  const [cell, anchor] = unpackPath(boardOf(state).place());
  patch(state, "cursor", { cell, anchor });
  conclude(state, true);
}

/** A new caption leaves the activity, the search, the replay and a player's walk as they are. */
export function recaption(state: Draft, snapshot: Uint8Array): void {
  rest(state);
  notePlace(state);
  if (!boardOf(state).replace(snapshot)) return;
  takeStock(state);
  announce(state);
}
