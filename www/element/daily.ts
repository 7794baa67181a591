// The daily as the element's source: which day it shows, and what happens when that day ends.

import { html } from "lit/html.js";
import { dailyAsync } from "../api/generate-async.ts";
import { pack } from "../api/snapshot.ts";
import { isFuture, longDate, refuseFuture, today, watchMidnight } from "../base/calendar.ts";
import { type DailyName, dailyFragment, readFragment } from "../links/fragment.ts";
import { fragmentBegins } from "../links/host.ts";
import { langOf, orEnglish } from "./grammar.ts";
import type { Series } from "./series.ts";
import type { Reading } from "./source.ts";
import type { StringKey } from "./strings.ts";
import { link } from "./view/parts.ts";
import type { Widget } from "./widget.ts";

type Edition = Required<DailyName>;

/** Where the date of a half-played daily is stored. It may never change. */
function dayKey(storageKey: string, { kind, difficulty, version }: DailyName): string {
  const level = difficulty === "medium" ? "" : `&difficulty=${difficulty}`;
  return `goldtrail-day:${storageKey}:daily=${kind}${level}${version === 1 ? "" : `&generator=${version}`}`;
}

/** The day of `series` that the host's address asks for, as a copied result's link does. */
function linkedEdition({ kind, difficulty }: DailyName): Edition | "damaged" | undefined {
  if (!fragmentBegins("generator=") && !location.hash.startsWith("#daily=")) return undefined;
  const found = readFragment(location.hash.slice(1));
  if (!found || !("daily" in found)) return "damaged";
  const { daily } = found;
  const isOurs = daily.date && daily.kind === kind && daily.difficulty === difficulty;
  return isOurs ? (daily as Edition) : undefined;
}

class Daily implements Series {
  readonly fragment: string;
  readonly edition: Edition;
  readonly #widget: Widget;
  readonly #reload: () => void;
  /** What the attributes ask for, apart from the day. */
  readonly #series: DailyName;
  /** The series in which a half-played puzzle may wait. The default generator was once 1. */
  readonly #resumable: DailyName[];
  readonly #isLocal: boolean;
  /** The host has named the day. */
  readonly #isFixed: boolean;
  readonly #linked: ReturnType<typeof linkedEdition>;
  #timer?: ReturnType<typeof setInterval>;

  constructor(widget: Widget, reload: () => void) {
    const [kind = "", difficulty = "medium", date, generator] = [
      "daily",
      "difficulty",
      "date",
      "generator",
    ].map((name) => widget.core.attributes.word(name));
    const series = { kind, difficulty, version: Number(generator || 2) } as DailyName;
    this.#widget = widget;
    this.#reload = reload;
    this.#series = series;
    this.#resumable = generator ? [series] : [series, { ...series, version: 1 }];
    this.#isLocal = date === "local";
    this.#isFixed = !!date && !this.#isLocal;
    this.#linked = this.#isFixed ? undefined : linkedEdition(series);
    this.edition = date && this.#isFixed ? { ...series, date } : this.#choose();
    this.fragment = dailyFragment(this.edition);
  }

  label(): string {
    const { say } = this.#widget.core;
    const date = this.#inWords(this.edition.date);
    return say("dailyLabel", { date, difficulty: say(this.edition.difficulty as StringKey) });
  }

  render(): unknown {
    const { say, update } = this.#widget.core;
    const linked = this.#linked;
    if (this.#isFixed) return undefined;
    this.#timer ??= watchMidnight(this.#isLocal, update);
    addEventListener("hashchange", this.#followAddress);
    if (linked === "damaged") return html`<p class="warning">${say("linkDamaged")}</p>`;
    if (linked && isFuture(linked.date))
      return say("errorFutureDate", { date: this.#inWords(linked.date) });
    const { date, version } = this.edition;
    const isOld = date < today(this.#isLocal) || version !== this.#series.version;
    return isOld ? link(say("dailyReady"), this.#openToday) : undefined;
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    removeEventListener("hashchange", this.#followAddress);
  }

  played(): void {
    const { walks, attempt } = this.#widget.game;
    const { date } = this.edition;
    if (this.#isFixed) return;
    const isHalfPlayed = !attempt.best && walks.hasMoved;
    // The address keeps an earlier day that came by link.
    const isKept = this.edition !== this.#linked || date === today(this.#isLocal);
    this.#stored(this.edition, (key) => {
      if (isHalfPlayed && isKept) localStorage.setItem(key, date);
      else if (!isHalfPlayed && localStorage.getItem(key) === date) localStorage.removeItem(key);
    });
  }

  /** The linked day, else a half-played one, else today. */
  #choose(): Edition {
    const linked = this.#linked;
    if (typeof linked === "object" && !isFuture(linked.date)) return linked;
    for (const series of this.#resumable) {
      const date = this.#stored(series, (key) => localStorage.getItem(key));
      if (date) return { ...series, date };
    }
    return { ...this.#series, date: today(this.#isLocal) };
  }

  #inWords(date: string): string {
    const lang = langOf(this.#widget.core.host);
    return longDate(date, lang ? orEnglish(lang) : undefined);
  }

  /** A jump to one of the host's own anchors changes nothing. */
  readonly #followAddress = (): void => {
    if (linkedEdition(this.#series) || (this.#linked && !location.hash)) this.#reload();
  };

  readonly #openToday = (): void => {
    if (linkedEdition(this.#series))
      history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
    for (const series of this.#resumable)
      this.#stored(series, (key) => localStorage.removeItem(key));
    this.#reload();
  };

  #stored<Result>(series: DailyName, use: (key: string) => Result): Result | undefined {
    const storageKey = this.#widget.core.host.getAttribute("storage-key");
    try {
      return storageKey ? use(dayKey(storageKey, series)) : undefined;
    } catch {
      // The attempt cannot be stored either, and the widget says so.
      return undefined;
    }
  }
}

export async function readDaily(widget: Widget, reload: () => void): Promise<Reading> {
  const series = new Daily(widget, reload);
  refuseFuture(series.edition.date);
  return { snapshot: pack(await dailyAsync(series.edition)), doubts: [], series };
}
