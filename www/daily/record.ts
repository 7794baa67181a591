// What a player has made of one daily, and its stored text. docs/storage.md has the format.

import type { Walk } from "../storage/attempt.ts";
import { dayNumber } from "./calendar.ts";

const VERSION = 1;
/** A result only ever moves along this list. */
const RESULTS = ["started", "finished", "perfect"] as const;

export type Result = (typeof RESULTS)[number];

export interface DailyRecord {
  result: Result;
  /** It counts towards the streak. */
  onTheDay: boolean;
  /** It will, if it is finished by the end of the next day. */
  begunOnTheDay?: boolean;
}

/** The days that decide whether a finish counts, as `YYYY-MM-DD`. */
export interface Days {
  date: string;
  today: string;
  /** When the puzzle came onto the board. Thinking is a beginning too. */
  openedOn?: string;
}

/** Undefined if the text is damaged or from a newer version. */
export function readRecord(text = ""): DailyRecord | undefined {
  try {
    const { version, result, onTheDay, begunOnTheDay } = JSON.parse(text);
    const isKnown = version === VERSION && RESULTS.includes(result);
    return isKnown ? { result, onTheDay: !!onTheDay, begunOnTheDay } : undefined;
  } catch {
    return undefined;
  }
}

export function writeRecord({ result, onTheDay, begunOnTheDay }: DailyRecord): string {
  const isWaiting = (begunOnTheDay && !onTheDay) || undefined;
  return JSON.stringify({ version: VERSION, result, onTheDay, begunOnTheDay: isWaiting });
}

export function mergeRecords(one: DailyRecord, other = one): DailyRecord {
  return {
    result: RESULTS.indexOf(one.result) > RESULTS.indexOf(other.result) ? one.result : other.result,
    onTheDay: !!(one.onTheDay || other.onTheDay),
    begunOnTheDay: one.begunOnTheDay || other.begunOnTheDay,
  };
}

/** The record after a walk, whose first `opening` cells took no move. */
export function withWalk(
  before: DailyRecord | undefined,
  { path, finish }: Walk,
  opening: number,
  { date, today, openedOn = today }: Days,
): DailyRecord | undefined {
  const hasMoved = path.length > opening;
  if (!hasMoved && !finish) return before;
  const result = !finish
    ? "started"
    : finish.isPerfect && !finish.revealed
      ? "perfect"
      : "finished";
  const begunOnTheDay = hasMoved && (before?.begunOnTheDay || openedOn <= date);
  const onTheDay = !!finish && begunOnTheDay && dayNumber(today) <= dayNumber(date) + 1;
  return mergeRecords({ result, onTheDay, begunOnTheDay }, before);
}
