// The puzzles whose solution has been shown outside play mode, so that playing one later says so.

import { local } from "./area.ts";

/** An author solves a puzzle at every stage of drawing it, so old ones make room. */
const MAX_SEEN = 1000;

const keyOf = (storageKey: string) => `goldtrail-seen:${storageKey}`;

/** Their fingerprints, latest first. */
export function seenUnder(storageKey: string): string[] {
  return local.get(keyOf(storageKey))?.split(" ") ?? [];
}

export function storeSeen(storageKey: string, fingerprint: string): void {
  const seen = [...new Set([fingerprint, ...seenUnder(storageKey)])];
  local.offer(keyOf(storageKey), seen.slice(0, MAX_SEEN).join(" "));
}
