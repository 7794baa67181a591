// Knowing a daily wherever its puzzle turns up: in a copy, a link, a paste or a saved puzzle.

import type { Puzzle } from "../../api/index.ts";
import { type DailyName, readFragment } from "../../links/fragment.ts";
import { fingerprintOf } from "../../puzzles/fingerprint.ts";
import { local } from "../../storage/area.ts";
import { storedAttempt } from "../../storage/attempt.ts";
import type { OpenPuzzle } from "../documents.ts";
import { readSetting } from "../store/settings.ts";

/** The setting that holds a daily's link, once that daily has been opened. */
export const nameSetting = (puzzle: Puzzle): string => `daily-of:${fingerprintOf(puzzle)}`;

type Known = Pick<OpenPuzzle, "puzzle"> & Partial<Pick<OpenPuzzle, "daily" | "mayShowAnswer">>;

export function dailyOf({ daily, puzzle }: Known): Required<DailyName> | undefined {
  if (daily) return daily;
  const link = readFragment(readSetting(local, nameSetting(puzzle)) ?? "");
  return (link as { daily?: Required<DailyName> } | undefined)?.daily;
}

export const RECORDS = "goldtrail:daily:";

/** A daily of this kind, or with none of any. */
export function hasPlayed(kind = ""): boolean {
  return local.entries(RECORDS).some(({ key }) => key.includes(kind));
}

export const attemptAt = (puzzle: Puzzle) => storedAttempt("page", puzzle);

/** Whatever could show this document's best path must ask first. */
export function withholdsAnswer(document: Known): boolean {
  return !document.mayShowAnswer && !!dailyOf(document) && !attemptAt(document.puzzle)?.best;
}
