// Why a dungeon's path ends where it does, or why a map's coins are missed.

import { html, nothing } from "lit/html.js";
import type { Cell } from "../../../base/cell.ts";
import { link } from "../../../ui/button.ts";
import { openFeature } from "../../state/activity.ts";
import { boardOf, countsTurns } from "../../state/board.ts";
import { moveCursor } from "../../state/cursor.ts";
import { toolName } from "../../state/feature.ts";
import { lengthOf } from "../../state/shown.ts";
import { type Draft, patch, type State, type World } from "../../state/state.ts";
import { ensure, isRunning } from "../../state/tasks.ts";
import type { Shown } from "../../state/values.ts";
import { on } from "../../view/send.ts";
import { blockedBy, cellName, reasonFor } from "../../words/say.ts";
import { stepList } from "./steps.ts";
import { say } from "./strings.ts";

type Solved = Extract<Shown, { kind: "solution" }>;

const MAX_LISTED_COINS = 20;
const CELLS_A_SLICE = 30_000;

/** A slice at a time. A map that one slice covers is explained as soon as it is solved. */
function findMissed(world: World): Solved["missed"] | Promise<Solved["missed"]> {
  const board = boardOf(world.state);
  const found = board.findMissed(CELLS_A_SLICE, MAX_LISTED_COINS);
  if (found && !found.done) return world.wait(0).then(() => findMissed(world));
  const blockers = (cell: Cell) => board.report(cell)?.blockers ?? [];
  return found && { count: found.count, coins: found.first.map((cell) => [cell, blockers(cell)]) };
}

export function explainMissed(state: Draft): void {
  const { kind, solution } = state.shown;
  if (kind !== "solution" || !solution || isRunning(state, "solve")) return;
  const done = (next: Draft, missed: Solved["missed"]) => patch(next, "shown", { missed });
  ensure(state, { name: "missed", owner: "shown", work: findMissed, done });
}

/** The status line explains the coin, so it is the board that must be in view. */
function pointOut(state: Draft, coin: Cell): void {
  moveCursor(state, coin);
  state.effects.push({ type: "focus", scrolls: true });
}

export function seeWhy(state: Draft): void {
  const [first] = (state.shown as Solved).missed?.coins ?? [];
  state.isDetailed = true;
  if (first) pointOut(state, first[0]);
}

function ending(state: State, isOptimal: boolean) {
  if (lengthOf(state) === 0)
    return html`<p>${say(state, isOptimal ? "stayOutside" : "stayOutsideUnproven")}</p>`;
  const board = boardOf(state);
  const open = (cell: Cell) =>
    say(state, isOptimal ? "open" : "openUnproven", { cell: cellName(state, cell) });
  const reasons = board
    .neighbours()
    .map(({ cell, refusal }) => (refusal ? reasonFor(state, refusal) : open(cell)));
  const items = (reasons.length ? reasons : [say(state, "noNeighbours")]).map(
    (it) => html`<li>${it}</li>`,
  );
  const cell = cellName(state, board.tally(lengthOf(state) - 1).cell);
  return html`<p><b>${say(state, "ending", { cell })}</b></p><ul>${items}</ul>`;
}

function missedCoins(state: State, { missed, solution }: Solved) {
  if (!missed) return nothing;
  const { count, coins } = missed;
  if (count === 0) return html`<p>${say(state, solution?.gold ? "allCoins" : "noCoins")}</p>`;
  const items = coins.map(
    ([cell, blockers]) =>
      html`<li>${link(cellName(state, cell), on(pointOut, cell))} ${blockedBy(state, blockers)}</li>`,
  );
  const rest = count > coins.length ? html`<p>${say(state, "missedMore")}</p>` : nothing;
  return html`<p><b>${say(state, "missed", { count })}</b></p><ul>${items}</ul>${rest}`;
}

function explanation(state: State) {
  const { shown, config } = state;
  if (shown.kind === "given" || shown.kind === "tool") return nothing;
  if (shown.kind !== "solution" || !shown.solution || isRunning(state, "solve"))
    return html`<p class="explanation empty">${say(state, "tipDetails")}</p>`;
  const reasons = countsTurns(state)
    ? missedCoins(state, shown)
    : ending(state, shown.solution.optimal);
  const think = html`<p class="aside">${link(toolName(state, "think"), on(openFeature, "think"))}</p>`;
  return html`<div class="explanation" part="explanation" tabindex="0">${reasons}</div>${config.mode === "play" ? nothing : think}`;
}

function toggle(state: Draft): void {
  state.isDetailed = !state.isDetailed;
}

export function details(state: State) {
  const { isDetailed, screen } = state;
  return html`
    <button type="button" class="disclose" aria-expanded=${!!isDetailed} @click=${on(toggle)}>${say(state, "details")}</button>
    ${isDetailed || screen.isWide ? html`<div class="details">${explanation(state)}${stepList(state)}</div>` : nothing}
  `;
}
