// What the tools that only look have in common: they borrow the board from the solution.

import { enter, requirePuzzle } from "./activity.ts";
import { markSeen } from "./memory.ts";
import { type Draft, focus } from "./state.ts";

/** The tool puts its own path on show. Solve, a given path or an edit then ends it. */
export function beginLooking(state: Draft, name: string): void {
  if (!requirePuzzle(state)) return;
  state.wanted = undefined;
  enter(state, name);
  markSeen(state);
  focus(state);
}
