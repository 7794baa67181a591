// Stroll's descriptor. Its imports are written for the place that the test copies it to.

import type { Puzzle } from "../../api/types.ts";
import type { Descriptor, KeyIn } from "../descriptor.ts";

type StrollPuzzle = Extract<Puzzle, { kind: "stroll" }>;

const english = {
  stroll: "Stroll",
  howStroll: "Walk east or south from the corner.",
  scoreStroll: "{gold} picked up",
  boundStroll: "No walk picks up more than {bound}.",
  stepStroll: "Now at {cell}.",
};

const descriptor: Descriptor<StrollPuzzle, KeyIn<typeof english>> = {
  says: {
    name: "stroll",
    tip: "howStroll",
    goal: "howStroll",
    how: () => "howStroll",
    score: "scoreStroll",
    bound: "boundStroll",
    step: () => "stepStroll",
  },
  objective: "gold",
  roams: false,
  maxSide: 3,
  brushes: [{ brush: "gold", label: "gold", icon: "coin" }],
  firstBrush: "gold",
  settings: [],
  blank: () => ({ kind: "stroll", coins: Array(3).fill([false, false, false]) }),
  rowsOf: ({ coins }) => coins,
  lines: ({ coins }) => coins.map(String),
};

export const stroll = { ...descriptor, english };
