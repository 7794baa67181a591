// Reads the board's colours from CSS, so that themes, variables and forced colours all reach the canvas.

/** In the order of Rust's `Ink`. */
export const INKS = "board floor grid wall gold monster danger path hero text muted".split(" ");

export class Palette {
  /** One hidden element a colour. Each has a transition, whose end reports any change to it. */
  readonly probes = document.createElement("div");
  #colours?: Uint32Array;

  constructor(onChange: () => void) {
    this.probes.className = "probes";
    for (const ink of INKS) {
      // Mixing makes the computed value sRGB, in whatever notation the host wrote it.
      const colour = `color-mix(in srgb, var(--_${ink}), var(--_${ink}))`;
      this.probes.appendChild(document.createElement("i")).style.color = colour;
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

  /** Red in the low byte and alpha in the high one. */
  get colours(): Uint32Array {
    this.#colours ??= Uint32Array.from(this.probes.children, (probe) => {
      const parts = getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
      const bytes = Uint8ClampedArray.from(
        [0, 1, 2, 3],
        (index) => 255 * Number(parts[index] ?? 1),
      );
      return new DataView(bytes.buffer).getUint32(0, true);
    });
    return this.#colours;
  }
}
