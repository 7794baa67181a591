// Paths that come in by link or paste. Only their cells are believed: never a score or a bound.

import { type Cell, type Puzzle, parsePath } from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { readerPart } from "../../base/parts.ts";
import { whenLoaded } from "../loading.ts";
import { messageOf, notify } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";
import { type Input, toText } from "./input.ts";

/** The cells of `input`, or none if it is no path through `puzzle`. */
export function pathIn(input: Input, puzzle: Puzzle): Cell[] {
  try {
    return isDraft(puzzle) ? [] : parsePath(toText(input), puzzle);
  } catch {
    return [];
  }
}

/** A table of numbers reads as cells too, but it names none, and hardly has three that follow one another. */
export function isMeantAsPath(input: Input, [first, ...rest]: Cell[]): boolean {
  if (first && /^\W*[a-z]+\d+\W+[a-z]+\d/i.test(toText(input))) return true;
  const [second, third] = rest;
  const follows = (a?: Cell, b?: Cell) =>
    !!a && !!b && Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;
  return follows(first, second) && follows(second, third);
}

export function replay({ board, mode }: Workspace, path: Cell[]): void {
  if (mode === "play" || path.length === 0) return;
  board.path = path;
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) board.play();
}

/** Shows the path in the link of the document that has just been opened. */
export function showLinkedPath(workspace: Workspace): void {
  const { id, path, puzzle } = workspace.current;
  if (!path) return;
  whenLoaded(readerPart, () => {
    if (workspace.current.id !== id || !workspace.current.path) return;
    try {
      replay(workspace, parsePath(path, puzzle));
    } catch (error) {
      const text = `The path in this link is damaged. ${messageOf(error)}`;
      notify("input", { tone: "error", text });
    }
  });
}
