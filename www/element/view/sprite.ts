// The board's own drawings, as icons.

import { html, svg } from "lit/html.js";
import { boardPart } from "../../base/parts.ts";
import type { Sprite } from "../../wasm/board.js";

const pictures = new Map<Sprite, unknown>();

function draw(name: Sprite) {
  const strokes = boardPart.call((board) => board.artwork(name));
  const paths = strokes.map(({ ink, shade, path }) => {
    const tint = `${shade < 0 ? "#000" : "#fff"} ${Math.abs(shade)}%`;
    return svg`<path d=${path} .style=${`fill:color-mix(in srgb,var(--_${ink}),${tint})`}/>`;
  });
  return html`<svg class="sprite ${name}" viewBox="0 0 32 32" aria-hidden="true">${paths}</svg>`;
}

export function sprite(name: Sprite): unknown {
  if (!pictures.has(name)) pictures.set(name, draw(name));
  return pictures.get(name);
}
