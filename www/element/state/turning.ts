// The step at which a path lost the best result. It is named only with a proof.

import type { GoldtrailError } from "../../base/error.ts";
import type { Packed } from "../../worker/protocol.ts";
import { countsTurns } from "./board.ts";
import type { State, World } from "./state.ts";
import type { Turning } from "./values.ts";

/** The best that begins with `prefix`. One that leads to no dead end, or to none in time, has no path. */
export async function searchAfter(
  world: World,
  prefix: Uint32Array,
  timeLimitMs?: number,
): Promise<Packed> {
  try {
    return await world.search({ prefix, timeLimitMs });
  } catch (error) {
    const { code } = error as GoldtrailError;
    const optimal = code === "impossible";
    if (!optimal && code !== "unproven") throw error;
    return {
      gold: 0,
      value: 0,
      bound: optimal ? 0 : Infinity,
      optimal,
      elapsedMs: 0,
      path: new Uint32Array(),
    };
  }
}

/** Only a proven bound may say that the optimum is lost. */
export function isOutOfReach(state: State, best: Packed, { bound }: Packed): boolean {
  return countsTurns(state) ? bound > best.value : bound < best.value;
}

/**
 * A longer beginning of the legal `path` never allows more than a shorter one, so halving finds the
 * last good one. There is no answer if a search ends with neither a best path nor a proof of none.
 */
export async function findTurning(
  world: World,
  best: Packed,
  path: Uint32Array,
  timeLimitMs?: number,
): Promise<Turning | undefined> {
  if (!best.optimal) return undefined;
  let same = 0;
  while (same < path.length && path[same] === best.path[same]) same++;
  let good: Turning = { kept: same >> 1, onward: best };
  for (let lost = path.length / 2 + 1; lost - good.kept > 1; ) {
    if (world.hurry.aborted) return undefined;
    const kept = (good.kept + lost) >> 1;
    const onward = await searchAfter(world, path.slice(0, 2 * kept), timeLimitMs);
    if (isOutOfReach(world.state, best, onward)) lost = kept;
    else if (onward.value === best.value) good = { kept, onward };
    else return undefined;
  }
  return good;
}

/** The best path, from the last cell that it shares. */
export function rivalOf({ kept, onward }: Turning): Uint32Array {
  return onward.path.subarray(2 * Math.max(kept - 1, 0));
}
