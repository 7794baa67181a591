// The card that a daily ends on: its number, tries and streak, the next day's, and another to play.

import { html, nothing } from "lit/html.js";
import type { Difficulty } from "../../api/index.ts";
import { numberOf, today, untilMidnight } from "../../daily/calendar.ts";
import { DIFFICULTY_NAMES } from "../../daily/strings.ts";
import type { DailyName } from "../../links/fragment.ts";
import type { Finish } from "../../storage/attempt.ts";
import { button } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import type { Edition } from "../documents.ts";
import { kindName } from "../puzzle-facts.ts";
import { kindsFrom } from "../puzzle-pages.ts";
import { recordOf, statistics } from "./log.ts";

const LEVELS = Object.keys(DIFFICULTY_NAMES) as Difficulty[];

export function figures(className: string, values: Record<string, string | number | undefined>) {
  const figure = ([name, value]: [string, unknown]) =>
    value === undefined
      ? nothing
      : html`<div><dt>${name}</dt><dd .textContent=${`${value}`}></dd></div>`;
  return html`<dl class="figures-row ${className}">${Object.entries(values).map(figure)}</dl>`;
}

/** The nearest that is unfinished: today's, harder before easier, and this kind first. Then earlier days'. */
function nextOf({ kind, difficulty }: Edition): Required<DailyName> {
  const at = LEVELS.indexOf(difficulty);
  const levels = [...LEVELS.slice(at), ...LEVELS.slice(0, at)];
  const kinds = kindsFrom(kind);
  for (const day = new Date(today(true)); ; day.setUTCDate(day.getUTCDate() - 1)) {
    const date = day.toISOString().slice(0, "YYYY-MM-DD".length);
    const names = kinds.flatMap((kind) =>
      levels.map((difficulty) => ({ kind, difficulty, date, version: 2 as const })),
    );
    const open = names.find((name) => (recordOf(name)?.result ?? "started") === "started");
    if (open) return open;
  }
}

export function cardView(
  edition: Edition,
  { tries }: Finish,
  open: (change: Partial<Edition>) => void,
) {
  const [next, { hours, minutes }] = [nextOf(edition), untilMidnight(true)];
  const number = numberOf(edition.date);
  const when = next.date === today(true) ? "" : ", from an earlier day";
  const label = `Play the ${next.difficulty} ${kindName(next.kind).toLowerCase()}${when}`;
  return html`<div class="card">
    ${figures("earned", {
      Daily: number && `#${number}`,
      [tries === 1 ? "Try" : "Tries"]: tries,
      Streak: statistics(today(true)).streak,
      "Next in": `${hours}h ${minutes}m`,
    })}
    ${button(label, () => open(next), { icon: icons.play })}
  </div>`;
}
