// Reads the board's colours from CSS, so that themes, variables and forced colours all reach the canvas.

import type { Ink } from "../../wasm/board.js";

/** Red is in the low byte and alpha in the high one. */
type Colours = Record<Ink, number>;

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

function colourOf(probe: Element): number {
  const [colour = ""] = /srgb[^)]*/.exec(getComputedStyle(probe).filter) ?? [];
  const parts = colour.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const bytes = Uint8ClampedArray.from([0, 1, 2, 3], (index) => 255 * Number(parts[index] ?? 1));
  return new DataView(bytes.buffer).getUint32(0, true);
}

export class Palette {
  /** One hidden element a colour. Each has a transition, whose end reports any change to it. */
  readonly probes = document.createElement("div");
  readonly #probeOf = new Map<Ink, Element>();
  #colours?: Colours;

  constructor(onChange: () => void) {
    this.probes.className = "probes";
    for (const ink of Object.keys(UNREAD) as Ink[]) {
      const probe = this.probes.appendChild(document.createElement("i"));
      // Mixing makes the computed value sRGB, in whatever notation the host wrote it.
      // A filter carries it, since extensions that darken a page rewrite every colour property.
      probe.style.filter = `drop-shadow(0 0 color-mix(in srgb, var(--_${ink}), var(--_${ink})))`;
      this.#probeOf.set(ink, probe);
    }
    this.probes.ontransitionend = (event) => {
      event.stopPropagation();
      this.forget();
      onChange();
    };
  }

  forget(): void {
    this.#colours = undefined;
  }

  get colours(): Colours {
    if (!this.#colours) {
      this.#colours = { ...UNREAD };
      for (const [ink, probe] of this.#probeOf) this.#colours[ink] = colourOf(probe);
    }
    return this.#colours;
  }
}
