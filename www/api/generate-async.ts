// New puzzles, made in a worker.

import { runErrand } from "../worker/errand.ts";
import {
  type DailyOptions,
  dailyRequest,
  type GenerateOptions,
  type Request,
  seededRequest,
} from "./generate-request.ts";
import { unpack } from "./snapshot.ts";
import type { Puzzle } from "./types.ts";

async function make(request: Request): Promise<Puzzle> {
  return unpack(await runErrand({ type: "generate", request, timeLimitMs: Infinity }));
}

/** Like `generate`, but it does not block a page that allows workers. */
export async function generateAsync(options: GenerateOptions): Promise<Puzzle> {
  return make(seededRequest(options));
}

/** Like `daily`, but it does not block a page that allows workers. */
export async function dailyAsync(options: DailyOptions): Promise<Puzzle> {
  return make(dailyRequest(options));
}
