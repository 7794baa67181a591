// A slide's layers as SVG. No two differ by colour alone.

import { html, svg } from "lit/html.js";
import type { Frame } from "../../../wasm/solver.js";
import { SIDE } from "../../view/tracing.ts";
import { countOf, type Layers, type Slide } from "./slides.ts";

type Name = keyof Layers;

const WHOLE = "h24v24h-24z";
const HATCH = "m0 8l8-8m-8 16l16-16m-16 24l24-24m-16 24l16-16m-8 16l8-8";

/** What a cell with some value gets, from its top left. */
const SHAPES: Record<Exclude<Name, "barred">, (value: number) => string> = {
  reached: () => WHOLE,
  front: () => WHOLE,
  // A shade comes down from the top, so that the rooms that matter stay clear.
  unwanted: (value) => `h24v${((value * SIDE) / 255).toFixed(1)}h-24z`,
  useless: () => HATCH,
  cutOff: () => HATCH,
  needed: () => "m1.5 1.5h21v21h-21z",
};

function outline(name: Name, values: Uint8Array | Uint32Array, cols: number): string {
  const parts: string[] = [];
  const middle = (at: number) => [values[at + 1], values[at]].map((it = 0) => (it + 0.5) * SIDE);
  values.forEach((value, at) => {
    if (name === "barred") {
      if (at % 4 === 0) parts.push(`M${middle(at)}L${middle(at + 2)}`);
    } else if (value) {
      parts.push(`M${(at % cols) * SIDE} ${Math.floor(at / cols) * SIDE}${SHAPES[name](value)}`);
    }
  });
  return parts.join("");
}

/** The last one's is kept, since a large board's shapes are slow to make and panning renders often. */
let drawn: { slide: Slide; layers: { name: Name; count: number; shape: unknown }[] } | undefined;

/** The slide's layers that mark anything. */
export function drawingOf(slide: Slide, cols: number) {
  if (drawn?.slide !== slide) {
    const layers = (Object.entries(slide.layers()) as [Name, Uint8Array | Uint32Array][]).map(
      ([name, values]) => {
        const shape = svg`<path class=${name} d=${outline(name, values, cols)}/>`;
        return { name, count: countOf(values), shape };
      },
    );
    drawn = { slide, layers: layers.filter(({ count }) => count > 0) };
  }
  return drawn.layers;
}

/** A lesson's marks: where a flood has been, and the cell that the step is about. */
export function frameShapes({ deed, cell: [row, col], reached }: Frame) {
  const corner = (down = 0, across = 0) => `M${across * SIDE} ${down * SIDE}`;
  const cells = Array.from({ length: reached.length / 2 }, (_, at) =>
    corner(reached[2 * at], reached[2 * at + 1]),
  );
  const name = deed === "CannotBeat" ? "useless" : "needed";
  return [
    svg`<path class="reached" d=${cells.map((it) => it + WHOLE).join("")}/>`,
    deed && svg`<path class=${name} d=${corner(row, col) + SHAPES[name](1)}/>`,
  ];
}

/** One cell of a layer, for the key. */
export function swatch(name: Name) {
  const d = name === "barred" ? "M4 20L20 4" : `M0 0${SHAPES[name](160)}`;
  return html`<svg class="swatch" viewBox="0 0 24 24" aria-hidden="true"><path class=${name} d=${d}/></svg>`;
}
