// Puzzles are plain objects for users, and snapshots (bytes) everywhere else.

import { boardPart } from "../base/parts.ts";
import { wrongValue } from "../base/refusals.ts";
import { isRecord } from "../base/values.ts";
import type { Puzzle } from "./types.ts";

/** Validates a puzzle, which may be a draft. */
export function pack(puzzle: unknown): Uint8Array {
  if (!isRecord(puzzle)) throw wrongValue("bad-puzzle", puzzle);
  return boardPart.call((board) => board.pack(puzzle));
}

export function unpack(snapshot: Uint8Array): Puzzle {
  return boardPart.call((board) => board.unpack(snapshot));
}

/** A snapshot opens with two bytes that say where its caption ends. */
function lessCaption(snapshot: Uint8Array): Uint8Array {
  return snapshot.subarray(new DataView(snapshot.buffer, snapshot.byteOffset).getUint16(0));
}

/** Whether two puzzles differ in nothing but their captions, and so have the same paths. */
export function playAlike(one: Uint8Array, other: Uint8Array): boolean {
  const [a, b] = [lessCaption(one), lessCaption(other)];
  let at = 0;
  if (a.length === b.length) while (at < a.length && a[at] === b[at]) at++;
  return at === a.length;
}

/** Whether the puzzle lacks something that solving or playing it needs. */
export function isDraft(puzzle: Puzzle): boolean {
  const board = boardPart.call(({ Board }) => new Board(pack(puzzle)));
  const { isDraft } = board.facts();
  board.free();
  return isDraft;
}
