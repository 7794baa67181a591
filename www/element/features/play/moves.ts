// A player's moves. The referee says which are legal.

import { packPath } from "../../../api/path.ts";
import { type Cell, sameCell } from "../../../base/cell.ts";
import { type Attempt, better, type Walk } from "../../../storage/attempt.ts";
import type { Refusal } from "../../../wasm/board.js";
import { boardOf, contains, countsTurns, kindIn } from "../../state/board.ts";
import { refuse, tell, warn } from "../../state/message.ts";
import { seek, show } from "../../state/shown.ts";
import { type Draft, patch, type State } from "../../state/state.ts";
import { end, start } from "../../state/tasks.ts";
import type { Game } from "../../state/values.ts";
import { cellName, cellNames } from "../../words/say.ts";
import {
  amend,
  canRestart,
  doingOf,
  gameOf,
  hasMoved,
  isUnderWay,
  opening,
  redone,
  restarted,
  setGame,
  takesMoves,
  undone,
} from "./game.ts";
import { absorb, save, storedNow } from "./keeping.ts";
import { say } from "./strings.ts";

/** The hero is seen to walk a route of up to this many steps, and jumps a longer one. */
const LONGEST_GLIDE = 30;

const routeOf = (state: State) => ({ path: packPath(gameOf(state).walk.path, "path") });
const isTooFar = (refusal?: Refusal) =>
  refusal?.code === "not-near" || refusal?.code === "not-beside";

export const heroOf = (state: State): Cell | undefined => gameOf(state).walk.path.at(-1);

export function whyNotStep(state: State, cell: Cell): Refusal | undefined {
  return contains(state, cell) ? boardOf(state).whyNotStep(cell) : { code: "off-the-board", cell };
}

/** Puts the hero at the walk's end. A player who can see has the crosses on the board. */
function arrive(state: Draft, reach?: number): void {
  seek(state, Infinity, reach);
  const barred = state.playhead.tally?.barred;
  if (barred?.length)
    state.spoken += ` ${say(state, "barred", { cells: cellNames(state, barred) })}`;
}

export function showWalk(state: Draft): void {
  show(state, { kind: "walk", route: routeOf(state) });
  arrive(state);
}

/** Whatever was asked about the last walk is dropped. */
function change(state: Draft, fields: Partial<Game>): void {
  setGame(state, fields);
  amend(state, { doing: undefined, best: undefined, isCheered: false });
  end(state, "hint", "judge", "review", "finish");
  patch(state, "cursor", { cell: undefined });
  patch(state, "shown", { rival: undefined });
  state.message = undefined;
  save(state);
}

function jump(state: Draft, fields?: Partial<Game>): void {
  if (!fields) return;
  change(state, fields);
  showWalk(state);
}

/** Walks legal steps, as far as there is anything to gain. */
function walk(state: Draft, steps: Cell[]): void {
  const board = boardOf(state);
  const last = steps.findIndex((step) => board.push(step) || board.isOver());
  const path = [...gameOf(state).walk.path, ...(last < 0 ? steps : steps.slice(0, last + 1))];
  change(state, { walk: { path }, undone: [] });
  const route = routeOf(state);
  state.document?.holds(route);
  patch(state, "shown", { route });
  arrive(state, LONGEST_GLIDE);
  if (last < 0) return;
  if (board.whyNotStop()) warn(state, say(state, "stuck"));
  else finish(state);
}

/** Takes a step, or refuses it with its reason. */
export function move(state: Draft, cell: Cell): boolean {
  if (!takesMoves(state)) return false;
  const refusal = whyNotStep(state, cell);
  if (refusal) refuse(state, refusal);
  else walk(state, [cell]);
  return !refusal;
}

/** Steps to a cell, or walks to a distant one. Where turns count, the route is shown first. */
export function goTo(state: Draft, cell: Cell): void {
  if (!takesMoves(state) || !isTooFar(whyNotStep(state, cell))) return void move(state, cell);
  const [steps, doing] = [boardOf(state).routeTo(cell), doingOf(state)];
  const isAgreed = !countsTurns(state) || (doing.kind === "planning" && sameCell(cell, doing.cell));
  if (steps.length > 0 && isAgreed) return void walk(state, steps);
  const values = { cell: cellName(state, cell), turns: steps.length };
  amend(state, { doing: { kind: "planning", cell } });
  patch(state, "shown", { rival: packPath([heroOf(state), ...steps], "route") });
  if (steps.length > 0) tell(state, say(state, "routePlanned", values));
  else warn(state, say(state, "noRoute", values), cell);
}

/** Walks straight towards a dragged pointer. Where no cell is entered twice, dragging back steps back. */
export function dragTo(state: Draft, target: Cell): void {
  const isBack = takesMoves(state) && sameCell(target, gameOf(state).walk.path.at(-2));
  if (isBack && whyNotStep(state, target)) travel(state, true);
  for (let at = heroOf(state); at && !sameCell(at, target); at = heroOf(state)) {
    const [down, right] = [target[0] - at[0], target[1] - at[1]];
    const slant: Cell = [at[0] + Math.sign(down), at[1] + Math.sign(right)];
    const square: Cell = Math.abs(down) > Math.abs(right) ? [slant[0], at[1]] : [at[0], slant[1]];
    if (!move(state, kindIn(state).roams ? slant : square)) return;
  }
}

/** Undoes or redoes a step, a finish or a restart. */
export function travel(state: Draft, back: boolean): void {
  if (!isUnderWay(state)) return;
  const endedByChoice = !!gameOf(state).walk.finish && !boardOf(state).isOver();
  jump(state, back ? undone(state, endedByChoice) : redone(state));
}

function countTry(state: Draft): void {
  const { attempt } = gameOf(state);
  setGame(state, { attempt: { ...attempt, tries: (attempt.tries ?? 0) + 1 } });
}

/** Starts again, or returns to `from`. */
export function restart(state: Draft, from?: Walk): void {
  if (hasMoved(state) && !gameOf(state).walk.finish && !from?.finish) countTry(state);
  if (from || canRestart(state)) jump(state, restarted(state, from ?? opening(state)));
}

export function ask(state: Draft, about?: "reveal" | "finish"): void {
  amend(state, { doing: about && { kind: "asking", about } });
}

function record(state: Draft, stored?: Attempt): void {
  absorb(state, stored);
  countTry(state);
  const { walk, attempt } = gameOf(state);
  const { hints, revealed, tries } = attempt;
  const gold = state.playhead.tally?.gold ?? 0;
  const finished: Walk = {
    path: walk.path,
    finish: { gold, hints, revealed, tries, pending: true },
  };
  const best = better(attempt.best, finished, countsTurns(state));
  change(state, { walk: finished, undone: [], attempt: { ...attempt, best } });
}

/** Ends the walk, with all the help that any tab has had. Before any move it asks first. */
export function finish(state: Draft, isConfirmed = false): void {
  if (!takesMoves(state)) return;
  const refusal = boardOf(state).whyNotStop();
  if (refusal) refuse(state, refusal);
  else if (!hasMoved(state) && !isConfirmed) ask(state, "finish");
  else
    start(state, {
      name: "finish",
      owner: "activity",
      work: (it) => storedNow(it.state),
      done: record,
    });
}
