// The difficulty that was last chosen, for dailies and new puzzles alike.

import type { Difficulty } from "../../api/index.ts";
import { DIFFICULTY_NAMES } from "../../daily/strings.ts";
import { local } from "../../storage/area.ts";
import { readSetting, writeSetting } from "../store/settings.ts";
import { hasPlayed } from "./known.ts";

/** A newcomer starts on Easy. It holds until the page closes, if storage is blocked. */
let chosen: Difficulty = hasPlayed() ? "medium" : "easy";

export function chosenDifficulty(): Difficulty {
  const stored = readSetting(local, "difficulty") ?? "";
  return (Object.hasOwn(DIFFICULTY_NAMES, stored) ? stored : chosen) as Difficulty;
}

export function chooseDifficulty(difficulty: Difficulty): void {
  chosen = difficulty;
  writeSetting(local, "difficulty", difficulty);
}
