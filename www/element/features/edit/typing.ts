// Typing a room's amounts on the board, as in a spreadsheet. A whole entry is one stroke.

import { type Cell, sameCell } from "../../../base/cell.ts";
import { rest } from "../../state/activity.ts";
import { boardOf } from "../../state/board.ts";
import { alter, conclude, notePlace } from "../../state/changes.ts";
import { cursorOf, moveCursor, point } from "../../state/cursor.ts";
import { act, type Key } from "../../state/feature.ts";
import { warn } from "../../state/message.ts";
import type { Action, Draft, State } from "../../state/state.ts";
import { amountsOf, doingOf, MAX_AMOUNT, setDoing } from "./doing.ts";
import { say } from "./strings.ts";

/** Nothing, digits, or digits in thousands. */
const AMOUNT = /^(\d*|\d{1,3}(,\d{3})+)$/;
const UNFINISHED_THOUSAND = /,\d{0,2}$/;

/** Each amount's digits, unless one of them is no whole number. */
function read(text: string): string[] | undefined {
  const amounts = text.split("/");
  return amounts.every((it) => AMOUNT.test(it))
    ? amounts.map((it) => it.replaceAll(",", ""))
    : undefined;
}

function refuse(state: Draft, cell: Cell): void {
  warn(state, say(state, "badNumber", { min: 0, max: MAX_AMOUNT }), cell);
}

/** The room shows `text` in place of what was typed before, or is as it was if that is no number. */
function write(state: Draft, cell: Cell, text: string): void {
  const doing = doingOf(state);
  const amounts = read(text);
  if (amounts?.some((digits) => Number(digits) > MAX_AMOUNT)) return void refuse(state, cell);
  const takesBackClick = doing.kind === "picked" && sameCell(doing.cell, cell);
  if (doing.kind !== "typing") rest(state);
  const revision = boardOf(state).revision();
  if (takesBackClick) alter(state, (board) => board.retract());
  point(state, cell);
  notePlace(state);
  alter(state, (board) => {
    board.abort();
    for (const [index, { brush }] of amountsOf(state).entries())
      if (amounts?.[index]) board.dab(brush, Number(amounts[index]), cell);
  });
  setDoing(state, text ? { kind: "typing", cell, text } : undefined);
  conclude(state, boardOf(state).revision() !== revision);
  point(state, cell);
  if (!amounts && !UNFINISHED_THOUSAND.test(text)) refuse(state, cell);
}

/** Each key has been made known already, so this only closes the step of history. */
export function endTyping(state: Draft): void {
  const doing = doingOf(state);
  if (doing.kind !== "typing") return;
  boardOf(state).commit();
  if (!read(doing.text)) refuse(state, doing.cell);
}

/** The next cell down the columns or along the rows, or with -1 the one before. */
function nextCell(
  { facts: { rows, cols } }: State,
  [row, col]: Cell,
  isDown: boolean,
  by: number,
): Cell {
  const at = ((isDown ? col * rows + row : row * cols + col) + by + rows * cols) % (rows * cols);
  return isDown ? [at % rows, Math.floor(at / rows)] : [Math.floor(at / cols), at % cols];
}

export function typingAction(state: State, { name, isShifted }: Key): Action | undefined {
  const doing = doingOf(state);
  const { length } = amountsOf(state);
  if (doing.kind !== "typing")
    return length > 0 && /^[\d/]$/.test(name) ? act(write, cursorOf(state), name) : undefined;
  const { cell, text } = doing;
  if (/^[\d/,.]$/.test(name))
    return act(write, cell, (text + name).split("/").length > length ? text : text + name);
  if (name === "backspace") return act(write, cell, text.slice(0, -1));
  if (name === "escape") return act(write, cell, "");
  if (name !== "enter" && name !== " ") return undefined;
  return (next) => {
    rest(next);
    if (read(text)) moveCursor(next, nextCell(next, cell, name === "enter", isShifted ? -1 : 1));
  };
}
