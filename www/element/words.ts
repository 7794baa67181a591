// Turns keys, and the notes that Rust hands over, into sentences.

import type { Cell } from "../api/types.ts";
import { callWasm } from "../base/wasm.ts";
import { english, type StringKey, type Strings, type StringValues } from "./strings.ts";

export interface Note {
  key: StringKey;
  cell: Cell | null;
  glyph: string | null;
  gold: number;
  damage: number;
  health: number;
}

const MAX_NAMED = 4;

export class Words {
  strings: Strings = { ...english };

  translate(strings: Strings): void {
    this.strings = { ...english, ...strings };
  }

  readonly say = (key: StringKey, values: StringValues = {}): string => {
    const text = this.strings[key] ?? english[key];
    if (typeof text === "function") return text(values);
    return `${text}`.replace(/{(\w+)(?::([^|}]*)\|([^}]*))?}/g, (blank, name, one, other) => {
      if (!Object.hasOwn(values, name)) return blank;
      if (one === undefined) return values[name];
      return values[name] === 1 ? one : other;
    });
  };

  cell([row, col]: Cell): string {
    return this.say("cellName", { row: callWasm((wasm) => wasm.rowName(row)), col: col + 1 });
  }

  note({ key, cell, glyph, ...numbers }: Note, as = key): string {
    return this.say(as, { ...numbers, cell: cell ? this.cell(cell) : "", glyph: glyph ?? "" });
  }

  cells(notes: Note[]): string {
    return notes.map((note) => this.cell(note.cell as Cell)).join(this.say("listSeparator"));
  }

  monsters(notes: Note[]): string {
    const names = notes.slice(0, MAX_NAMED).map((note) => this.note(note, "namedMonster"));
    const list = names.join(this.say("listSeparator"));
    return notes.length > MAX_NAMED ? this.say("listRest", { list }) : list;
  }

  /** Why a coin is missed, given the monsters in its way. */
  blockers(notes: Note[]): string {
    if (notes.length === 0) return this.say("walledOff");
    return this.say("blocked", { monsters: this.monsters(notes) });
  }

  score(isDungeon: boolean, gold: number, turns: number): string {
    return this.say(isDungeon ? "resultGold" : "resultCoins", { gold, turns });
  }
}
