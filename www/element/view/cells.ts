// The grid's own place in the viewport, with real controls on it for a touch screen reader.
//
// A pointer passes through them to the board, and a keyboard has the board's keys.

import { html } from "lit/html.js";
import type { Cell } from "../../base/cell.ts";
import { activityOf, piece } from "../state/activity.ts";
import { boardOf, contains } from "../state/board.ts";
import { ARROWS, cursorOf, moveCursor } from "../state/cursor.ts";
import { act, type CellControl } from "../state/feature.ts";
import { tap } from "../state/input.ts";
import type { State } from "../state/state.ts";
import { say, sighting } from "../words/say.ts";
import { on } from "./send.ts";

function around(state: State, [row, col]: Cell): Cell[] {
  const cells = Object.values(ARROWS).map(([down, right]): Cell => [row + down, col + right]);
  return cells.filter((cell) => contains(state, cell));
}

/** Until there is a cursor, one control puts it on the board. */
function cursorControls(state: State): CellControl[] {
  const at = cursorOf(state);
  const look = (cell: Cell) => ({ cell, key: "lookAt" as const, action: act(moveCursor, cell) });
  if (!state.cursor.cell) return [look(at)];
  return [{ cell: at, key: "pick", action: act(tap, at, false) }, ...around(state, at).map(look)];
}

/** Some screen readers press a control with a pointer of their own, which the board must not take too. */
const keep = (event: Event) => event.stopPropagation();

export function cells(state: State) {
  const board = boardOf(state);
  const { firstCell, shown } = board.view();
  const place = (x: number, y: number, w: number, h: number) =>
    `left:${x}px;top:${y}px;width:${w}px;height:${h}px`;
  const control = ({ cell, key, action }: CellControl) => {
    const { face } = board.report(cell) ?? {};
    const side = firstCell.w;
    const [x, y] = [firstCell.x - shown.x + cell[1] * side, firstCell.y - shown.y + cell[0] * side];
    const label = face && say(state, key, { what: sighting(state, { cell, face }) });
    return html`<button type="button" tabindex="-1" aria-label=${label} .style=${place(x, y, side, side)}
      @pointerdown=${keep} @click=${on(action)}></button>`;
  };
  const controls = [...(piece(state, "steps") ?? []), ...cursorControls(state)];
  return html`<div class="cells ${activityOf(state).draws?.(state) ? "drawing" : ""}"
    .style=${place(shown.x, shown.y, shown.w, shown.h)}>${controls.map(control)}</div>`;
}
