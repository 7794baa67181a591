// Puzzles to and from text and share codes.

import { GoldtrailError } from "../base/error.ts";
import { MAX_INPUT_BYTES } from "../base/limits.ts";
import { isRecord } from "../base/values.ts";
import { callWasm } from "../base/wasm.ts";
import { invalidArgument, readOptions } from "./arguments.ts";
import { KINDS, MEANINGS, readChoice } from "./choices.ts";
import type { Kind, Puzzle } from "./types.ts";

/** What a character of a map stands for. */
export type Meaning = "wall" | "floor" | "gold" | "monster" | "start";

export interface ParseOptions {
  /** The puzzle to expect. It is detected by default. */
  kind?: Kind;
  /** A dungeon's health. If the text gives another, this one wins, with a warning. */
  hp?: number;
  /** Meanings for a map's characters, ours included. */
  legend?: Readonly<Record<string, Meaning>>;
}

export interface Parsed {
  /** It may be a draft, such as a map with no `@`. */
  puzzle: Puzzle;
  /** Whatever was dropped, filled or guessed that could change the answer. */
  warnings: string[];
  /** An answer that was given along with the puzzle. */
  stated?: number;
}

/** One of the distinct characters that a map is drawn with. */
export interface MapCharacter {
  character: string;
  /** How many cells it fills. */
  count: number;
  /** How it is read. Absent if it needs a legend. */
  meaning?: Meaning;
}

/** Rust checks too, but by then the input has been copied. */
function checkLength(input: { length: number }): void {
  if (input.length > MAX_INPUT_BYTES) {
    throw new GoldtrailError("limit", "The text is longer than the limit of 16 MiB.");
  }
}

function readInput(input: unknown): Uint8Array {
  // Not instanceof: bytes from another frame are as good as ours.
  const isBytes = (input as Uint8Array | undefined)?.[Symbol.toStringTag] === "Uint8Array";
  if (typeof input !== "string" && !isBytes) {
    throw invalidArgument("The input", "a string or a Uint8Array", input);
  }
  checkLength(input as string | Uint8Array);
  return typeof input === "string" ? new TextEncoder().encode(input) : (input as Uint8Array);
}

/** Pairs of a code point and a meaning's index. */
function readLegend(legend: unknown = {}): Uint32Array {
  if (!isRecord(legend)) throw invalidArgument("legend", "an object", legend);
  const pairs = Object.entries(legend).flatMap(([key, meaning]) => {
    // An emoji may come with a selector that asks for its colour form.
    const [, character] = /^([^\p{Cs}\n\r])\ufe0f?$/u.exec(key) ?? [];
    const code = character?.codePointAt(0);
    if (code === undefined) throw invalidArgument("A legend's key", "one character", key);
    return [code, readChoice(`The meaning of "${key}"`, MEANINGS, meaning)];
  });
  return Uint32Array.from(pairs);
}

/** Reads a puzzle from text or a file's bytes: JSON, JavaScript, Python, a table or a map's lines. */
export function parse(input: string | Uint8Array, options?: ParseOptions): Parsed {
  const { kind, hp, legend } = readOptions(options, ["kind", "hp", "legend"]);
  const expected = kind === undefined ? undefined : readChoice("kind", KINDS, kind);
  const [bytes, pairs] = [readInput(input), readLegend(legend)];
  const [puzzle, warnings, stated] = callWasm((wasm) => wasm.parse(bytes, expected, hp, pairs));
  return stated === null ? { puzzle, warnings } : { puzzle, warnings, stated };
}

/**
 * The characters of the map in `input`, in order of appearance: what a legend could name.
 * It succeeds where `parse` refuses a map for its characters, and is empty for a dungeon.
 */
export function mapCharacters(
  input: string | Uint8Array,
  options?: Pick<ParseOptions, "legend">,
): MapCharacter[] {
  const [bytes, pairs] = [readInput(input), readLegend(readOptions(options, ["legend"]).legend)];
  const triples = callWasm((wasm) => wasm.mapCharacters(bytes, pairs));
  return Array.from({ length: triples.length / 3 }, (_, index) => {
    const [code = 0, count = 0, choice = 0] = triples.subarray(3 * index);
    const meaning = MEANINGS[choice];
    return { character: String.fromCodePoint(code), count, ...(meaning && { meaning }) };
  });
}

/** The puzzle in the most readable form that `parse` reads back unchanged. */
export function format(puzzle: Puzzle): string {
  return callWasm((wasm) => wasm.format(puzzle));
}

/** A short code of letters and digits, which every later release can decode. */
export function encode(puzzle: Puzzle): string {
  return callWasm((wasm) => wasm.encode(puzzle));
}

/** The puzzle that `encode` made the code from. A cut or altered code throws `"damaged-code"`. */
export function decode(code: string): Puzzle {
  if (typeof code !== "string") throw invalidArgument("The code", "a string", code);
  checkLength(code);
  return callWasm((wasm) => wasm.decode(code));
}
