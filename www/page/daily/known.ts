// Knowing a daily wherever its puzzle turns up: in a copy, a link, a paste or a saved puzzle.

import type { Puzzle } from "../../api/index.ts";
import { type DailyName, readFragment } from "../../links/fragment.ts";
import { fingerprintOf } from "../../puzzles/fingerprint.ts";
import { attemptKey, readAttempt, type StoredAttempt } from "../../storage/attempt.ts";
import type { OpenPuzzle } from "../documents.ts";
import { readSetting } from "../store/settings.ts";

/** The setting that holds a daily's link, once that daily has been opened. */
export const nameSetting = (puzzle: Puzzle): string => `daily-of:${fingerprintOf(puzzle)}`;

export function dailyOf({ daily, puzzle }: OpenPuzzle): Required<DailyName> | undefined {
  if (daily) return daily;
  const link = readFragment(readSetting("localStorage", nameSetting(puzzle)) ?? "");
  return (link as { daily?: Required<DailyName> } | undefined)?.daily;
}

export function attemptAt(puzzle: Puzzle): StoredAttempt | undefined {
  try {
    return readAttempt(localStorage.getItem(attemptKey("page", fingerprintOf(puzzle))) ?? "");
  } catch {
    return undefined;
  }
}

/** Whatever could show this document's best path must ask first. */
export function withholdsAnswer(document: OpenPuzzle): boolean {
  return !document.mayShowAnswer && !!dailyOf(document) && !attemptAt(document.puzzle)?.best;
}
