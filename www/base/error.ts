import type { Cell } from "./cell.ts";

interface Place {
  line?: number | null;
  column?: number | null;
  cell?: Cell | null;
}

/** Every refusal. Programs may match on `code`; `message` is for people and may be reworded. */
export class GoldtrailError extends Error {
  override name = "GoldtrailError";
  readonly code: string;
  /** The line of the input text, from 1. */
  declare readonly line?: number;
  /** The character within that line, from 1. */
  declare readonly column?: number;
  /** The cell at fault. */
  declare readonly cell?: Cell;

  constructor(code: string, message: string, details: Place & { cause?: unknown } = {}) {
    super(message, "cause" in details ? { cause: details.cause } : undefined);
    this.code = code;
    if (details.line != null) this.line = details.line;
    if (details.column != null) this.column = details.column;
    if (details.cell != null) this.cell = details.cell;
  }
}

/** An error as it leaves Rust or a worker. */
export interface PlainError extends Place {
  code: string;
  message: string;
}

/** Revives a plain error. Anything else that was thrown is a fault of ours. */
export function toGoldtrailError(thrown: unknown): GoldtrailError {
  if (thrown instanceof GoldtrailError) return thrown;
  const plain = thrown as PlainError | undefined;
  if (!(thrown instanceof Error) && typeof plain?.code === "string") {
    return new GoldtrailError(plain.code, plain.message, plain);
  }
  return new GoldtrailError("internal", `Goldtrail failed: ${String(thrown)}`, { cause: thrown });
}
