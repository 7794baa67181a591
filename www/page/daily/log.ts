// The records of the dailies that have been played, in local storage. Only version 2 has any.

import { dayNumber } from "../../daily/calendar.ts";
import { type DailyRecord, type Result, readRecord, writeRecord } from "../../daily/record.ts";
import type { DailyName } from "../../links/fragment.ts";
import { local } from "../../storage/area.ts";
import { readSetting, writeSetting } from "../store/settings.ts";
import { RECORDS } from "./known.ts";

type Name = Required<DailyName>;

const settingOf = ({ date, kind, difficulty }: Name) => `daily:${date}:${kind}:${difficulty}`;

export function recordOf(name: Name): DailyRecord | undefined {
  return name.version === 2 ? readRecord(readSetting(local, settingOf(name))) : undefined;
}

/** Says whether that changed anything. */
export function keepRecord(name: Name, record: DailyRecord): boolean {
  const [before, after] = [readSetting(local, settingOf(name)), writeRecord(record)];
  // What cannot be read may be a newer version's.
  if (name.version !== 2 || before === after || (before && !readRecord(before))) return false;
  writeSetting(local, settingOf(name), after);
  return true;
}

/** Of every kind and difficulty, as the statistics are. */
export function resultsOn(date: string): Result[] {
  return local
    .entries(`${RECORDS}${date}:`)
    .flatMap(({ raw }) => readRecord(raw)?.result ?? [])
    .sort();
}

/** Over every kind and difficulty. A streak lasts until a whole day has passed with no finish. */
export function statistics(today: string) {
  const entries = local.entries(RECORDS).flatMap(({ key, raw }) => {
    const [record, [date = ""]] = [readRecord(raw), key.slice(RECORDS.length).split(":")];
    return record && dayNumber(date) >= 0 ? [{ ...record, day: dayNumber(date) }] : [];
  });
  const days = new Set(entries.filter(({ onTheDay }) => onTheDay).map(({ day }) => day));
  const runTo = (last: number) => {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  };
  const now = dayNumber(today);
  return {
    finished: entries.filter(({ result }) => result !== "started").length,
    perfect: entries.filter(({ result }) => result === "perfect").length,
    streak: runTo(now) || runTo(now - 1),
    longest: Math.max(0, ...[...days].filter((day) => !days.has(day + 1)).map(runTo)),
  };
}
