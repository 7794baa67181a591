// The days of the daily puzzles, as `YYYY-MM-DD`.

const CHECK_EVERY_MS = 20_000;

export function today(isLocal: boolean): string {
  const shiftMs = isLocal ? new Date().getTimezoneOffset() * 60_000 : 0;
  return new Date(Date.now() - shiftMs).toISOString().slice(0, "YYYY-MM-DD".length);
}

/** Such as "29 December 2026". */
export function longDate(date: string, locale?: string): string {
  return new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
}

/** A day has come once it has in the visitor's time or in UTC. What is no date is not in the future. */
export function isFuture(date: string): boolean {
  return /^\d{4}-/.test(date) && Date.parse(date) > 0 && date > today(true) && date > today(false);
}

/** Calls `act` soon after each midnight. It looks often, since a timer stands still while a computer sleeps. */
export function watchMidnight(isLocal: boolean, act: () => void, signal?: AbortSignal): void {
  let day = today(isLocal);
  const timer = setInterval(() => {
    if (day === today(isLocal)) return;
    day = today(isLocal);
    act();
  }, CHECK_EVERY_MS);
  signal?.addEventListener("abort", () => clearInterval(timer));
}
