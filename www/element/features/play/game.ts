// A player's game: the walk, its undo history, and what it has earned. None of this has effects.

import type { Cell } from "../../../base/cell.ts";
import { hash } from "../../../base/hash.ts";
import { better, type Walk } from "../../../storage/attempt.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { countsTurns } from "../../state/board.ts";
import { activityData, type Outcome } from "../../state/feature.ts";
import { type Draft, patch, type State } from "../../state/state.ts";
import { isRunning } from "../../state/tasks.ts";
import type { Game } from "../../state/values.ts";

/** Any move goes back to walking. */
type Doing =
  | { kind?: undefined }
  /** The route to this distant cell is on show, and waits for a second tap. */
  | { kind: "planning"; cell: Cell }
  | { kind: "asking"; about: "reveal" | "finish" }
  | { kind: "reviewing"; outcome: Outcome };

interface Play {
  doing?: Doing;
  /** The optimum that the finished walk has been judged against. */
  best?: Packed;
  /** It was perfect, and has only just been earned. */
  isCheered?: boolean;
  /** The last cell that a drag has walked towards. */
  draggedTo?: Cell;
}

export const [own, amend] = activityData<Play>();

export const doingOf = (state: State): Doing => own(state).doing ?? {};

/** A draft cannot be played, and a stored attempt is read before the walk is shown. */
export const isUnderWay = (state: State): boolean => state.shown.kind === "walk";

export const gameOf = (state: State): Game => state.known.game as Game;

export function setGame(state: Draft, fields: Partial<Game>): void {
  patch(state, "known", { game: { ...gameOf(state), ...fields } });
}

export function takesMoves(state: State): boolean {
  return isUnderWay(state) && !gameOf(state).walk.finish && !isRunning(state, "finish");
}

export function opening({ facts: { start } }: State): Walk {
  return { path: start ? [start] : [] };
}

export function hasMoved(state: State): boolean {
  return gameOf(state).walk.path.length > opening(state).path.length;
}

export function canRestart(state: State): boolean {
  return hasMoved(state) || !!gameOf(state).walk.finish;
}

/** A hash of the path, by which hints are remembered. */
export function placeOf(state: State): string {
  return hash(`${gameOf(state).walk.path}`);
}

/** A finished walk that the current one has not equalled. */
export function betterWalk(state: State): Walk | undefined {
  const { walk, attempt } = gameOf(state);
  const best = better(walk, attempt.best, countsTurns(state));
  return best === walk ? undefined : best;
}

/** Gives up the current walk for another. */
export function restarted(state: State, next: Walk): Partial<Game> {
  const { walk, abandoned } = gameOf(state);
  return {
    walk: next,
    abandoned: canRestart(state) ? [...abandoned, walk] : abandoned,
    undone: [],
  };
}

/** With `keepsPath`, only the finish is taken back. */
export function undone(state: State, keepsPath: boolean): Partial<Game> | undefined {
  const { walk, abandoned, undone } = gameOf(state);
  const path = keepsPath || !hasMoved(state) ? walk.path : walk.path.slice(0, -1);
  const before = canRestart(state) ? { path } : abandoned.at(-1);
  const left = canRestart(state) ? abandoned : abandoned.slice(0, -1);
  return before && { walk: before, abandoned: left, undone: [...undone, walk] };
}

export function redone(state: State): Partial<Game> | undefined {
  const { walk, abandoned, undone } = gameOf(state);
  const next = undone.at(-1);
  const isRestart = !next?.finish && next?.path.length === opening(state).path.length;
  const left = isRestart ? [...abandoned, walk] : abandoned;
  return next && { walk: next, abandoned: left, undone: undone.slice(0, -1) };
}
