// A daily's panel: its card, its difficulty, the player's statistics, and the archive.

import { html } from "lit/html.js";
import { IN_OUR_DAYS, longDate, today } from "../../daily/calendar.ts";
import { DIFFICULTY_NAMES } from "../../daily/strings.ts";
import type { Finish } from "../../storage/attempt.ts";
import { iconButton } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import type { Edition } from "../documents.ts";
import { exportButton } from "../store/library-panel.ts";
import { choice } from "../ui/choices.ts";
import { adoptStyles } from "../ui/controls.ts";
import { cardView, figures } from "./card.ts";
import { resultsOn, statistics } from "./log.ts";
import styles from "./panel.css?inline";

const MARKS = { started: "…", finished: "✓", perfect: "★" };
const WEEK = ["M", "T", "W", "T", "F", "S", "S"];

adoptStyles(styles);

export interface Panel {
  edition: Edition;
  /** The best so far. */
  finish?: Finish;
  /** The archive's month, as `YYYY-MM`. */
  month: string;
  showMonth(month: string): void;
  open(change: Partial<Edition>): void;
}

/** A day of `month`, counting from 1, or of a month `after` it. */
function dayOf(month: string, day: number, after = 0): Date {
  const first = new Date(month);
  return new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + after, day));
}

function dayView({ edition, month, open }: Panel, day: number) {
  const date = dayOf(month, day).toISOString().slice(0, 10);
  const results = resultsOn(date);
  const best = (["perfect", "finished"] as const).find((it) => results.includes(it));
  const column = day === 1 ? `grid-column: ${dayOf(month, 1).getUTCDay() || WEEK.length}` : "";
  return html`
    <button
      class=${best ?? ""} .style=${column} ?disabled=${date > today(true)}
      aria-label="${longDate(date)}${results.length > 0 ? `: ${results.join(", ")}` : ""}"
      aria-current=${date === edition.date && edition.version === 2 ? "date" : "false"}
      @click=${() => open({ date, version: 2 })}
    >${day}<small .textContent=${results.map((result) => MARKS[result]).join("")}></small></button>`;
}

export function panelView(panel: Panel) {
  const { edition, finish, month, showMonth, open } = panel;
  const { finished, perfect, streak, longest } = statistics(today(true));
  const turn = (by: number) => () => {
    const wanted = dayOf(month, 1, by).toISOString().slice(0, 7);
    if (wanted >= "1970" && wanted <= today(true)) showMonth(wanted);
  };
  const title = dayOf(month, 1).toLocaleDateString(undefined, {
    month: "long",
    year: "numeric",
    ...IN_OUR_DAYS,
  });
  const days = Array.from({ length: dayOf(month, 0, 1).getUTCDate() }, (_, at) =>
    dayView(panel, at + 1),
  );
  return html`
    ${finish && cardView(edition, finish, open)}
    ${choice("The daily’s difficulty", DIFFICULTY_NAMES, edition.difficulty, (difficulty) => open({ difficulty }))}
    ${edition.version === 2 ? "" : html`<p class="note">This link is to the older series of dailies, which earns no streak. The archive opens the current one.</p>`}
    <details><summary>Archive and record</summary><div class="stack tight">
    ${figures("statistics", { Finished: finished, Perfect: perfect, Streak: streak, "Best streak": longest })}
    <div class="row months">
      <h3 class="grow" aria-live="polite" .textContent=${title}></h3>
      ${iconButton(icons.chevron, "Earlier month", turn(-1))}
      ${iconButton(icons.chevron, "Later month", turn(1))}
    </div>
    <div class="archive" role="group" aria-label="Archive">
      ${WEEK.map((letter) => html`<span aria-hidden="true">${letter}</span>`)}
      ${days}
    </div>
    <p class="note">Each mark is one of the day’s six puzzles: ★ perfect, ✓ finished, … started. Finish any daily on its day to keep the streak.</p>
    <div class="row">
      <p class="note grow">Your record is kept in this browser only.</p>
      ${exportButton()}
    </div></div></details>`;
}
