// Finds each puzzle's part of the page in its folder.

import type { Kind } from "../api/index.ts";
import type { PuzzlePage } from "./puzzle-page.ts";

const found = import.meta.glob<PuzzlePage>("../puzzles/*/page/index.ts", {
  eager: true,
  import: "page",
});

/** The puzzles that the page offers. A tab with nothing else to show opens on the first. */
export const PAGE_KINDS = Object.values(found).map(({ opening }) => opening.kind);

/** All of them, with this one first. */
export function kindsFrom(first: Kind): Kind[] {
  return [first, ...PAGE_KINDS.filter((other) => other !== first)];
}

export function pageOf(kind: Kind): PuzzlePage {
  return Object.values(found)[PAGE_KINDS.indexOf(kind)] as PuzzlePage;
}
