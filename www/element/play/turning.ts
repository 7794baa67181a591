// The step at which a path lost the best result. It is named only with a proof.

import type { Packed } from "../../worker/pool.ts";
import { isOutOfReach, type Scoring } from "./report.ts";

export interface Turning {
  /** How many cells of the path a best one shares. None shares more. */
  kept: number;
  /** That best path. */
  onward: Packed;
}

/**
 * A longer beginning of the legal `path` never allows more than a shorter one, so halving finds the
 * last good one. `findAfter` searches on from a beginning, and gives nothing once that is not wanted.
 * The answer is undefined if a search ends with neither a best path nor a proof that there is none.
 */
export async function findTurning(
  kind: Scoring,
  best: Packed,
  path: Uint32Array,
  findAfter: (prefix: Uint32Array) => Promise<Packed> | undefined,
): Promise<Turning | undefined> {
  if (!best.optimal) return undefined;
  let same = 0;
  while (same < path.length && path[same] === best.path[same]) same++;
  let good: Turning = { kept: same >> 1, onward: best };
  for (let lost = path.length / 2 + 1; lost - good.kept > 1; ) {
    const kept = (good.kept + lost) >> 1;
    const onward = await findAfter(path.slice(0, 2 * kept));
    if (onward && isOutOfReach(kind, best, onward)) lost = kept;
    else if (onward?.value === best.value) good = { kept, onward };
    else return undefined;
  }
  return good;
}
