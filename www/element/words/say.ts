// Turns keys, and the codes and values that Rust hands over, into the visitor's language.

import type { Note } from "../../api/index.ts";
import type { Cell } from "../../base/cell.ts";
import type { GoldtrailError } from "../../base/error.ts";
import { boardPart } from "../../base/parts.ts";
import { fill } from "../../base/template.ts";
import type { Refusal, Remark, Sighting } from "../../wasm/board.js";
import { grammarsOf } from "./grammar.ts";
import { english as commonEnglish } from "./strings.ts";

/** The values for a string's blanks. */
export type StringValues = Record<string, string | number>;

export type Translation = Partial<Record<string, string | ((values: StringValues) => string)>>;

export interface Speaker {
  readonly lang: string;
  /** The host's replacements. */
  readonly strings: Translation;
}

type Key = keyof typeof commonEnglish;

type Camel<Code> = Code extends `${infer Head}-${infer Rest}`
  ? `${Head}${Capitalize<Camel<Rest>>}`
  : Code;

const MAX_NAMED = 4;

/** All the English that has been loaded. */
export const english: Record<string, string> = { ...commonEnglish };

function isTranslated({ strings }: Speaker, key: string): boolean {
  return (strings[key] ?? english[key]) !== english[key];
}

function sayAny(speaker: Speaker, key: string, values: StringValues = {}, isBare = false): string {
  const text = speaker.strings[key] ?? english[key];
  if (typeof text === "function") return text(values);
  const grammars = grammarsOf(isBare ? "" : speaker.lang);
  return fill(`${text}`, values, grammars[isTranslated(speaker, key) ? "translated" : "english"]);
}

/** Adds a feature's English, and gives a `say` that knows its keys beside the common ones. */
export function speakerOf<Own extends Record<string, string>>(own: Own) {
  Object.assign(english, own);
  return sayAny as (speaker: Speaker, key: Key | keyof Own, values?: StringValues) => string;
}

export const say = speakerOf({});

export function number({ lang }: Speaker, value: number): string {
  return grammarsOf(lang).english.number(value);
}

/** As the rulers write it, whatever the language. */
export function cellName(speaker: Speaker, [row, col]: Cell): string {
  const values = { row: boardPart.call((board) => board.rowName(row)), col: col + 1 };
  return sayAny(speaker, "cellName", values, true);
}

/** A code's string has the same name in camel case, so a code with no string fails to compile. */
function keyOf<Code extends string>(code: Code): Camel<Code> {
  return code.replace(/-(.)/g, (_, letter) => letter.toUpperCase()) as Camel<Code>;
}

/** An error's own message says more than its kind's string, but only in English. */
export function trouble(speaker: Speaker, found: GoldtrailError | Note): string {
  const { message, code, line = 0, column = 0, values } = found;
  const kind = found instanceof Error ? keyOf(`error-${code}`) : "textGuessed";
  const key = kind in english ? kind : "errorOther";
  const reason = ("reason" in found && found.reason) || code;
  const blanks = { ...(values as StringValues), message, code, reason, line, column };
  return isTranslated(speaker, key) ? sayAny(speaker, key, blanks) : message;
}

function about(
  speaker: Speaker,
  key: Key,
  { code, cell, ...values }: { code?: string; cell?: Cell },
) {
  return say(speaker, key, { ...values, ...(cell && { cell: cellName(speaker, cell) }) });
}

export function reasonFor(speaker: Speaker, reason: Refusal | Remark): string {
  return about(speaker, keyOf(reason.code), reason);
}

export function sighting(speaker: Speaker, { cell, face }: Sighting): string {
  return about(speaker, keyOf(`cell-${face.code}` as const), { ...face, cell });
}

function list<Item>(speaker: Speaker, items: Item[], most: number, name: (item: Item) => string) {
  const list = items.slice(0, most).map(name).join(say(speaker, "listSeparator"));
  return items.length > most ? say(speaker, "listRest", { list }) : list;
}

/** Past the first `most`, it only says that there are more. */
export function cellNames(speaker: Speaker, cells: Cell[], most = Infinity): string {
  return list(speaker, cells, most, (cell) => cellName(speaker, cell));
}

export function monsterNames(speaker: Speaker, monsters: Sighting[]): string {
  const name = ({ cell, face }: Sighting) => about(speaker, "namedMonster", { ...face, cell });
  return list(speaker, monsters, MAX_NAMED, name);
}

/** Why a coin is missed, given the monsters in its way. */
export function blockedBy(speaker: Speaker, monsters: Sighting[]): string {
  if (monsters.length === 0) return say(speaker, "walledOff");
  return say(speaker, "blocked", { monsters: monsterNames(speaker, monsters) });
}

export function sentences(...parts: unknown[]): string {
  return parts.filter(Boolean).join(" ");
}

/** A heading as a sentence, for a screen reader to pause after. */
export function withStop(text?: string): string | undefined {
  return text && (/\p{Sentence_Terminal}$|…$/u.test(text) ? text : `${text}.`);
}
