// The puzzles whose solution has been shown in any mode, so that playing one later says so.

import { unpack } from "../../api/snapshot.ts";
import { fingerprintOf } from "../../puzzles/fingerprint.ts";
import type { Core } from "../core.ts";

/** An author solves a puzzle at every stage of drawing it, so old ones make room. */
const MAX_SEEN = 1000;

function read(storageKey: string): string[] {
  try {
    return localStorage.getItem(`goldtrail-seen:${storageKey}`)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

export function wasSeen(storageKey: string, fingerprint: string): boolean {
  return read(storageKey).includes(fingerprint);
}

/** In play mode the attempt records the look itself. */
export function markSeen({ host, mode }: Core, snapshot: Uint8Array): void {
  const storageKey = host.getAttribute("storage-key");
  if (!storageKey || mode === "play") return;
  const seen = [...new Set([fingerprintOf(unpack(snapshot)), ...read(storageKey)])].slice(
    0,
    MAX_SEEN,
  );
  try {
    localStorage.setItem(`goldtrail-seen:${storageKey}`, seen.join(" "));
  } catch {
    // The widget's own results still tell, until the page closes.
  }
}
