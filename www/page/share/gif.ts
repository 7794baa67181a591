// A replay as a GIF, which plays by itself wherever a picture can go.

import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import type { Cell, Puzzle, Theme } from "../../api/index.ts";
import { packPath } from "../../api/path.ts";
import { pack } from "../../api/snapshot.ts";
import { readerPart } from "../../base/parts.ts";

/** As on the board: about four steps a second, or faster so as to end within twenty seconds. */
const FRAME_MS = 80;
const FRAMES_A_STEP = 3;
const MAX_FRAMES = 250;
const FIRST_FRAME_MS = 800;
const LAST_FRAME_MS = 2500;
/** The page gets a turn at least this often. */
const SLICE_MS = 30;
/** The colours come from this many frames, spread over the replay. */
const SAMPLES = 3;
const MAX_COLOURS = 255;
/** A frame is drawn over the one before. */
const KEEP = 1;

type Draw = (canvas: HTMLCanvasElement, position: number) => void;

interface Recording {
  /** Aborting rejects with the signal's reason. */
  signal: AbortSignal;
  /** Called with the share that has been made, from 0 to 1. */
  onProgress(done: number): void;
}

export async function toGif(
  puzzle: Puzzle,
  path: Cell[],
  theme: Theme,
  recording: Recording,
): Promise<Blob> {
  await readerPart.load();
  const [snapshot, pairs] = [pack(puzzle), packPath(path, "path")];
  const figure = readerPart.call(({ Figure }) => new Figure(snapshot, pairs, 0, theme, {}));
  try {
    const draw: Draw = (canvas, position) => figure.draw(canvas, "film", position);
    // An illegal path ends before its bad step.
    const length = figure.fault()?.step ?? path.length;
    return await encode(draw, Math.max(0, length - 1), recording);
  } finally {
    figure.free();
  }
}

async function encode(
  draw: Draw,
  lastStep: number,
  { signal, onProgress }: Recording,
): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const pixelsAt = (position: number) => {
    draw(canvas, position);
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  };

  const samples = Array.from({ length: SAMPLES }, (_, at) =>
    pixelsAt((at * lastStep) / (SAMPLES - 1)),
  );
  const palette = quantize(new Uint8Array(await new Blob(samples).arrayBuffer()), MAX_COLOURS);
  const unchanged = palette.length;

  const gif = GIFEncoder();
  const last = Math.min(lastStep * FRAMES_A_STEP, MAX_FRAMES);
  let before: Uint32Array | undefined;
  let restedAt = -Infinity;
  for (let frame = 0; frame <= last; frame++) {
    if (performance.now() - restedAt > SLICE_MS) {
      onProgress(frame / (last + 1));
      await new Promise((resolve) => setTimeout(resolve));
      restedAt = performance.now();
    }
    signal.throwIfAborted();
    const pixels = pixelsAt(last && (frame * lastStep) / last);
    const [indices, now] = [applyPalette(pixels, palette), new Uint32Array(pixels.buffer)];
    // Little moves, so leaving the rest clear makes the file many times smaller.
    for (let at = 0; before && at < now.length; at++) {
      if (now[at] === before[at]) indices[at] = unchanged;
    }
    gif.writeFrame(indices, canvas.width, canvas.height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      transparent: !!before,
      transparentIndex: unchanged,
      delay: frame === last ? LAST_FRAME_MS : before ? FRAME_MS : FIRST_FRAME_MS,
      dispose: KEEP,
    });
    before = now;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
