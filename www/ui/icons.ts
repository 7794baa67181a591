// The icons that have more than one use. Each is some strokes in a square of side 24.

import { html } from "lit/html.js";

/** A `solid` one is filled too, and one that `points` turns round where text runs from the right. */
/* @__NO_SIDE_EFFECTS__ */
export function icon(path: string, style = "") {
  return html`<svg class="icon ${style}" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}/></svg>`;
}

export const calendar = icon("M5 6h14v14H5zM5 10.5h14M9 3.5v4M15 3.5v4");
export const chart = icon("M4 4v16h16M7.5 16h3v-4.5H15V7h5");
export const chevron = icon("m7 10 5 5 5-5");
export const close = icon("m6.5 6.5 11 11m0-11-11 11");
export const code = icon("m8.5 7-5 5 5 5m7-10 5 5-5 5");
export const copy = icon("M9 9h11v11H9zM5 15H4V4h11v1");
export const dice = icon("M4.5 4.5h15v15h-15zM9 9v.1m6 0V9m0 6v.1m-6 0V15");
export const download = icon("M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14");
export const erase = icon("M9 20h11M13.5 4.5l6 6L10 20H7l-3.5-3.5v-2zM8 10l6 6");
export const eye = icon("M2.5 12q9.5-13 19 0-9.5 13-19 0M12 10a2 2 0 1 0 .1 0");
export const fill = icon("M8 3l9 9-7 7-7-7 7-7M4 13h12M20 15q-3.5 5 0 5t0-5");
export const folder = icon("M3.5 5.5h6l2 2.5h9v11h-17z");
export const heart = icon("M12 20C-3 10 7 0 12 8c5-8 15 2 0 12", "solid heart");
export const hint = icon(
  "M9.5 21h5M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5z",
);
export const minus = icon("M6 12h12");
export const more = icon("M4.5 12h1M11.5 12h1M18.5 12h1M5 11.5v1M12 11.5v1M19 11.5v1");
export const next = icon("M9 6l6 6-6 6", "points");
export const pencil = icon("M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4");
export const play = icon("M8 5l11 7-11 7z", "solid");
export const plus = icon("M12 6v12M6 12h12");
export const previous = icon("M15 6l-6 6 6 6", "points");
export const print = icon("M7 9V4h10v5M7 16H4V9h16v7h-3M7 13h10v7H7z");
export const rectangle = icon("M4 6h16v12H4z");
export const redo = icon("M15 5l5 5-5 5M20 10H9.5a4.75 4.75 0 0 0 0 9.5H12", "points");
export const share = icon("M12 15V3.5m-4 4 4-4 4 4M5 12v8h14v-8");
export const spark = icon("M11 4q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8M19 3v4M17 5h4", "solid");
export const stairs = icon("M4 18h5v-6h6V6h5", "stairs");
export const stop = icon("M7 7h10v10H7z", "solid");
export const tick = icon("M5 12.5l4.5 4.5L19 7.5");
export const trash = icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
export const undo = icon("M9 5L4 10l5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H12", "points");
