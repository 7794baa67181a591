// What is known of the puzzle on the board, and of those that were there before.

import { playAlike, unpack } from "../../api/snapshot.ts";
import { fingerprintOf } from "../../puzzles/fingerprint.ts";
import { storeSeen } from "../../storage/seen.ts";
import { boardOf } from "./board.ts";
import { type Draft, patch } from "./state.ts";
import type { Known } from "./values.ts";

const MAX_PUZZLES = 100;
const MAX_BYTES = 64 << 20;

/** Puts away what is known of the last puzzle, and takes out what is known of this one. */
export function turnTo(state: Draft, snapshot: Uint8Array): void {
  const isWorthKeeping = (it: Known) =>
    it.snapshot.length > 0 && (it.result || it.game || it.isSeen);
  const all = [state.known, ...state.earlier].filter(isWorthKeeping);
  const same = snapshot.length > 0 ? all.find((it) => playAlike(it.snapshot, snapshot)) : undefined;
  let bytes = 0;
  const fits = (known: Known, index: number) => {
    bytes += known.snapshot.length + (known.result?.best.path.byteLength ?? 0);
    return index === 0 || (index < MAX_PUZZLES && bytes <= MAX_BYTES);
  };
  state.known = { ...same, snapshot };
  state.earlier = all.filter((it) => it !== same).filter(fits);
}

/** Reads the board's puzzle, which is too slow to do at every move of a stroke. */
export function takeStock(state: Draft): void {
  const board = boardOf(state);
  state.facts = board.facts();
  turnTo(state, board.snapshot());
}

/** A player's attempt records the look itself. */
export function markSeen(state: Draft): void {
  const { storageKey, mode } = state.config;
  const { snapshot } = state.known;
  patch(state, "known", { isSeen: true });
  if (!storageKey || mode === "play") return;
  const write = () => storeSeen(storageKey, fingerprintOf(unpack(snapshot)));
  state.effects.push({ type: "store", write });
}
