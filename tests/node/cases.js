import { readFileSync } from "node:fs";

/** The cases in tests/data/NAME.jsonl. */
export function readCases(name) {
  const text = readFileSync(new URL(`../data/${name}.jsonl`, import.meta.url), "utf8");
  return text.trim().split("\n").map(JSON.parse);
}

/** A dungeon far too large to prove, so that only a limit or a signal ends its search. */
export function hardDungeon(side = 96) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const room = () => ({ g: below(1000), m: below(100) });
  const grid = Array.from({ length: side }, () => Array.from({ length: side }, room));
  return { kind: "dungeon", grid, hp: side * side * 8 };
}
