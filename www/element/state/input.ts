// Keys and pointers, handed to the activity. What it does not take only looks around.

import type { Cell } from "../../base/cell.ts";
import { activityOf, aimOf, openFeature, rest } from "./activity.ts";
import { boardOf } from "./board.ts";
import { cursorOf, moveCursor, point, targetOf } from "./cursor.ts";
import { act, type Key } from "./feature.ts";
import { dropWarning } from "./message.ts";
import { toggleSolving } from "./solving.ts";
import { type Action, type Draft, patch, type State } from "./state.ts";

export const ZOOM_STEP = 1.5;

const ZOOMS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, o: 0 };

/** About a point of the canvas, or about the middle. A factor of 0 fits the whole grid. */
export function zoom(state: Draft, factor: number, pivot?: [x: number, y: number]): void {
  const board = boardOf(state);
  const { x, y, w, h } = board.view().shown;
  board.zoom(factor, ...(pivot ?? [x + w / 2, y + h / 2]));
}

export function pan(state: Draft, right: number, down: number): void {
  boardOf(state).pan(right, down);
}

function lookingAction(state: State, { name, isCommand }: Key): Action | undefined {
  if (isCommand) return name === "enter" && aimOf(state) !== "play" ? toggleSolving : undefined;
  if (name === "?") return act(openFeature, "shortcuts");
  const [target, factor] = [targetOf(state, name), ZOOMS[name]];
  if (target) return act(moveCursor, target);
  if (factor === undefined) return undefined;
  return (next) => {
    zoom(next, factor);
    boardOf(next).reveal(cursorOf(next));
  };
}

/** What a key would do, if anything. */
export function actionFor(state: State, key: Key): Action | undefined {
  return activityOf(state).key?.(state, key) ?? lookingAction(state, key);
}

export function pressKey(state: Draft, key: Key): void {
  actionFor(state, key)?.(state);
}

export function tap(state: Draft, cell: Cell, isTouch: boolean): void {
  const activity = activityOf(state);
  if (activity.tap) activity.tap(state, cell, isTouch);
  else if (activity.draws?.(state)) {
    activity.press?.(state, cell, {});
    activity.release?.(state);
  } else point(state, cell);
}

export function hover(state: Draft, cell?: Cell, isPressed = false): void {
  const isHeard = !!cell && !activityOf(state).ignoresHover?.(state);
  if (isHeard && !isPressed) dropWarning(state);
  patch(state, "cursor", {
    hover: isHeard ? cell : undefined,
    isPointing: !state.message?.isWarning,
  });
}

/** The keyboard has come to the board. A player's hero, or a selection, shows the place already. */
export function focusBoard(state: Draft, isSpoken: boolean): void {
  const { shown, playhead, cursor } = state;
  if (cursor.anchor || (shown.kind === "walk" && playhead.tally)) return;
  if (isSpoken) point(state, cursorOf(state));
  else patch(state, "cursor", { cell: cursorOf(state), isHidden: false });
}

export function blurBoard(state: Draft): void {
  rest(state);
  if (!activityOf(state).ignoresHover?.(state)) patch(state, "cursor", { isHidden: true });
}
