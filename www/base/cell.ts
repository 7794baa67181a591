import type { Cell } from "../wasm/types.js";

export type { Cell };

export function sameCell(a?: Cell, b?: Cell): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}
