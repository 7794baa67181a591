// Goes through every puzzle of every file. What cannot be read is reported, and stops nothing else.

import { GoldtrailError, type ParseOptions, type Placed, parseAll } from "../api/index.ts";
import { decodeText } from "../base/bytes.ts";
import { filesOf, nameOf, readBytes, reasonOf, STDIN } from "./files.ts";
import { EXIT, exitWith, placeIn, printJson, warn } from "./terminal.ts";

export interface ReadingFlags extends Pick<ParseOptions, "kind" | "hp" | "assume"> {
  legend?: string;
  layer?: string[];
  puzzle?: number;
  json?: boolean;
  figures?: string;
}

export interface Level extends Placed {
  file: string;
  /** Among its file's puzzles, from 1. */
  number: number;
  /** The file, with the line if it holds several puzzles. */
  label: string;
}

const HINTS: Record<string, string> = {
  "missing-hp":
    "Give a dungeon's health with --hp, or a map's tiles with --kind rogue --legend FILE.",
  "unknown-character": "Say what its characters mean with --legend FILE.",
  "several-starts": "Say what its characters mean with --legend FILE.",
  "several-layers": "Choose its layers with --layer NAME.",
};

/** The place is printed before the message already. */
const lessPlace = (message: string) => message.replace(/^Line \d+(, column \d+)?: /, "");

const quoted = (word: string) => (/^[\w-]+$/.test(word) ? word : JSON.stringify(word));

function flagsFor({ kind, layers = [], puzzle, assume = [] }: ParseOptions): string {
  return [
    ...(kind ? [`--kind ${kind}`] : []),
    ...layers.map((name) => `--layer ${quoted(name)}`),
    ...(puzzle === undefined ? [] : [`--puzzle ${puzzle + 1}`]),
    ...assume.map((word) => `--assume ${quoted(word)}`),
  ].join(" ");
}

function report(file: string, error: unknown, { json }: ReadingFlags): void {
  const known = error instanceof GoldtrailError ? error : undefined;
  const { code = "unreadable", line, column, choices = [] } = known ?? {};
  const message = lessPlace(reasonOf(error));
  const ways = choices.slice(0, 10).map(({ label, options }) => `${flagsFor(options)}  (${label})`);
  const hints = ways.length > 0 ? ways : [HINTS[code] ?? []].flat();
  warn([`${placeIn(file, known)}: error: ${message}`, ...hints].join("\n  "));
  if (json) printJson({ file, error: { code, message, line, column } });
  exitWith(EXIT.trouble);
}

async function readLegend(file?: string): Promise<ParseOptions["legend"]> {
  if (file === undefined) return undefined;
  try {
    const legend = JSON.parse(decodeText(await readBytes(file)));
    // A bad legend is one wrong call, and no fault of each level.
    parseAll("@", { legend, kind: "rogue" });
    return legend;
  } catch (error) {
    const example = 'A legend is JSON, such as { "X": "wall", "17": "gold" }.';
    throw new Error(`${file}: ${reasonOf(error)}\n  ${example}`);
  }
}

/** Gives the number of files and puzzles that failed. */
export async function forEachLevel(
  paths: string[],
  flags: ReadingFlags,
  use: (level: Level, options: ParseOptions) => unknown,
): Promise<number> {
  if (paths.length === 0 && process.stdin.isTTY) throw new Error("Name a file, or pipe one in.");
  const { kind, hp, assume, layer: layers } = flags;
  const puzzle = flags.puzzle && flags.puzzle - 1;
  const options = { kind, hp, assume, layers, puzzle, legend: await readLegend(flags.legend) };
  let failures = 0;
  const attempt = async (file: string, act: () => unknown) => {
    try {
      await act();
    } catch (error) {
      failures++;
      report(file, error, flags);
    }
  };
  const readFile = async (path: string) => {
    const [file, all] = [nameOf(path), parseAll(await readBytes(path), options)];
    for (const [index, level] of all.entries()) {
      await attempt(file, async () => {
        if (level instanceof GoldtrailError) throw level;
        const line = level.placeOf([0, 0])?.line;
        const label = all.length > 1 ? placeIn(file, { line }) : file;
        const notes = level.notes.filter(({ code }) => !code.startsWith("draft"));
        for (const note of notes)
          warn(`${placeIn(file, note)}: warning: ${lessPlace(note.message)}`);
        try {
          await use({ ...level, file, label, number: flags.puzzle ?? index + 1 }, options);
        } catch (error) {
          if (!(error instanceof GoldtrailError)) throw error;
          throw Object.assign(error, level.placeOf(error.cell ?? [0, 0]));
        }
      });
    }
  };
  for (const path of paths.length > 0 ? paths : [STDIN]) {
    await attempt(path, async () => {
      for (const file of filesOf(path)) await attempt(nameOf(file), () => readFile(file));
    });
  }
  return failures;
}
