// The dungeons that ship with the page. The published ones are from Edabit's "Dungeon Gold Farming".

import type { DungeonPuzzle, Stop } from "../../../api/index.ts";
import type { Example } from "../../../page/puzzle-page.ts";

/** Each row is rooms as `gold` or `gold/damage`, with `-` for no room. */
function dungeon(hp: number, rows: string[], stop: Stop = "anywhere"): DungeonPuzzle {
  const room = (text: string) => {
    const [g, m] = text.split("/").map(Number);
    return text === "-" ? null : { g, m };
  };
  return { kind: "dungeon", grid: rows.map((row) => row.split(" ").map(room)), hp, stop };
}

const THIRD = ["5 0 8", "4/5 7 7/4", "1 5/4 0", "1/4 0 0"];
const FIFTH = ["2 4/3 7/3", "2 1/1 1/4", "8 9/4 5", "1 3/1 1"];

export const PUBLISHED: Example[] = [
  { number: 1, gold: 0, puzzle: dungeon(6, ["0/3"]) },
  { number: 2, gold: 6, puzzle: dungeon(5, ["6/2"]) },
  { number: 3, gold: 33, variant: "anywhere", puzzle: dungeon(10, THIRD) },
  { number: 3, gold: 32, variant: "dead end", puzzle: dungeon(10, THIRD, "dead-end") },
  { number: 4, gold: 0, puzzle: dungeon(1, ["5/6 2/1", "4/10 1/1"]) },
  { number: 5, gold: 27, variant: "anywhere", puzzle: dungeon(5, FIFTH) },
  { number: 5, gold: 18, variant: "dead end", puzzle: dungeon(5, FIFTH, "dead-end") },
];

export const OPENING = dungeon(14, [
  "2 0 5/2 1 0/4 8/3 3 1",
  "0/3 6/1 - 4 2/2 - 7/5 0",
  "4 1 9/6 0/1 5 3/4 2 6/2",
  "3/2 - 2 8/5 - 9/3 0/2 1",
  "0 7/3 1/4 3 6/4 0 - 4/1",
  "5/1 2 0 4/2 1 2/5 9/4 0",
]);
