// Checks on arguments other than puzzles, which Rust validates.

import { GoldtrailError } from "../base/error.ts";
import { DEFAULT_TIME_LIMIT_MS } from "../base/limits.ts";
import { describe, isRecord } from "../base/values.ts";

export function invalidArgument(subject: string, wanted: string, found: unknown): GoldtrailError {
  const message = `${subject} must be ${wanted}, not ${describe(found)}.`;
  return new GoldtrailError("invalid-argument", message);
}

/** Refuses unknown options, since a misspelt one would otherwise be silently ignored. */
export function readOptions<Name extends string>(
  options: unknown,
  names: readonly Name[],
): { [Key in Name]?: unknown } {
  if (options === undefined) return {};
  if (!isRecord(options)) throw invalidArgument("The options", "an object", options);
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !names.includes(key as Name)) {
      throw invalidArgument("An option's name", `one of ${names.join(", ")}`, key);
    }
  }
  return options as { [Key in Name]?: unknown };
}

export function readTimeLimit(limit: unknown = DEFAULT_TIME_LIMIT_MS): number {
  if (typeof limit === "number" && limit >= 0) return limit;
  throw invalidArgument("timeLimitMs", "a number of milliseconds, 0 or more", limit);
}

export function readSeed(seed: unknown = 0): number {
  if (Number.isSafeInteger(seed)) return seed as number;
  if (typeof seed !== "string") throw invalidArgument("seed", "a safe integer or a string", seed);
  let hash = 0;
  for (let index = 0; index < seed.length; index++) {
    hash = (Math.imul(hash, 31) + seed.charCodeAt(index)) >>> 0;
  }
  return hash;
}

export function readSignal(signal: unknown): AbortSignal | undefined {
  // Not instanceof: a signal from another frame is as good as one of ours.
  const candidate = signal as AbortSignal | undefined;
  if (signal === undefined || typeof candidate?.aborted === "boolean") return candidate;
  throw invalidArgument("signal", "an AbortSignal", signal);
}

/** A map's rows as strings, joining any that are arrays of characters. Rust checks the rest. */
export function readMapRows(map: unknown, maxSide: number): unknown {
  if (!Array.isArray(map) || map.length > maxSide) return map;
  return Array.from(map, (items: unknown, row) => {
    if (!Array.isArray(items)) return items;
    if (items.length > maxSide) {
      const size = `${map.length} x ${items.length}`;
      const message = `The map is ${size}, past the limit of ${maxSide} x ${maxSide}.`;
      throw new GoldtrailError("limit", message);
    }
    const col = items.findIndex((item) => typeof item !== "string" || item.length !== 1);
    if (col < 0) return items.join("");
    const message = `The cell at [${row}, ${col}] must be one character, not ${describe(items[col])}.`;
    throw new GoldtrailError("invalid-puzzle", message, { cell: [row, col] });
  });
}
