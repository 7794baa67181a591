// The legal steps, as controls for a screen reader.

import type { Cell } from "../../../base/cell.ts";
import { boardOf } from "../../state/board.ts";
import { act, type CellControl } from "../../state/feature.ts";
import type { State } from "../../state/state.ts";
import { takesMoves } from "./game.ts";
import { heroOf, move } from "./moves.ts";

/** A larger board has too many ways in to list. Its cursor reaches each. */
const MOST_CELLS_LISTED = 20 * 20;

function candidates(state: State): Cell[] {
  const [board, hero, { rows, cols }] = [boardOf(state), heroOf(state), state.facts];
  if (hero)
    return [...board.neighbours().map(({ cell }) => cell), ...(board.report(hero)?.exits ?? [])];
  const length = rows * cols <= MOST_CELLS_LISTED ? rows * cols : 0;
  return Array.from({ length }, (_, at) => [Math.floor(at / cols), at % cols]);
}

export function steps(state: State): CellControl[] | undefined {
  if (!takesMoves(state)) return undefined;
  return candidates(state)
    .filter((cell) => !boardOf(state).whyNotStep(cell))
    .map((cell) => ({ cell, key: "stepTo", action: act(move, cell) }));
}
