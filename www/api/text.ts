// Puzzles from and to text.

import { decodeText } from "../base/bytes.ts";
import type { GoldtrailError } from "../base/error.ts";
import { readerPart } from "../base/parts.ts";
import { toGoldtrailError, wrongValue } from "../base/refusals.ts";
import { isRecord } from "../base/values.ts";
import { KINDS, kindOf } from "../puzzles/index.ts";
import type * as rust from "../wasm/reader.js";
import { checkLength, readChoice, readOptions } from "./arguments.ts";
import { pack, unpack } from "./snapshot.ts";
import type { Cell, Kind, Puzzle } from "./types.ts";

/** What a character or token of a map stands for. */
export type Meaning = "wall" | "floor" | "gold" | "monster" | "start";

export interface ParseOptions {
  /** The puzzle to expect. It is detected by default. */
  kind?: Kind;
  /** A dungeon's health. If the text gives another, this one wins, with a warning. */
  hp?: number;
  /** Meanings for a map's characters, ours included, or for tokens such as `"WALL"` and `"17"`. */
  legend?: Readonly<Record<string, Meaning>>;
  /** The layers of a Tiled map to read, by name. Where several have a tile, the top one shows. */
  layers?: readonly string[];
  /** Which of a text's several puzzles to read, from 0. */
  puzzle?: number;
  /** How to settle what the text leaves in doubt, in the words of an error's `choices`. */
  assume?: readonly string[];
}

/** A warning as data. */
export interface Note {
  /** For programs, such as `"text-ignored"`. */
  code: string;
  /** For people. It may be reworded. */
  message: string;
  /** What `message` was made from. */
  values: Record<string, unknown>;
  /** The line of the input text, from 1. */
  line?: number;
  /** The character within that line, from 1. */
  column?: number;
  cell?: Cell;
}

export interface Parsed {
  /** It may be a draft, such as a map with no `@`. */
  puzzle: Puzzle;
  /** Whatever was dropped or filled that could change the answer. */
  warnings: string[];
  /** One for each warning, in the same order. */
  notes: Note[];
  /** An answer that was given along with the puzzle. */
  stated?: number;
}

export interface Placed extends Parsed {
  /** Where a cell is written in the text, from 1. Undefined off the grid. */
  placeOf(cell: Readonly<Cell>): { line: number; column: number } | undefined;
}

/** One of the distinct characters or tokens that a map is made of. */
export interface MapCharacter {
  /** As a legend names it. In a grid of numbers or names, it may be several characters long. */
  character: string;
  /** How many cells it fills. */
  count: number;
  /** How it is read. Absent if it needs a legend. */
  meaning?: Meaning;
}

const OPTIONS = ["kind", "hp", "legend", "layers", "puzzle", "assume"] as const;

const MEANINGS: Record<rust.Meaning, true> = {
  wall: true,
  floor: true,
  gold: true,
  monster: true,
  start: true,
};

function readInput(input: unknown): string {
  // Not instanceof: bytes from another frame are as good as ours.
  const isBytes = (input as Uint8Array | undefined)?.[Symbol.toStringTag] === "Uint8Array";
  if (typeof input !== "string" && !isBytes) throw wrongValue("bad-input", input);
  checkLength(input as string | Uint8Array);
  return typeof input === "string" ? input : decodeText(input as Uint8Array);
}

function readLegend(legend: unknown = {}): [token: string, meaning: Meaning][] {
  if (!isRecord(legend)) throw wrongValue("not-an-object", legend, { name: "legend" });
  return Object.entries(legend).map(([key, meaning]) => {
    if (!/^[^\p{Cs}\n\r]+$/u.test(key)) throw wrongValue("bad-legend-key", key);
    // An emoji may come with a selector that asks for its colour form.
    const token = key.replace(/(.)\ufe0f/gu, "$1");
    return [token, readChoice(`The meaning of "${key}"`, MEANINGS, meaning)];
  });
}

