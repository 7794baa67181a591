// A player's keys and pointer.

import { type Cell, sameCell } from "../../../base/cell.ts";
import { kindIn } from "../../state/board.ts";
import { ARROWS, cursorOf, type Offset, point } from "../../state/cursor.ts";
import { type Activity, act, type Key } from "../../state/feature.ts";
import type { Action, State } from "../../state/state.ts";
import { amend, doingOf, isUnderWay, own, takesMoves } from "./game.ts";
import { ask, dragTo, finish, goTo, heroOf, move, restart, travel, whyNotStep } from "./moves.ts";
import { hint } from "./optimum.ts";

/** The cells around the hero, in reading order. */
const VI_KEYS = ["y", "k", "u", "h", "", "l", "b", "j", "n"];
/** A drag must come this near a cell's middle, so that a diagonal does not clip its neighbours. */
const WALK_RADIUS = 0.45;

function around(index: number): Offset | undefined {
  return index < 0 ? undefined : [Math.floor(index / 3) - 1, (index % 3) - 1];
}

/** A step by where its key lies on a US keyboard: around S, or around 5 on the number pad. */
function compass(code = ""): Offset | undefined {
  if (code === "KeyS") return [1, 0];
  const [, letter, digit] = code.match(/^Key(.)$|^Numpad(\d)$/) ?? [];
  return around(letter ? "QWEA-DZXC".indexOf(letter) : "7894 6123".indexOf(digit ?? "?"));
}

/** A command goes by its letter. A step goes by its key's place, or failing that by its letter. */
function key(state: State, { name, code, isShifted, isCommand }: Key): Action | undefined {
  if (isCommand || !isUnderWay(state)) return undefined;
  const commands: Record<string, Action | undefined> = {
    enter: act(goTo, cursorOf(state)),
    " ": act(goTo, cursorOf(state)),
    backspace: act(travel, !isShifted),
    escape: doingOf(state).kind === "asking" ? act(ask) : undefined,
    h: isShifted ? hint : undefined,
    f: act(finish),
    r: act(restart),
  };
  const at = heroOf(state);
  const offset =
    ARROWS[name] ??
    compass(code) ??
    around(VI_KEYS.indexOf(name)) ??
    compass(`Key${name.toUpperCase()}`);
  if (commands[name] || !offset || !at || !takesMoves(state) || isShifted) return commands[name];
  return act(move, [at[0] + offset[0], at[1] + offset[1]] as Cell);
}

export const input: Activity = {
  key,
  hearsButtons: true,
  travel,
  grips(state, cell) {
    if (!takesMoves(state)) return undefined;
    if (sameCell(cell, heroOf(state))) return "at once";
    return whyNotStep(state, cell) ? undefined : "unless swiped";
  },
  press(state, cell) {
    amend(state, { draggedTo: cell });
    if (takesMoves(state) && !sameCell(cell, heroOf(state))) move(state, cell);
  },
  drag(state, trail) {
    for (const { cell, isOnBoard, offCentre } of trail) {
      const isAimed = isOnBoard && (!kindIn(state).roams || offCentre < WALK_RADIUS);
      if (!isAimed || !takesMoves(state) || sameCell(cell, own(state).draggedTo)) continue;
      amend(state, { draggedTo: cell });
      dragTo(state, cell);
    }
  },
  tap: (state, cell) => (takesMoves(state) ? goTo : point)(state, cell),
};
