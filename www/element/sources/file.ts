// A source in any format: a file to fetch, or a text that is more than a plain map.

import { pack } from "../../api/snapshot.ts";
import { parse } from "../../api/text.ts";
import { MAX_INPUT_BYTES } from "../../base/limits.ts";
import { readerPart } from "../../base/parts.ts";
import { refusal } from "../../base/refusals.ts";
import type { Reading } from "../state/opening.ts";

/** A download that brings nothing for this long has failed. */
const STALL_SECONDS = 30;

export function readText(
  input: string | Uint8Array,
  assume?: string[],
): Reading | Promise<Reading> {
  return readerPart.after(() => {
    const { puzzle, notes } = parse(input, { assume });
    return { snapshot: pack(puzzle), doubts: notes };
  });
}

export async function readFile(url: string, signal: AbortSignal): Promise<Reading> {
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
  return readText(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}