function readNames(name: string, list: unknown = []): string[] {
  const names = Array.isArray(list) ? Array.from(list) : undefined;
  if (names?.every((it) => typeof it === "string")) return names;
  throw wrongValue("not-names", list, { name });
}

function readIndex(index: unknown): number | undefined {
  if (index === undefined || index === (index as number) >>> 0) return index as number | undefined;
  throw wrongValue("bad-index", index);
}

function read<Result>(
  input: unknown,
  { kind, hp, legend, layers, puzzle, assume }: { [Key in keyof ParseOptions]: unknown },
  use: (reader: rust.Reader, text: string) => Result,
): Result {
  const expected = kind === undefined ? undefined : readChoice("kind", KINDS, kind);
  const [text, entries, index] = [readInput(input), readLegend(legend), readIndex(puzzle)];
  const [chosen, assumed] = [readNames("layers", layers), readNames("assume", assume)];
  return readerPart.call(({ Reader }) => {
    const reader = new Reader(expected, hp, chosen, index, assumed);
    try {
      for (const entry of entries) reader.define(...entry);
      return use(reader, text);
    } finally {
      reader.free();
    }
  });
}

function toNote({ message, line, column, cell, reason: { code, ...values } }: rust.Note): Note {
  const place = { ...(line && { line }), ...(column && { column }), ...(cell && { cell }) };
  return { code, message, values, ...place };
}

function toParsed({ snapshot, notes, stated }: rust.Reading): Parsed {
  return {
    puzzle: unpack(snapshot),
    warnings: notes.map(({ message }) => message),
    notes: notes.map(toNote),
    ...(stated !== undefined && { stated }),
  };
}

/**
 * Reads a puzzle from text or a file's bytes: code, a table, a Tiled map or a map's lines. A text
 * with several readings, or several puzzles, is refused with each in the error's `choices`.
 */
export function parse(input: string | Uint8Array, options?: ParseOptions): Parsed {
  const given = readOptions(options, OPTIONS);
  return toParsed(read(input, given, (reader, text) => reader.parse(text)));
}

function toPlaced(reading: rust.Reading, places: Uint32Array): Placed {
  const parsed = toParsed(reading);
  const rows = kindOf(parsed.puzzle).rowsOf(parsed.puzzle).length;
  const cols = places.length / 2 / rows;
  const placeOf = ([row, col]: Readonly<Cell>) => {
    const at = 2 * (row * cols + col);
    const [line, column] = [places[at], places[at + 1]];
    return line && column && col >= 0 && col < cols ? { line, column } : undefined;
  };
  return { ...parsed, placeOf };
}

/**
 * Reads each puzzle of a file of levels or tests, with the places of its cells. One that cannot be
 * read is its error, and does not stop the others.
 */
export function parseAll(
  input: string | Uint8Array,
  options?: ParseOptions,
): (Placed | GoldtrailError)[] {
  const all = read(input, readOptions(options, OPTIONS), (reader, text) => reader.parseAll(text));
  return all.map((it) => (Array.isArray(it) ? toPlaced(it[0], it[1]) : toGoldtrailError(it)));
}

/** @internal The snapshot of a text, which is refused if some of it would be dropped. */
export function readWhole(text: string, kind: Kind): Uint8Array {
  return read(text, { kind }, (reader) => reader.parseWhole(text)).snapshot;
}

/**
 * The characters or tokens of the map in `input`, in order of appearance: what a legend could name.
 * It succeeds where `parse` refuses a map for them, and is empty for a dungeon. Bare numbers with
 * no health are taken for a map.
 */
export function mapCharacters(input: string | Uint8Array, options?: ParseOptions): MapCharacter[] {
  const found = read(input, readOptions(options, OPTIONS), (reader, text) =>
    reader.characters(text),
  );
  return found.map(({ meaning, ...rest }) => ({ ...rest, ...(meaning && { meaning }) }));
}

/** The puzzle in the most readable form that `parse` reads back unchanged. */
export function format(puzzle: Puzzle): string {
  const snapshot = pack(puzzle);
  return readerPart.call((reader) => reader.format(snapshot));
}
