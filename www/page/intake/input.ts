// What comes in by pasting, dropping or opening.

import { decodeText } from "../../base/bytes.ts";

export type Input = string | Uint8Array;

export const LIBRARY_FORMAT = "goldtrail-library";
/** A library file names its format first, so this much of any input tells. */
const HEAD_LENGTH = 100;

/** Even of a damaged file, so that it can be shown and mended. */
export function toText(input: Input): string {
  return typeof input === "string" ? input : decodeText(input, { fatal: false });
}

export function isLibraryFile(input: Input): boolean {
  return (
    toText(input.slice(0, HEAD_LENGTH)).match(/"format"\s*:\s*"(.*?)"/)?.[1] === LIBRARY_FORMAT
  );
}
