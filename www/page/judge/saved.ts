// The code in the box, kept for each challenge as docs/storage.md describes.

import type { Challenge, Stop } from "../../api/index.ts";
import { local } from "../../storage/area.ts";

export interface Saved {
  code: string;
  stop: Stop;
}

const VERSION = 1;

const keyOf = (kind: Challenge) => `goldtrail:solution:${kind}`;

function entryOf(kind: Challenge): { version?: number; code?: unknown; stop?: unknown } {
  try {
    return Object(JSON.parse(local.get(keyOf(kind)) ?? "{}"));
  } catch {
    return {};
  }
}

export function readSaved(kind: Challenge): Saved {
  const { version, code, stop } = entryOf(kind);
  return {
    code: version === VERSION && typeof code === "string" ? code : "",
    stop: stop === "dead-end" ? stop : "anywhere",
  };
}

/** Says whether that worked. What a later release has stored stays as it is. */
export function writeSaved(kind: Challenge, { code, stop }: Saved): boolean {
  if ((entryOf(kind).version ?? 0) > VERSION) return false;
  const raw = JSON.stringify({ version: VERSION, code, stop });
  local.offer(keyOf(kind), raw);
  return local.get(keyOf(kind)) === raw;
}
