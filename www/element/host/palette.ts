// Reads the board's colours from CSS, so that themes, variables and forced colours all reach the canvas.

import { schemeOn } from "../../base/colour.ts";
import type { Ink } from "../../wasm/board.js";

/** Red is in the low byte and alpha in the high one. */
export type Colours = Record<Ink, number>;

const UNREAD: Colours = {
  board: 0,
  floor: 0,
  grid: 0,
  wall: 0,
  gold: 0,
  monster: 0,
  danger: 0,
  path: 0,
  hero: 0,
  text: 0,
  muted: 0,
};

function probeFor(colour: string): HTMLElement {
  const probe = document.createElement("i");
  // Mixing makes the computed value sRGB, in whatever notation the host wrote it.
  // A filter carries it, since extensions that darken a page rewrite every colour property.
  probe.style.filter = `drop-shadow(0 0 color-mix(in srgb, ${colour}, ${colour}))`;
  return probe;
}

/** Red, green, blue and alpha. */
function bytesOf(probe: Element): Uint8ClampedArray | undefined {
  const parts = /srgb[^)]*/.exec(getComputedStyle(probe).filter)?.[0].match(/-?[\d.]+(e-?\d+)?/g);
  return parts
    ? Uint8ClampedArray.from([0, 1, 2, 3], (at) => 255 * Number(parts[at] ?? 1))
    : undefined;
}

export class Palette {
  /** One hidden element a colour. Each has a transition, whose end reports any change to it. */
  readonly probes = document.createElement("div");
  /** For the host's own surface. It stands before the root, whose colour scheme it decides. */
  readonly surface = probeFor("var(--goldtrail-surface, transparent)");
  readonly #probeOf = new Map<Ink, Element>();
  #colours?: Colours;

  constructor(onChange: () => void) {
    this.probes.className = "probes";
    this.surface.className = "surface";
    for (const ink of Object.keys(UNREAD) as Ink[])
      this.#probeOf.set(ink, this.probes.appendChild(probeFor(`var(--_${ink})`)));
    this.probes.ontransitionend = this.surface.ontransitionend = (event) => {
      event.stopPropagation();
      this.followSurface();
      this.forget();
      onChange();
    };
  }

  /** Makes the colours that the host has not set suit its surface, unless that is mostly clear. */
  followSurface(): void {
    const bytes = bytesOf(this.surface);
    this.surface.dataset.scheme = bytes && (bytes[3] ?? 0) > 127 ? schemeOn(bytes) : "";
  }

  forget(): void {
    this.#colours = undefined;
  }

  get colours(): Colours {
    if (!this.#colours) {
      this.#colours = { ...UNREAD };
      this.followSurface();
      for (const [ink, probe] of this.#probeOf) {
        const bytes = bytesOf(probe);
        if (bytes) this.#colours[ink] = new DataView(bytes.buffer).getUint32(0, true);
      }
    }
    return this.#colours;
  }
}
