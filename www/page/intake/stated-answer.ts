// Compares an answer that was pasted with a puzzle against ours.

import { type DungeonPuzzle, rogueGold, type Solution, solveAsync } from "../../api/index.ts";
import { dismiss, type Notice, notify } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";

const RULES = {
  anywhere: { clause: "the hero may stop anywhere", label: "Stop anywhere" },
  "dead-end": { clause: "the path must end at a dead end", label: "Use the dead-end rule" },
};

let comparison: AbortController | undefined;

function agreement(stated: number): Notice {
  return { tone: "info", text: `The pasted answer, ${stated}, matches ours.` };
}

function disagreement(stated: number, ours: string): string {
  return `The pasted answer is ${stated}, but ours is ${ours}.`;
}

function describeBest({ gold, bound, optimal }: Solution): string {
  return optimal ? `${gold}` : `between ${gold} and ${bound}`;
}

async function judgeDungeon(
  workspace: Workspace,
  puzzle: DungeonPuzzle,
  stated: number,
  signal: AbortSignal,
): Promise<Notice> {
  const best = await solveAsync(puzzle, { signal });
  if (best.gold <= stated && stated <= best.bound) {
    if (best.optimal) return agreement(stated);
    const text = `The pasted answer, ${stated}, is possible: ours is ${describeBest(best)}, unproven.`;
    return { tone: "info", text };
  }
  const text = disagreement(stated, describeBest(best));
  const stop = puzzle.stop === "dead-end" ? "anywhere" : "dead-end";
  const other = await solveAsync({ ...puzzle, stop }, { signal });
  if (!other.optimal || other.gold !== stated) return { tone: "warning", text };

  const { clause, label } = RULES[stop];
  const run = () => {
    workspace.edit({ ...puzzle, stop });
    notify("answer", agreement(stated));
  };
  const reason = `The other stopping rule explains it: ${stated} is the answer when ${clause}.`;
  return { tone: "warning", text: `${text} ${reason}`, action: { label, run } };
}

/** Says whether `stated` is the answer to the puzzle that has just been opened. */
export async function compareStatedAnswer(workspace: Workspace, stated: number): Promise<void> {
  const { puzzle } = workspace.current;
  comparison = new AbortController();
  const { signal } = comparison;
  try {
    if (puzzle.kind === "dungeon") {
      const notice = await judgeDungeon(workspace, puzzle, stated, signal);
      if (!signal.aborted) notify("answer", notice);
      return;
    }
    const gold = rogueGold(puzzle.map);
    const differs: Notice = { tone: "warning", text: disagreement(stated, `${gold}`) };
    notify("answer", gold === stated ? agreement(stated) : differs);
  } catch {
    // A draft has no answer to compare, and its warning says what it lacks.
  }
}

/** Drops the comparison, since the puzzle that it was about has changed. */
export function forgetStatedAnswer(): void {
  comparison?.abort();
  dismiss("answer");
}
