// SVG that lies on the board, and follows its panning and zooming.

import { html } from "lit/html.js";
import { boardOf } from "../state/board.ts";
import type { State } from "../state/state.ts";

/** Of a cell, in a tracing's own units. */
export const SIDE = 24;

export function tracing(state: State, className: string, shapes: unknown) {
  const { firstCell, shown } = boardOf(state).view();
  const box = [shown.x - firstCell.x, shown.y - firstCell.y, shown.w, shown.h];
  const viewBox = box.map((length) => (length * SIDE) / firstCell.w || 0).join(" ");
  const place = `left:${shown.x}px;top:${shown.y}px;width:${shown.w}px;height:${shown.h}px`;
  const style = `position:absolute;pointer-events:none;${place}`;
  return html`<svg class=${className} aria-hidden="true" viewBox=${viewBox} .style=${style}>${shapes}</svg>`;
}
