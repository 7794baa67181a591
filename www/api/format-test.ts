// A puzzle and its answer as a test to copy.

import { wrongValue } from "../base/refusals.ts";
import { readChoice, readOptions } from "./arguments.ts";
import { pack, unpack } from "./snapshot.ts";
import type { Puzzle, Room } from "./types.ts";

export interface TestOptions {
  /** `"javascript"` by default. */
  language?: "javascript" | "python";
  /** The function to call. By default it has the challenge's name. */
  name?: string;
}

const LANGUAGES = {
  javascript: {
    names: ["dungeonCrawl", "rogueGold"],
    none: "null",
    room: (g: number, m?: number) => `{ g: ${g}${m ? `, m: ${m}` : ""} }`,
    test: (call: string, gold: number) => `console.assert(${call} === ${gold});`,
  },
  python: {
    names: ["dungeon_crawl", "rogue_gold"],
    none: "None",
    room: (g: number, m?: number) => `{"g": ${g}${m ? `, "m": ${m}` : ""}}`,
    test: (call: string, gold: number) => `assert ${call} == ${gold}`,
  },
};

const list = (items: string[]) => `[${items.join(", ")}]`;

/** One line of code, which asserts that a solution gives `expected` for `puzzle`. */
export function formatTest(puzzle: Puzzle, expected: number, options?: TestOptions): string {
  const { language = "javascript", name } = readOptions(options, ["language", "name"]);
  const { names, none, room, test } = LANGUAGES[readChoice("language", LANGUAGES, language)];
  if (typeof expected !== "number")
    throw wrongValue("not-a-number", expected, { name: "expected" });
  if (name !== undefined && typeof name !== "string") {
    throw wrongValue("not-a-string", name, { name: "name" });
  }
  const valid = unpack(pack(puzzle));
  if (valid.kind === "dungeon") {
    const cell = (it: Room) => (it ? room(it.g ?? 0, it.m) : none);
    const grid = list(valid.grid.map((row) => list(row.map(cell))));
    return test(`${name ?? names[0]}(${grid}, ${valid.hp})`, expected);
  }
  const rows = valid.kind === "rogue" ? valid.map : [];
  return test(`${name ?? names[1]}(${list(rows.map((row) => `"${row}"`))})`, expected);
}
