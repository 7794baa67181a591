// What a link's fragment says. docs/links.md lists the forms.
//
// The field that names the puzzle is written last, and no beginning of it is valid: a code has a
// checksum, and a kind is a known word. So a link that is cut names no puzzle, and never another.
// Fields are read in any order, and whatever follows a value is not ours.

import type { Difficulty, Kind } from "../api/index.ts";
import { hash } from "../base/hash.ts";
import { KINDS } from "../puzzles/index.ts";

export type Mode = "edit" | "play";

export interface DailyName {
  kind: Kind;
  difficulty: Difficulty;
  version: 1 | 2;
  /** Without one, the name is of whatever day it is read on. */
  date?: string;
}

export interface PuzzleLink {
  /** Not checked yet: `decode` refuses one that is damaged. */
  code: string;
  mode: Mode;
  /** The text of a path to show. */
  path?: string;
  /** The method to open Watch it think on. */
  think?: string;
  /** Its place in a set, from 1. */
  nth?: number;
}

export type Link = PuzzleLink | { daily: DailyName };

/** What came after the puzzle in the links of earlier releases, where a cut may leave half a name. */
const TRAILING_FIELDS = ["path", "difficulty", "generator", "date"];

export function puzzleFragment({ code, mode, path, nth }: PuzzleLink): string {
  if (mode === "play") return `${nth ? `nth=${nth}&` : ""}play=${code}`;
  return path ? `check=${hash(path)}&path=${encodeURIComponent(path)}&code=${code}` : code;
}

export function dailyFragment({ kind, difficulty, version, date }: DailyName): string {
  const generator = date || version === 1 ? `generator=${version}&` : "";
  const level = difficulty === "medium" ? "" : `difficulty=${difficulty}&`;
  return `${generator}${date ? `date=${date}&` : ""}${level}daily=${kind}`;
}

export function fieldsOf(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replaceAll("&amp;", "&"));
}

/** The code, keyword or date that `text` begins with, less the punctuation of a sentence around the link. */
export function wordIn(text: string | null): string | undefined {
  return text?.trim().match(/^(?:\d+-[\d-]*\d|[a-z\d]*)/i)?.[0];
}

export function readDaily(fields: URLSearchParams): DailyName | undefined {
  const word = (name: string) => wordIn(fields.get(name))?.toLowerCase();
  const date = word("date") === "local" ? undefined : word("date");
  const [kind = "", difficulty = "medium"] = [word("daily"), word("difficulty")];
  // Links to a day were first written when there was one generator, and named none.
  const version = Number(word("generator") ?? (date ? 1 : 2));
  const isWhole =
    Object.hasOwn(KINDS, kind) &&
    ["easy", "medium", "hard"].includes(difficulty) &&
    [1, 2].includes(version) &&
    (date === undefined || (date >= "1970" && new Date(date).toJSON()?.slice(0, 10) === date));
  return isWhole ? ({ kind, difficulty, version, date } as DailyName) : undefined;
}

/** Undefined if the link is damaged, unless only its code is. */
export function readFragment(fragment: string): Link | undefined {
  const stump = /&([a-z]*)$/.exec(fragment)?.[1];
  if (stump !== undefined && TRAILING_FIELDS.some((name) => name.startsWith(stump))) return;
  const fields = fieldsOf(fragment);
  if (fields.has("daily")) {
    const daily = readDaily(fields);
    return daily && { daily };
  }
  const word = (name: string) => wordIn(fields.get(name));
  // `mode` and `code` are also how an iframe's address says it.
  const isPlayed = fields.has("play") || word("mode")?.toLowerCase() === "play";
  const code = word("play") ?? word("code") ?? wordIn(fragment) ?? "";
  if (isPlayed) return { code, mode: "play", nth: Number(word("nth")) || undefined };
  const path = fields.get("path")?.match(/^[^?]*[a-z\d]/i)?.[0];
  if (fields.has("path") && !path) return;
  if (fields.has("check") && word("check") !== hash(path ?? "")) return;
  return { code, mode: "edit", path, ...(fields.has("think") && { think: word("think") }) };
}
