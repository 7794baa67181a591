// The whole of the rules, for a reader who has only a printed sheet.

import type { DungeonPuzzle } from "../../../api/index.ts";

export function rules({ hp, stop }: DungeonPuzzle): string[] {
  return [
    "Enter at any room on the edge of the grid. Step up, down, left or right to the next room: never diagonally, never into a wall, and never into a room twice.",
    `You begin with ${hp} health. Each room that you enter, the first too, gives you its gold and takes its damage from your health. Nothing heals, and your health must stay above 0.`,
    stop === "dead-end"
      ? "You must end at a dead end: a room where you have already visited every room above, below, left and right of it. A room that would kill you still counts as unvisited, but a wall does not."
      : "You may stop in any room.",
  ];
}
