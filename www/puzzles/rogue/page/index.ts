import { html } from "lit/html.js";
import { type Meaning, type RoguePuzzle, rogueGold } from "../../../api/index.ts";
import { solverPart } from "../../../base/parts.ts";
import { agreement, disagreement } from "../../../page/intake/answer-notices.ts";
import type { PuzzlePage } from "../../../page/puzzle-page.ts";
import { dice } from "../../../ui/icons.ts";
import { OPENING, PUBLISHED } from "./examples.ts";

const GLYPHS: Record<string, Meaning> = {
  "#": "wall",
  ".": "floor",
  " ": "floor",
  $: "gold",
  "@": "start",
};

export const page: PuzzlePage<RoguePuzzle> = {
  goal: "Take the coins, wake no one.",
  rules: () => [
    "Step to any of the 8 cells around you, except walls and monsters.",
    html`A <b class="monster">monster</b> wakes if you are next to it two turns in a row. That is forbidden.`,
    html`Collect every <b class="gold">coin</b> that can be had, in the fewest turns.`,
  ],
  handout: () => import("./handout.ts"),
  tool: { icon: dice, label: "Scatter coins and monsters", load: () => import("./scatter.ts") },
  opening: OPENING,
  examples: PUBLISHED,
  credit:
    "From “Roguelike pathfinding” on Code Golf Stack Exchange. Examples 9 to 11 are by mbomb007.",
  newSize: { rows: 14, cols: 18 },
  meaningAt: ({ map }, row, col) => GLYPHS[map[row]?.[col] ?? "#"] ?? "monster",
  survivesTrimming: ({ map }) => !map.some((row) => row.includes(" ")),
  async judge(_, { map }, stated) {
    const gold = await solverPart.after(() => rogueGold(map));
    return gold === stated ? agreement(stated) : disagreement(stated, `${gold}`);
  },
};
