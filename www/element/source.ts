// Where an element's puzzle comes from: `code`, `codes`, `src`, `daily` or its own text, in that order.

import { decode } from "../api/codes.ts";
import { pack } from "../api/snapshot.ts";
import { type Note, parse } from "../api/text.ts";
import type { Puzzle } from "../api/types.ts";
import { whenDownloaded } from "../base/download.ts";
import { MAX_INPUT_BYTES } from "../base/limits.ts";
import { boardPart, readerPart } from "../base/parts.ts";
import { refusal } from "../base/refusals.ts";
import { looksFormatted, ownText } from "./own-text.ts";
import type { Series } from "./series.ts";
import type { Widget } from "./widget.ts";

export interface Reading {
  snapshot: Uint8Array;
  /** Reasons to suspect that the puzzle is not the one that was meant. */
  doubts: Note[];
  series?: Series;
}

/** A download that brings nothing for this long has failed. */
const STALL_SECONDS = 30;

function reading(puzzle: Puzzle, doubts: Note[] = []): Reading {
  return { snapshot: pack(puzzle), doubts };
}

function blank(): Reading {
  const map = Array.from({ length: 8 }, (_, row) => (row === 1 ? ".@" : "").padEnd(12, "."));
  return reading({ kind: "rogue", map });
}

function readAnyFormat(input: string | Uint8Array, assume?: string[]): Reading | Promise<Reading> {
  return readerPart.after(() => {
    const { puzzle, notes } = parse(input, { assume });
    return reading(puzzle, notes);
  });
}

function readText(text: string): Reading | Promise<Reading> {
  const fits = text.length <= MAX_INPUT_BYTES;
  const snapshot = fits && boardPart.call((board) => board.readPlainMap(text));
  // The layout around an element's own text is gone by now, so any space that is left is floor.
  return snapshot ? { snapshot, doubts: [] } : readAnyFormat(text, ["floor-margin", "empty-rows"]);
}

async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  signal.addEventListener("abort", stop);
  let timer = setTimeout(stop, STALL_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal: stopper.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(stop, STALL_SECONDS * 1000);
      chunks.push(part.value);
      length += part.value.length;
      if (length > MAX_INPUT_BYTES) await reader?.cancel();
    }
  } catch (cause) {
    if (stopper.signal.aborted) throw refusal("fetch-stalled", { url, seconds: STALL_SECONDS });
    throw refusal("not-fetched", { url, why: (cause as Error).message }, { cause });
  } finally {
    clearTimeout(timer);
  }
  if (length > MAX_INPUT_BYTES) throw refusal("file-too-long", { url });
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Resolves once the parser has passed the element's end tag. */
function parsed(host: HTMLElement, signal: AbortSignal): Promise<unknown> | undefined {
  if (host.ownerDocument.readyState !== "loading" || host.nextSibling) return undefined;
  return new Promise((resolve) => {
    host.ownerDocument.addEventListener("readystatechange", resolve, { once: true, signal });
  });
}

export function hasSourceAttribute(host: HTMLElement): boolean {
  return ["code", "codes", "src", "daily"].some((name) => host.hasAttribute(name));
}

/** Reads the puzzle, at once unless it has to be waited for. `reload` has it read again. */
export function readSource(
  widget: Widget,
  signal: AbortSignal,
  reload: () => void,
): Reading | Promise<Reading> {
  const { host } = widget.core;
  const code = host.getAttribute("code");
  if (code !== null) return reading(decode(code));
  const codes = host.getAttribute("codes");
  if (codes !== null)
    return whenDownloaded(import("./play/set.ts")).then((it) => it.readSet(widget, codes));
  const src = host.getAttribute("src");
  if (src !== null) return download(src, signal).then(readAnyFormat);
  if (host.hasAttribute("daily"))
    return whenDownloaded(import("./daily.ts")).then((it) => it.readDaily(widget, reload));
  const read = () => {
    if (looksFormatted(host)) throw refusal("text-formatted");
    const text = ownText(host);
    return text ? readText(text) : blank();
  };
  return parsed(host, signal)?.then(read) ?? read();
}
