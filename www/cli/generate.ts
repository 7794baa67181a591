// goldtrail generate

import { randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { format, type GenerateOptions, generate, type Kind } from "../api/index.ts";
import { print, printJson, showProgress } from "./terminal.ts";

interface Flags extends Partial<GenerateOptions> {
  count: number;
  json?: boolean;
}

/** The first puzzle is the API's for the seed, and the nth is that of `SEED-n`. */
export async function generatePuzzles(kind: Kind, { count, json, ...options }: Flags) {
  const first = options.seed ?? randomBytes(4).toString("hex");
  for (let number = 1; number <= count; number++) {
    showProgress(`Making puzzle ${number} of ${count}`);
    const puzzle = generate({ ...options, kind, seed: number > 1 ? `${first}-${number}` : first });
    if (json) printJson(puzzle);
    else print(...(number > 1 ? [""] : []), format(puzzle).trimEnd());
    // So that a closed pipe is noticed.
    await setImmediate();
  }
}
