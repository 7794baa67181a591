// The side's panel for a daily: its difficulty, the player's statistics, and the archive.

import { html } from "lit/html.js";
import { longDate, today } from "../../daily/calendar.ts";
import { DIFFICULTY_NAMES } from "../../daily/strings.ts";
import { iconButton } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import type { Edition } from "../documents.ts";
import { exportButton } from "../store/library-panel.ts";
import { choice } from "../ui/choices.ts";
import { adoptStyles } from "../ui/controls.ts";
import { recordOf, statistics } from "./log.ts";
import styles from "./panel.css?inline";

const MARKS = { started: "…", finished: "✓", perfect: "★" };
const WEEK = ["M", "T", "W", "T", "F", "S", "S"];

adoptStyles(styles);

export interface Panel {
  edition: Edition;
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
  const result = recordOf({ ...edition, date, version: 2 })?.result;
  const column = day === 1 ? `grid-column: ${dayOf(month, 1).getUTCDay() || WEEK.length}` : "";
  return html`
    <button
      class=${result ?? ""} .style=${column} ?disabled=${date > today(true)}
      aria-label="${longDate(date)}${result ? `: ${result}` : ""}"
      aria-current=${date === edition.date && edition.version === 2 ? "date" : "false"}
      @click=${() => open({ date, version: 2 })}
    >${day}<small .textContent=${result ? MARKS[result] : ""}></small></button>`;
}

export function panelView(panel: Panel) {
  const { edition, month, showMonth, open } = panel;
  const { finished, perfect, streak, longest } = statistics(today(true));
  const figures = { Finished: finished, Perfect: perfect, Streak: streak, "Best streak": longest };
  const figure = ([name, count]: [string, number]) =>
    html`<div><dt>${name}</dt><dd .textContent=${`${count}`}></dd></div>`;
  const turn = (by: number) => () => {
    const wanted = dayOf(month, 1, by).toISOString().slice(0, 7);
    if (wanted >= "1970" && wanted <= today(true)) showMonth(wanted);
  };
  const title = dayOf(month, 1).toLocaleDateString(undefined, {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  const days = Array.from({ length: dayOf(month, 0, 1).getUTCDate() }, (_, at) =>
    dayView(panel, at + 1),
  );
  return html`
    <h2 .textContent=${`The daily ${edition.kind}`}></h2>
    ${choice("The daily’s difficulty", DIFFICULTY_NAMES, edition.difficulty, (difficulty) => open({ difficulty }))}
    ${edition.version === 2 ? "" : html`<p class="note">This link is to the older series of dailies, which earns no streak. Daily opens the current one.</p>`}
    <dl class="statistics">${Object.entries(figures).map(figure)}</dl>
    <div class="row months">
      <h3 class="grow" aria-live="polite" .textContent=${title}></h3>
      ${iconButton(icons.chevron, "Earlier month", turn(-1))}
      ${iconButton(icons.chevron, "Later month", turn(1))}
    </div>
    <div class="archive" role="group" aria-label="Archive">
      ${WEEK.map((letter) => html`<span aria-hidden="true">${letter}</span>`)}
      ${days}
    </div>
    <p class="note">★ perfect, ✓ finished, … started. Finish any daily on its day to keep the streak.</p>
    <div class="row">
      <p class="note grow">Your record is kept in this browser only.</p>
      ${exportButton()}
    </div>`;
}
