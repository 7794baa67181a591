// The board's undo, redo and solve keys, for when the focus is elsewhere on the page.

import type { GoldTrailElement } from "../element/index.ts";
import { isCommand, isTextField, travelsBack } from "../ui/keys.ts";

export function listenForShortcuts(board: GoldTrailElement): void {
  let isSolving = false;
  async function toggleSearch(): Promise<void> {
    if (isSolving) return board.cancel();
    isSolving = true;
    // The board says why, if it cannot solve.
    await board.solve().catch(() => {});
    isSolving = false;
  }

  document.addEventListener("keydown", (event) => {
    const [target] = event.composedPath();
    if (document.querySelector("dialog[open]") || target instanceof HTMLTextAreaElement) return;
    const back = isTextField(target) ? undefined : travelsBack(event);
    const solves = isCommand(event) && event.key === "Enter" && board.mode !== "play";
    if (back === undefined && !solves) return;
    event.preventDefault();
    if (solves) void toggleSearch();
    else if (back) board.undo();
    else board.redo();
  });
}
