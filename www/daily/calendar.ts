// The days of the daily puzzles, as `YYYY-MM-DD`.

const CHECK_EVERY_MS = 20_000;
const DAY_MS = 86_400_000;
/** The day of the daily that has the number 1. */
const FIRST_DAY = "2026-12-25";

/** For `Intl`, so that a date reads the same in every locale and place. */
export const IN_OUR_DAYS = { calendar: "gregory", timeZone: "UTC" };

export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** Undefined before the first. */
export function numberOf(date: string): number | undefined {
  return date < FIRST_DAY ? undefined : dayNumber(date) - dayNumber(FIRST_DAY) + 1;
}

export function untilMidnight(isLocal: boolean): { hours: number; minutes: number } {
  const now = new Date();
  const midnight = isLocal
    ? new Date(now).setHours(24, 0, 0, 0)
    : new Date(now).setUTCHours(24, 0, 0, 0);
  const minutes = Math.ceil((midnight - now.getTime()) / 60_000);
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
}

export function today(isLocal: boolean): string {
  const shiftMs = isLocal ? new Date().getTimezoneOffset() * 60_000 : 0;
  return new Date(Date.now() - shiftMs).toISOString().slice(0, "YYYY-MM-DD".length);
}

/** Such as "29 December 2026". */
export function longDate(date: string, locale?: string): string {
  return new Date(date).toLocaleDateString(locale, { dateStyle: "long", ...IN_OUR_DAYS });
}

/** A day has come once it has in the visitor's time or in UTC. What is no date is not in the future. */
export function isFuture(date: string): boolean {
  return /^\d{4}-/.test(date) && Date.parse(date) > 0 && date > today(true) && date > today(false);
}

/** Calls `act` a few times a minute. One timer set for midnight would stand still while a computer sleeps. */
export function watchClock(
  isLocal: boolean,
  act: (isNewDay: boolean) => void,
  signal?: AbortSignal,
): void {
  let day = today(isLocal);
  const timer = setInterval(() => {
    const before = day;
    day = today(isLocal);
    act(day !== before);
  }, CHECK_EVERY_MS);
  signal?.addEventListener("abort", () => clearInterval(timer));
}
