// A puzzle at one pixel a cell, for lists and previews.

import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Meaning, Puzzle } from "../../api/index.ts";
import { sizeOf } from "../puzzle-facts.ts";
import { pageOf } from "../puzzle-pages.ts";

const COLOURS: Record<Meaning, number[]> = {
  wall: [38, 47, 66],
  floor: [132, 145, 170],
  gold: [245, 184, 46],
  monster: [224, 68, 96],
  start: [63, 235, 222],
};

function paint(canvas: HTMLCanvasElement, puzzle: Puzzle, maxSide: number): void {
  const { rows, cols } = sizeOf(puzzle);
  const { meaningAt } = pageOf(puzzle.kind);
  const stride = Math.ceil(Math.max(rows, cols) / maxSide);
  canvas.width = Math.ceil(cols / stride);
  canvas.height = Math.ceil(rows / stride);
  const image = new ImageData(canvas.width, canvas.height);
  image.data.fill(255);
  for (let row = 0, at = 0; row < rows; row += stride) {
    for (let col = 0; col < cols; col += stride, at += 4) {
      image.data.set(COLOURS[meaningAt(puzzle, row, col)], at);
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Puzzles with more than `maxSide` rows or columns are sampled. */
export function thumbnail(puzzle: Puzzle, maxSide: number) {
  const attach = (canvas?: Element) =>
    canvas && paint(canvas as HTMLCanvasElement, puzzle, maxSide);
  return guard([puzzle], () => html`<canvas class="thumbnail" ${ref(attach)}></canvas>`);
}
