// A puzzle as a vector figure.

import { readerPart } from "../base/parts.ts";
import { wrongValue } from "../base/refusals.ts";
import { readChoice, readOptions } from "./arguments.ts";
import { packPath } from "./path.ts";
import { pack } from "./snapshot.ts";
import type { Cell, Puzzle, Theme } from "./types.ts";

export interface FigureOptions {
  /** The path to draw. An illegal one ends at its first bad step, which is ringed. */
  path?: readonly Readonly<Cell>[] | null;
  /** The index into the path at which the hero stands: the last by default. */
  step?: number;
  theme?: Theme;
}

export interface SvgOptions extends FigureOptions {
  /** Rings a map's coins that cannot be had, and counts those that can. A draft is refused. */
  lost?: boolean;
}

const THEMES: Record<Theme, true> = { light: true, dark: true, print: true };

/** @internal */
export function readTheme(theme: unknown): Theme {
  return readChoice("theme", THEMES, theme);
}

/** @internal Like `seek`, a figure takes the nearest step that there is. */
export function readStep(step: unknown = Infinity): number {
  if (typeof step === "number" && !Number.isNaN(step)) return Math.floor(step);
  throw wrongValue("not-a-number", step, { name: "step" });
}

/** An SVG document of the puzzle, with its caption, its health and a key. A draft can have no path. */
export function toSvg(puzzle: Puzzle, options?: SvgOptions): string {
  const given = readOptions(options, ["path", "step", "theme", "lost"]);
  const { path, step, theme = "light", lost = false } = given;
  if (typeof lost !== "boolean") {
    throw wrongValue("not-a-choice", lost, { name: "lost", choices: "true, false" });
  }
  const [snapshot, pairs] = [pack(puzzle), packPath(path ?? [], "path")];
  const [at, colours] = [readStep(step), readTheme(theme)];
  return readerPart.call(({ Figure }) => {
    const figure = new Figure(snapshot, pairs, at, colours, {});
    try {
      if (lost) figure.showLost();
      return figure.svg();
    } finally {
      figure.free();
    }
  });
}
