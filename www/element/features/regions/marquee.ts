// The selection's outline, and its picture while it is dragged. Both are DOM over the canvas.

import { html, nothing } from "lit/html.js";
import { mounted } from "../../../ui/mounted.ts";
import type { Area } from "../../../wasm/reader.js";
import { boardOf } from "../../state/board.ts";
import type { State } from "../../state/state.ts";
import { isMovable, own, selectionOf, targetArea } from "./selection.ts";

const box = (x: number, y: number, width: number, height: number) =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

/** Copies the board as it looks now, which costs the same however many cells are selected. */
function capture(picture: HTMLCanvasElement): void {
  const viewport = picture.closest(".viewport") as HTMLElement;
  const layers = viewport.querySelectorAll<HTMLCanvasElement>(":scope > canvas");
  const { width = 0, height = 0 } = layers[0] ?? {};
  const context = Object.assign(picture, { width, height }).getContext("2d");
  picture.style.width = `${viewport.clientWidth}px`;
  for (const layer of layers) if (layer.width > 0) context?.drawImage(layer, 0, 0);
}

/** Its outer box keeps the rest off the rulers. */
export function overlay(state: State) {
  if (!selectionOf(state)) return nothing;
  const { firstCell, shown } = boardOf(state).view();
  const { x, y, w: side } = firstCell;
  const boxOf = ({ top, left, rows, cols }: Area) =>
    box(x - shown.x + left * side, y - shown.y + top * side, cols * side, rows * side);
  const [area, landing] = [targetArea(state), own(state).drag?.landing];
  const shift = `left:${-x - area.left * side}px;top:${-y - area.top * side}px`;
  return html`<div class="marquee ${isMovable(state) ? "movable" : ""}" aria-hidden="true"
    .style=${box(shown.x, shown.y, shown.w, shown.h)}
  >
    ${landing && html`<div class="hole" .style=${boxOf(area)}></div>`}
    <div class="outline" .style=${boxOf(landing ?? area)}>
      ${landing && html`<canvas .style=${shift} ${mounted(capture)}></canvas>`}
    </div>
  </div>`;
}
