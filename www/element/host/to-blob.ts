// A figure as a file, in the element's words.

import { readChoice, readOptions } from "../../api/arguments.ts";
import { readStep, readTheme } from "../../api/figure.ts";
import { packPath } from "../../api/path.ts";
import { readerPart } from "../../base/parts.ts";
import { refusal } from "../../base/refusals.ts";
import type { Figure, Ink, Label, Theme } from "../../wasm/reader.js";
import { piece } from "../state/activity.ts";
import type { State } from "../state/state.ts";
import { reasonFor, speakerOf } from "../words/say.ts";

export const english = {
  figureDeadEnd: "Must end at a dead end",
  figureNoRoom: "No room",
  figureZone: "Beside a monster",
  figureMissed: "Out of reach",
  figureVisited: "Visited",
  figurePath: "Path",
  figureAhead: "Still to come",
  figureFault: "Not allowed",
  figureRival: "Better path",
};

const say = speakerOf(english);

/** Each is also the key of a string. It is a record so that the compiler holds it to Rust's list. */
const LABELS: Record<Label, true> = {
  byline: true,
  health: true,
  gold: true,
  steps: true,
  turns: true,
  start: true,
  coin: true,
  monster: true,
  damageAmount: true,
  wall: true,
  figureDeadEnd: true,
  figureNoRoom: true,
  figureZone: true,
  figureMissed: true,
  figureVisited: true,
  figurePath: true,
  figureAhead: true,
  figureFault: true,
  figureRival: true,
};

const WRITERS = {
  "image/png": async (figure: Figure, step: number) => {
    const canvas = document.createElement("canvas");
    figure.draw(canvas, "still", step);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw refusal("picture-too-large");
    return blob;
  },
  "image/svg+xml": async (figure: Figure) => new Blob([figure.svg()], { type: "image/svg+xml" }),
};

/** What the screen says of a given path, and the cells that it rings. */
function reportOn(state: State) {
  const { hint, fault } = piece(state, "marks") ?? {};
  const text = piece(state, "outcome")?.spoken ?? "";
  return { text, parting: new Uint32Array(hint ?? []), fault: new Uint32Array(fault ?? []) };
}

export async function toBlob(
  state: State,
  snapshot: Uint8Array,
  colours: Theme | Record<Ink, number>,
  options: unknown,
): Promise<Blob> {
  const given = readOptions(options ?? undefined, ["path", "step", "theme", "type"]);
  const write = WRITERS[readChoice("type", WRITERS, given.type ?? "image/png")];
  const at = readStep(given.step);
  if (given.theme !== undefined) readTheme(given.theme);
  const { route, rival } = state.shown;
  const isOnShow = given.path === undefined;
  const path = (isOnShow && route?.path) || packPath(given.path ?? [], "path");
  // Taken now, since they ask the board, which may have changed by the time that the reader is here.
  const report = isOnShow && state.shown.kind === "given" && reportOn(state);
  const { author = "" } = state.facts.rules;
  const labels = Object.keys(LABELS) as Label[];
  const words = Object.fromEntries(labels.map((label) => [label, say(state, label, { author })]));
  await readerPart.load();
  const figure = readerPart.call(({ Figure }) => new Figure(snapshot, path, at, colours, words));
  try {
    const fault = figure.fault();
    if (fault) figure.remark(reasonFor(state, fault.reason));
    if (report) {
      figure.remark(report.text);
      figure.mark(rival ?? new Uint32Array(), report.parting, report.fault);
    }
    return await write(figure, at);
  } finally {
    figure.free();
  }
}
