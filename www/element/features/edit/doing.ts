// What the author is in the middle of.

import type { Cell } from "../../../base/cell.ts";
import { kindIn } from "../../state/board.ts";
import { activityData } from "../../state/feature.ts";
import type { Draft, State } from "../../state/state.ts";

export const MAX_AMOUNT = 1_000_000;

type Doing =
  | { kind?: undefined }
  /** `click` is its cell, for as long as it may be only a click. */
  | { kind: "stroke"; revision: number; click?: Cell; wasPicked?: boolean }
  /** A click has painted this one room. If typing follows, the click only meant to pick it. */
  | { kind: "picked"; cell: Cell }
  /** `text` is such as "12/3". An amount that it leaves out stays as it was. */
  | { kind: "typing"; cell: Cell; text: string }
  /** A finger has asked why this coin is missed, so another tap on it paints. */
  | { kind: "asked"; cell: Cell };

const [own, amend] = activityData<{ doing?: Doing }>();

export const doingOf = (state: State): Doing => own(state).doing ?? {};

export const setDoing = (state: Draft, doing?: Doing): void => amend(state, { doing });

/** The brushes that put down a number. */
export function amountsOf(state: State) {
  return kindIn(state).brushes.filter(({ amount }) => amount);
}

/** The room whose values the amount fields show in place of the brush's. */
export function selectedRoom(state: State): Cell | undefined {
  const isSelecting = state.activity.name === "edit" && state.pen.tool === "select";
  return isSelecting && amountsOf(state).length > 0 ? state.cursor.cell : undefined;
}
