// Why a dungeon's path ends where it does, or why a map's coins are missed.

import { html, nothing } from "lit/html.js";
import type { Cell } from "../../../base/cell.ts";
import { link } from "../../../ui/button.ts";
import { boardOf, countsTurns } from "../../state/board.ts";
import { moveCursor } from "../../state/cursor.ts";
import { lengthOf, seek } from "../../state/shown.ts";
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
  if (!isSolved(state)) return;
  const done = (next: Draft, missed: Solved["missed"]) => patch(next, "shown", { missed });
  ensure(state, { name: "missed", owner: "shown", work: findMissed, done });
}

/** The status line explains the coin, so it is the board that must be in view. */
function pointOut(state: Draft, coin: Cell): void {
  moveCursor(state, coin);
  state.effects.push({ type: "focus", scrolls: true });
}

export function isSolved(state: State): boolean {
  return state.shown.kind === "solution" && !!state.shown.solution && !isRunning(state, "solve");
}

/** Shows the details, and on the board what they are about: a missed coin, or the last room. */
export function seeWhy(state: Draft): void {
  const [first] = (state.shown as Solved).missed?.coins ?? [];
  state.isDetailed = !state.isDetailed || state.screen.isWide;
  if (!state.isDetailed || !isSolved(state)) return;
  if (first) pointOut(state, first[0]);
  else if (!countsTurns(state)) seek(state, Infinity);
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
  const shown = state.shown as Solved;
  const reasons = countsTurns(state)
    ? missedCoins(state, shown)
    : ending(state, !!shown.solution?.optimal);
  return html`<div class="explanation" part="explanation" tabindex="0">${reasons}</div>`;
}

export function details(state: State) {
  const isWanted = state.isDetailed || state.screen.isWide;
  if (!isWanted || !(isSolved(state) || lengthOf(state) > 0)) return undefined;
  return html`<div class="details">${isSolved(state) ? explanation(state) : nothing}${stepList(state)}</div>`;
}

export function aside(state: State) {
  const isEmpty = state.screen.isWide && state.shown.kind === "none";
  return isEmpty ? html`<p class="empty">${say(state, "tipDetails")}</p>` : undefined;
}
