import { html } from "lit/html.js";
import type { DungeonPuzzle } from "../../../api/index.ts";
import type { PuzzlePage } from "../../../page/puzzle-page.ts";
import { chart } from "../../../ui/icons.ts";
import { OPENING, PUBLISHED } from "./examples.ts";

const ENDINGS = {
  either: "Stop anywhere or, if Settings says so, only at a dead end.",
  anywhere: "Stop in any room.",
  "dead-end": "Stop only at a dead end, where every room beside you has been visited.",
};

export const page: PuzzlePage<DungeonPuzzle> = {
  goal: "Get the most gold out alive.",
  rules: (played) => [
    "Enter at any room on the edge. Move up, down, left or right, never to the same room twice.",
    html`Each room gives its <b class="gold">gold</b> and deals its <b class="damage">damage</b>. Health must stay above 0.`,
    ENDINGS[played ? (played.stop ?? "anywhere") : "either"],
  ],
  handout: () => import("./handout.ts"),
  tool: {
    icon: chart,
    label: "Chart gold against health",
    load: () => import("./health-dialog.ts"),
  },
  opening: OPENING,
  examples: PUBLISHED,
  credit:
    "From Edabit’s “Dungeon Gold Farming”. It now lets the hero stop anywhere, but still prints " +
    "the dead-end answers to 3 and 5.",
  newSize: { rows: 7, cols: 7 },
  meaningAt({ grid }, row, col) {
    const room = grid[row]?.[col];
    if (!room) return "wall";
    if (room.m) return "monster";
    return room.g ? "gold" : "floor";
  },
  survivesTrimming: () => true,
  judge: async (...question) => (await import("./stated-answer.ts")).judge(...question),
};
