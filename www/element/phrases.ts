// Turns keys, and the codes and values that Rust hands over, into the visitor's language.

import type { Note } from "../api/text.ts";
import type { Cell } from "../api/types.ts";
import type { GoldtrailError } from "../base/error.ts";
import { boardPart } from "../base/parts.ts";
import { fill } from "../base/template.ts";
import type { Refusal, Remark, Sighting } from "../wasm/board.js";
import { grammarsOf } from "./grammar.ts";
import {
  english as firstEnglish,
  type StringKey,
  type Strings,
  type StringValues,
} from "./strings.ts";

type Camel<Code> = Code extends `${infer Head}-${infer Rest}`
  ? `${Head}${Capitalize<Camel<Rest>>}`
  : Code;

/** A code's string has the same name in camel case, so a code with no string fails to compile. */
function keyOf<Code extends string>(code: Code): Camel<Code> {
  return code.replace(/-(.)/g, (_, letter) => letter.toUpperCase()) as Camel<Code>;
}

const MAX_NAMED = 4;

/** Tools add theirs as they load. */
const english: Strings = { ...firstEnglish };

export class Phrases {
  strings: Strings = { ...english };
  #lang = "";
  #grammars = grammarsOf("");

  /** Adds to the strings in use. Null goes back to English. */
  translate(strings: Strings | null): void {
    this.strings = strings ? { ...this.strings, ...strings } : { ...english };
  }

  /** Adds a tool's English. A translation that was given before the tool loaded stays. */
  learn(more: Strings): void {
    Object.assign(english, more);
    this.strings = { ...more, ...this.strings };
  }

  setLang(lang: string): void {
    if (lang !== this.#lang) this.#grammars = grammarsOf(lang);
    this.#lang = lang;
  }

  readonly number = (value: number): string => this.#grammars.english.number(value);

  readonly say = (key: StringKey, values: StringValues = {}): string => {
    const text = this.strings[key] ?? english[key];
    if (typeof text === "function") return text(values);
    return fill(
      `${text}`,
      values,
      this.#grammars[this.#isTranslated(key) ? "translated" : "english"],
    );
  };

  /** As the rulers write it, whatever the language. */
  cell([row, col]: Cell): string {
    const values = { row: boardPart.call((board) => board.rowName(row)), col: col + 1 };
    const text = this.strings.cellName ?? english.cellName;
    return typeof text === "function" ? text(values) : fill(`${text}`, values);
  }

  /** An error's own message says more than its kind's string, but only in English. */
  error(error: GoldtrailError): string {
    const kind = keyOf(`error-${error.code}`);
    return this.#trouble(kind in english ? (kind as StringKey) : "errorOther", error);
  }

  doubt(doubt: Note): string {
    return this.#trouble("textGuessed", doubt);
  }

  #trouble(key: StringKey, trouble: GoldtrailError | Note): string {
    const { message, code, line = 0, column = 0, values } = trouble;
    const reason = ("reason" in trouble && trouble.reason) || code;
    const blanks = { ...(values as StringValues), message, code, reason, line, column };
    return this.#isTranslated(key) ? this.say(key, blanks) : message;
  }

  #isTranslated(key: StringKey): boolean {
    return (this.strings[key] ?? english[key]) !== english[key];
  }

  /** Says `key` of a cell. */
  about(key: StringKey, { code, cell, ...values }: { code?: string; cell?: Cell }): string {
    return this.say(key, { ...values, ...(cell && { cell: this.cell(cell) }) });
  }

  reason(reason: Refusal | Remark): string {
    return this.about(keyOf(reason.code), reason);
  }

  sighting({ cell, face }: Sighting): string {
    return this.about(keyOf(`cell-${face.code}` as const), { ...face, cell });
  }

  /** Past the first `most`, it only says that there are more. */
  cells(cells: Cell[], most = Infinity): string {
    return this.#list(cells, most, (cell) => this.cell(cell));
  }

  #list<Item>(items: Item[], most: number, name: (item: Item) => string): string {
    const list = items.slice(0, most).map(name).join(this.say("listSeparator"));
    return items.length > most ? this.say("listRest", { list }) : list;
  }

  monsters(monsters: Sighting[]): string {
    return this.#list(monsters, MAX_NAMED, ({ cell, face }) =>
      this.about("namedMonster", { ...face, cell }),
    );
  }

  /** Why a coin is missed, given the monsters in its way. */
  blockers(monsters: Sighting[]): string {
    if (monsters.length === 0) return this.say("walledOff");
    return this.say("blocked", { monsters: this.monsters(monsters) });
  }
}
