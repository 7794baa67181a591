// Generated puzzles.

import { type GoldtrailError, generateAsync, type Kind } from "../api/index.ts";
import { chosenDifficulty } from "./daily/difficulty.ts";
import { pageOf } from "./puzzle-pages.ts";
import { messageOf, notify } from "./ui/notices.ts";
import type { Workspace } from "./workspace.ts";

export type Size = { rows: number; cols: number };

/** Of the last puzzle generated, so one that can be generated again. */
const sizes = new Map<Kind, Size>();

export function sizeFor(kind: Kind): Size {
  return sizes.get(kind) ?? pageOf(kind).newSize;
}

/** Opens nothing if another puzzle has been asked for meanwhile. */
export async function generateAndOpen(workspace: Workspace, size: Size): Promise<void> {
  const { kind } = workspace.current.puzzle;
  const isWanted = workspace.request();
  const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const request = { kind, ...size, difficulty: chosenDifficulty(), seed };
  const puzzle = await generateAsync(request).catch((error: GoldtrailError) => {
    // Version 1 makes smaller puzzles than version 2 can.
    if (error.code === "invalid-argument") return generateAsync({ ...request, version: 1 });
    throw error;
  });
  sizes.set(kind, size);
  if (!isWanted()) return;
  workspace.visit(puzzle);
  if (workspace.mode === "play") workspace.board.focus({ preventScroll: true });
}

export function openGenerated(workspace: Workspace): void {
  generateAndOpen(workspace, sizeFor(workspace.current.puzzle.kind)).catch((error) =>
    notify("input", { tone: "error", text: messageOf(error) }),
  );
}
