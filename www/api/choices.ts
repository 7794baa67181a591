// Named choices. They cross into Rust as indexes, so each list's order matches one in src/web.

import { invalidArgument } from "./arguments.ts";

export const KINDS = ["dungeon", "rogue"] as const;
export const MEANINGS = ["wall", "floor", "gold", "monster", "start"] as const;
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export function readChoice(subject: string, choices: readonly unknown[], value: unknown): number {
  const index = choices.indexOf(value);
  if (index < 0) throw invalidArgument(subject, `one of "${choices.join('", "')}"`, value);
  return index;
}
