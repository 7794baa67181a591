// Rogue: every coin that can be had without waking a monster, in the fewest turns.

import type { RoguePuzzle } from "../../api/types.ts";
import type { Descriptor, KeyIn } from "../descriptor.ts";

const english = {
  rogue: "Rogue",
  coin: "Coin",
  letter: "Letter",
  badLetter: "A monster is one letter, * or &.",
  stepTurn: "Turn {step}, {cell}: {gold} {gold:coin|coins}.",
  tipMap: "Draw walls, coins and monsters. Drag the hero to move the start.",
  resultCoins: "{gold} {gold:coin|coins} in {turns} {turns:turn|turns}",
  boundTurns: "No full walk takes fewer than {bound} {bound:turn|turns}.",
  goalCoins: "Take all you can, in the fewest turns",
  howCoins: "Step in any of 8 directions. Two turns in a row beside a monster wakes it.",
};

const descriptor: Descriptor<RoguePuzzle, KeyIn<typeof english>> = {
  says: {
    name: "rogue",
    tip: "tipMap",
    goal: "goalCoins",
    how: () => "howCoins",
    score: "resultCoins",
    bound: "boundTurns",
    step: () => "stepTurn",
  },
  objective: "turns",
  roams: true,
  maxSide: 2048,
  brushes: [
    { brush: "wall", label: "wall", icon: "bricks" },
    { brush: "gold", label: "coin", icon: "coin" },
    {
      brush: "monster",
      label: "monster",
      icon: "sleeper",
      letter: { label: "letter", initial: "g", pattern: /^[a-z*&]$/i, refusal: "badLetter" },
    },
    { brush: "start", label: "start", icon: "rogue" },
  ],
  firstBrush: "wall",
  settings: [],
  hasMonsters: ({ map }) => map.some((row) => /[^.#$@ ]/.test(row)),
  lessons: () => import("./lessons.ts"),
  blank: (rows, cols) => ({
    kind: "rogue",
    map: Array.from({ length: rows }, (_, row) => (row === 0 ? "@" : "").padEnd(cols, ".")),
  }),
  rowsOf: ({ map }) => map,
  lines: ({ map }) => map.map((row) => row.replaceAll(" ", ".")),
};

export const rogue = { ...descriptor, english };
