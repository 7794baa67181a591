// One test of the code in the box: the judge, and after a pass the timing.

import {
  type Challenge,
  formatTest,
  type JudgeProgress,
  type Puzzle,
  risingPuzzles,
} from "../../api/index.ts";
import { NAMES, Unusable } from "../../solutions/protocol.ts";
import { questionOf, RemoteSolution, type Report } from "../../solutions/remote.ts";
import { sizeOf } from "../puzzle-facts.ts";
import { sandboxed } from "./sandbox.ts";
import type { Saved } from "./saved.ts";

export const TIMING_LIMIT_MS = 1000;
/** For sending a large puzzle, which is not the solution's time. */
const GRACE_MS = 500;
/** Painting each puzzle's progress would take longer than most solutions do. */
const PROGRESS_MS = 150;
const MAX_CODE_LENGTH = 200_000;

export interface Timing {
  size: string;
  ms: number;
  /** Why it is the last, if the solution gave no number in time. */
  end?: "late" | "failed";
}

export interface Run {
  isRunning: boolean;
  progress?: JudgeProgress;
  report?: Report;
  timings: Timing[];
  /** Why the code could not be tested. */
  trouble?: Error;
}

async function time(solution: RemoteSolution, puzzle: Puzzle): Promise<Timing> {
  const { rows, cols } = sizeOf(puzzle);
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    solution.end();
  }, TIMING_LIMIT_MS + GRACE_MS);
  const { type, ms = 0 } = await solution.ask(questionOf(puzzle));
  clearTimeout(timer);
  const size = `${rows} × ${cols}`;
  if (isLate || ms >= TIMING_LIMIT_MS) return { size, ms: TIMING_LIMIT_MS, end: "late" };
  return { size, ms, end: type === "number" ? undefined : "failed" };
}

/** `show` gets each new state, and none once `signal` has aborted. */
export async function runTest(
  kind: Challenge,
  { code, stop }: Saved,
  signal: AbortSignal,
  show: (run: Run) => void,
): Promise<void> {
  let run: Run = { isRunning: true, timings: [] };
  const amend = (fields: Partial<Run>) => {
    run = { ...run, ...fields };
    if (!signal.aborted) show(run);
  };
  let dueAt = 0;
  function onProgress(progress: JudgeProgress): void {
    if (performance.now() < dueAt && progress.stage === run.progress?.stage) return;
    dueAt = performance.now() + PROGRESS_MS;
    amend({ progress });
  }
  let solution: RemoteSolution | undefined;
  signal.addEventListener("abort", () => solution?.end());
  try {
    amend({});
    if (code.length > MAX_CODE_LENGTH)
      throw new Unusable("It is past the limit of 200,000 characters.");
    solution = new RemoteSolution(kind, sandboxed(code, NAMES[kind]));
    const report = await solution.judge({ stop, signal, onProgress });
    const { puzzle, expected = 0, name } = report;
    if (puzzle) report.test = formatTest(puzzle, expected, { name });
    amend({ report });
    if (puzzle) return;
    for await (const larger of risingPuzzles(kind, { stop })) {
      signal.throwIfAborted();
      const timing = await time(solution, larger);
      amend({ timings: [...run.timings, timing] });
      if (timing.end) break;
    }
  } catch (error) {
    amend({ trouble: error as Error });
  } finally {
    solution?.end();
    amend({ isRunning: false });
  }
}
