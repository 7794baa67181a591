import type { Puzzle } from "../api/types.ts";
import { hash } from "../base/hash.ts";
import { kindOf } from "./index.ts";

/** The same whatever the caption. Stored attempts are found by it, so it may never change. */
export function fingerprintOf(puzzle: Puzzle): string {
  return hash(kindOf(puzzle).lines(puzzle).join("\n"));
}
