// One day's puzzle of a series, for the page and the element alike.

import { dailyAsync } from "../api/generate-async.ts";
import type { Puzzle } from "../api/index.ts";
import { refusal } from "../base/refusals.ts";
import { fill } from "../base/template.ts";
import type { DailyName } from "../links/fragment.ts";
import { isFuture, longDate } from "./calendar.ts";
import { english } from "./strings.ts";

export type Edition = Required<DailyName>;

type Say = (key: keyof typeof english, values?: Record<string, string>) => string;

const inEnglish: Say = (key, values = {}) => fill(english[key], values);

export async function puzzleOf({ kind, difficulty, version, date }: Edition): Promise<Puzzle> {
  if (isFuture(date)) throw refusal("future-date", { date: longDate(date) });
  return dailyAsync({ kind, difficulty, version, date });
}

/** Such as "Daily · 4 March 2031 · Easy". */
export function labelOf({ date, difficulty }: Edition, say = inEnglish, locale?: string): string {
  return say("dailyLabel", { date: longDate(date, locale), difficulty: say(difficulty) });
}
