// The daily as the element's source: which day it shows, and what happens when that day ends.

import { html } from "lit/html.js";
import { pack } from "../../api/snapshot.ts";
import {
  isFuture,
  longDate,
  numberOf,
  today,
  untilMidnight,
  watchClock,
} from "../../daily/calendar.ts";
import { type Edition, labelOf, puzzleOf } from "../../daily/edition.ts";
import { english } from "../../daily/strings.ts";
import { type DailyName, dailyFragment, readFragment } from "../../links/fragment.ts";
import { fragmentBegins } from "../../links/host.ts";
import { local } from "../../storage/area.ts";
import { link } from "../../ui/button.ts";
import { type Reading, reload } from "../state/opening.ts";
import type { Draft, Series, State, World } from "../state/state.ts";
import { on } from "../view/send.ts";
import { orEnglish } from "../words/grammar.ts";
import { sentences, speakerOf } from "../words/say.ts";

export { english };

const say = speakerOf(english);

const localeOf = ({ lang }: State) => (lang ? orEnglish(lang) : undefined);

/** Where the date of a half-played daily is stored. It may never change. */
function dayKey(storageKey: string, { kind, difficulty, version }: DailyName): string {
  const level = difficulty === "medium" ? "" : `&difficulty=${difficulty}`;
  return `goldtrail-day:${storageKey}:daily=${kind}${level}${version === 1 ? "" : `&generator=${version}`}`;
}

/** The day of `asked` that the host's address asks for, as a copied result's link does. */
function linkedEdition({ kind, difficulty }: DailyName): Edition | "damaged" | undefined {
  if (!fragmentBegins("generator=") && !location.hash.startsWith("#daily=")) return undefined;
  const found = readFragment(location.hash.slice(1));
  if (!found || !("daily" in found)) return "damaged";
  const { daily } = found;
  const isOurs = daily.date && daily.kind === kind && daily.difficulty === difficulty;
  return isOurs ? (daily as Edition) : undefined;
}

function seriesOf(edition: Edition): Series {
  return {
    fragment: dailyFragment(edition),
    label: (state) => labelOf(edition, (key, values) => say(state, key, values), localeOf(state)),
  };
}

/** A daily whose date the host leaves open is the linked day, else a half-played one, else today. */
function rolling(asked: DailyName, isLocal: boolean, resumable: DailyName[], storageKey?: string) {
  const linked = linkedEdition(asked);
  const keyOf = (name: DailyName) => dayKey(storageKey ?? "", name);
  const candidates = [
    ...(typeof linked === "object" && !isFuture(linked.date) ? [linked] : []),
    ...resumable.map((name) => ({ ...name, date: storageKey && local.get(keyOf(name)) })),
    { ...asked, date: today(isLocal) },
  ];
  const edition = candidates.find(({ date }) => date) as Edition;
  const { date, version } = edition;

  function openToday(state: Draft): void {
    const write = () => {
      if (linkedEdition(asked))
        history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
      for (const name of resumable) local.remove(keyOf(name));
    };
    state.effects.push({ type: "store", write });
    reload(state);
  }

  const series: Series = {
    ...seriesOf(edition),
    view(state) {
      if (linked === "damaged") return html`<p class="warning">${say(state, "linkDamaged")}</p>`;
      if (linked && isFuture(linked.date))
        return say(state, "errorFutureDate", { date: longDate(linked.date, localeOf(state)) });
      const isOld = date < today(isLocal) || version !== asked.version;
      return isOld ? link(say(state, "dailyReady"), on(openToday)) : undefined;
    },
    watch(world) {
      const { signal, send } = world;
      watchClock(
        isLocal,
        (isNewDay) => (isNewDay || world.state.known.game?.walk.finish) && send(() => {}),
        signal,
      );
      // A jump to one of the host's own anchors changes nothing.
      const follow = () => (linkedEdition(asked) || (linked && !location.hash)) && send(reload);
      addEventListener("hashchange", follow, { signal });
    },
    ending(state) {
      const number = numberOf(date);
      return sentences(
        number && say(state, "dailyNumber", { number }),
        date === today(isLocal) && say(state, "dailyNext", untilMidnight(isLocal)),
      );
    },
    played(isHalfPlayed) {
      const key = keyOf(edition);
      // The address keeps an earlier day that came by link.
      const isKept = edition !== linked || date === today(isLocal);
      if (storageKey && isHalfPlayed && isKept) local.offer(key, date);
      else if (!isHalfPlayed && local.get(key) === date) local.remove(key);
    },
  };
  return { edition, series };
}

export async function read({ host, state }: World): Promise<Reading> {
  const word = (name: string) => host.getAttribute(name)?.trim().toLowerCase();
  const [date, generator] = [word("date"), word("generator")];
  const [kind, difficulty] = [word("daily"), word("difficulty") ?? "medium"];
  const asked = { kind, difficulty, version: Number(generator || 2) } as DailyName;
  // The default generator was once 1, and a half-played puzzle of that may be waiting.
  const resumable = generator ? [asked] : [asked, { ...asked, version: 1 as const }];
  const { edition, series = seriesOf(edition) } =
    date && date !== "local"
      ? { edition: { ...asked, date }, series: undefined }
      : rolling(asked, !!date, resumable, state.config.storageKey);
  return { snapshot: pack(await puzzleOf(edition)), series };
}
