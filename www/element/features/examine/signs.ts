// The signs on marked cells. They are SVG over the canvas, and double as icons.

import { html, svg } from "lit/html.js";
import type { State } from "../../state/state.ts";
import { SIDE, tracing } from "../../view/tracing.ts";
import { isEmpty, own } from "./data.ts";

/** Strokes from the top left of a cell. None depends on its colour. */
const SIGNS = {
  through: "m12 1.5a10.5 10.5 0 1 0 .1 0z",
  avoid: "m3.5 3.5l17 17m0-17l-17 17",
  prefix: "m2 2h20v20h-20z",
  shared: "m2 7v-5h5m10 0h5v5m0 10v5h-5m-10 0h-5v-5",
  idle: "m3.8 17.5a2.8 2.8 0 1 0 .1 0zm-1.2 2.8h2.5",
};

export type Sign = keyof typeof SIGNS;

export function sign(name: Sign) {
  const box = name === "idle" ? "0 16.4 7.7 7.7" : "-2 -2 28 28";
  return html`<svg class="sign" viewBox=${box} aria-hidden="true"><path class=${name} d=${`M0 0${SIGNS[name]}`}/></svg>`;
}

export function overlay(state: State) {
  const { marks, review } = own(state);
  const shared = review && review.alternatives.paths.length > 1 ? review.shared : [];
  const signed = isEmpty(marks) ? { shared, idle: review?.idleMonsters ?? [] } : marks;
  const paths = Object.entries(signed).map(([name, cells]) => {
    const d = cells.map(([row, col]) => `M${col * SIDE} ${row * SIDE}${SIGNS[name as Sign]}`);
    return svg`<path class=${name} d=${d.join("")}/>`;
  });
  return tracing(state, "signs", paths);
}
