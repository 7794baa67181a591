import type { Cell } from "./cell.ts";

/** One way to read a text that has several. Pass `options` to `parse`, on top of the first call's. */
export interface Choice {
  /** For people. It may be reworded. */
  label: string;
  options: { kind?: "dungeon" | "rogue"; layers?: string[]; puzzle?: number; assume?: string[] };
}

interface Details {
  reason?: string;
  values?: Record<string, unknown>;
  line?: number | null;
  column?: number | null;
  cell?: Cell | null;
  choices?: Choice[];
  cause?: unknown;
}

/** Every refusal. Programs may match on `code`; `message` is for people and may be reworded. */
export class GoldtrailError extends Error {
  override name = "GoldtrailError";
  readonly code: string;
  /** The cause, more finely than `code` gives it. */
  declare readonly reason?: string;
  /** What `message` was made from. */
  declare readonly values?: Record<string, unknown>;
  /** The line of the input text, from 1. */
  declare readonly line?: number;
  /** The character within that line, from 1. */
  declare readonly column?: number;
  /** The cell at fault. */
  declare readonly cell?: Cell;
  /** Each reading of a text that has several, or each of its puzzles. */
  declare readonly choices?: Choice[];

  constructor(code: string, message: string, details: Details = {}) {
    super(message, "cause" in details ? { cause: details.cause } : undefined);
    this.code = code;
    for (const key of ["reason", "values", "line", "column", "cell", "choices"] as const) {
      if (details[key] != null) Object.assign(this, { [key]: details[key] });
    }
  }
}
