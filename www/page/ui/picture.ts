// A puzzle as the board draws it, for the gallery and previews.

import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import type { Puzzle } from "../../api/index.ts";
import { pack } from "../../api/snapshot.ts";
import { boardPart } from "../../base/parts.ts";
import type { GoldTrailElement } from "../../element/index.ts";
import { mounted } from "../../ui/mounted.ts";

function paint(canvas: HTMLCanvasElement, puzzle: Puzzle): void {
  const board = boardPart.call(({ Board }) => new Board(pack(puzzle)));
  board.colour((document.querySelector("gold-trail") as GoldTrailElement).colours);
  board.portrait(canvas);
  board.free();
}

export function picture(puzzle: Puzzle) {
  const canvas = html`<canvas class="picture" ${mounted((it: HTMLCanvasElement) => paint(it, puzzle))}></canvas>`;
  return guard([puzzle], () => keyed(puzzle, canvas));
}
