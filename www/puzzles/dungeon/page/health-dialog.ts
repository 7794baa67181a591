// Lets an author see what each starting health is worth, and pick one.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import type { DungeonPuzzle } from "../../../api/index.ts";
import { openDialog } from "../../../page/ui/dialog.ts";
import { messageOf, toast } from "../../../page/ui/notices.ts";
import type { Workspace } from "../../../page/workspace.ts";
import { inputOf } from "../../../ui/button.ts";
import { chartView } from "./chart.ts";
import { defaultMaxHealth, healthsUpTo, type Point, sweep } from "./sweep.ts";

/** A quick pass draws the whole curve, and a longer one follows for the points it left unproven. */
const FIRST_TIME_LIMIT_MS = 400;

function summary({ hp, gold, bound, optimal, greedy }: Point): string {
  const best = optimal ? `${gold} gold, proven` : `${gold} gold found, at most ${bound}`;
  if (greedy === undefined) return `${hp} health: ${best}.`;
  const verdict = greedy < gold ? `falls ${gold - greedy} short` : "does as well";
  return `${hp} health: ${best}. Greedy play ${verdict}.`;
}

function tableView(points: Point[]) {
  const row = ({ hp, gold, bound, optimal, greedy }: Point) => html`
    <tr>
      <th scope="row" .textContent=${hp}></th><td .textContent=${gold}></td>
      <td .textContent=${optimal ? "proven" : `at most ${bound}`}></td>
      <td .textContent=${greedy ?? ""}></td>
    </tr>`;
  return html`
    <details>
      <summary>Figures</summary>
      <table class="figures">
        <thead><tr><th>Health</th><th>Best gold</th><th>Standing</th><th>Greedy</th></tr></thead>
        <tbody>${points.map(row)}</tbody>
      </table>
    </details>`;
}

/** A longer search starts afresh, so it keeps whatever the shorter one did better. */
function combine(earlier: Point | undefined, later: Point): Point {
  const gold = Math.max(later.gold, earlier?.gold ?? 0);
  const bound = Math.min(later.bound, earlier?.bound ?? Infinity);
  return { ...later, gold, bound, optimal: gold === bound };
}

export function open(workspace: Workspace, puzzle: DungeonPuzzle): void {
  const found = new Map<number, Point>();
  let maxHealth = defaultMaxHealth(puzzle);
  let healths = healthsUpTo(maxHealth, puzzle.hp);
  let chosen = nearest(puzzle.hp);
  /** It outlasts a range that is too small for it, as one is while being typed. */
  let picked = chosen;
  let timeLimitMs = FIRST_TIME_LIMIT_MS;
  let search = new AbortController();
  let remaining = 0;

  function nearest(hp: number): number {
    return healths.reduce((a, b) => (Math.abs(b - hp) < Math.abs(a - hp) ? b : a));
  }

  function choose(hp: number): void {
    chosen = picked = nearest(hp);
    dialog.update();
  }

  const searchUnproven = () => {
    search.abort();
    search = new AbortController();
    const open = healths.filter((hp) => !found.get(hp)?.optimal);
    remaining = open.length;
    const onPoint = (point: Point) => {
      found.set(point.hp, combine(found.get(point.hp), point));
      remaining--;
      if (remaining === 0 && timeLimitMs === FIRST_TIME_LIMIT_MS) searchLonger();
      else dialog.update();
    };
    const { signal } = search;
    sweep(puzzle, open, { timeLimitMs, signal, onPoint }).catch((error) => toast(messageOf(error)));
    dialog.update();
  };

  const searchLonger = () => {
    timeLimitMs *= 4;
    searchUnproven();
  };

  /** As it is typed, since on leaving the field a press of Use would already be under way. */
  const setRange = (event: Event) => {
    if (!inputOf(event).validity.valid) return;
    maxHealth = inputOf(event).valueAsNumber;
    chosen = Math.min(picked, maxHealth);
    healths = healthsUpTo(maxHealth, puzzle.hp, chosen);
    searchUnproven();
  };

  const apply = () => {
    workspace.change({ ...puzzle, hp: chosen });
    dialog.close();
  };

  function statusView(points: Point[]) {
    const unproven = points.filter(({ optimal }) => !optimal).length;
    if (remaining > 0)
      return html`<p class="note grow" .textContent=${`Searching: ${remaining} to go`}></p>`;
    if (unproven === 0) return html`<p class="note grow">Every point is proven.</p>`;
    return html`
      <p class="note grow">${unproven} unproven</p>
      <button @click=${searchLonger}>Search longer</button>`;
  }

  function view() {
    const points = healths.flatMap((hp) => found.get(hp) ?? []);
    const point = found.get(chosen);
    const reading = point ? summary(point) : `${chosen} health: searching.`;
    const width = Math.min(778, innerWidth - 58);
    const slide = (event: Event) => choose(healths[inputOf(event).valueAsNumber] ?? chosen);
    return html`
      <div>${chartView({ points, maxHealth, chosen, width, onPick: choose })}</div>
      <label class="field">
        <span .textContent=${reading}></span>
        <input
          type="range" aria-label="Starting health" aria-valuetext=${reading}
          max=${healths.length - 1} .value=${live(String(healths.indexOf(chosen)))} @input=${slide}
        />
      </label>
      <div class="row">
        <label class="row">
          Chart up to
          <input
            class="short" type="number" min="2" max=${Number.MAX_SAFE_INTEGER} required
            value=${maxHealth} @input=${setRange} @change=${(event: Event) => inputOf(event).reportValidity()}
          />
        </label>
        ${statusView(points)}
        <button class="primary" @click=${apply} .textContent=${`Use ${chosen} health`}></button>
      </div>
      ${tableView(points)}`;
  }

  const onClose = () => search.abort();
  const dialog = openDialog({ title: "Gold against health", size: "wide", view, onClose });
  searchUnproven();
}
