// goldtrail solve

import {
  type Progress,
  type Puzzle,
  type Solution,
  type Stop,
  solve,
  solveAsync,
  toSvg,
} from "../api/index.ts";
import { describePath, describePuzzle, drawBoard, sizeOf } from "./board.ts";
import { figureWriter } from "./files.ts";
import { forEachLevel, type ReadingFlags } from "./levels.ts";
import { count, paint, plain, print, printJson, showProgress } from "./terminal.ts";

interface Flags extends ReadingFlags {
  timeLimit: number;
  stop?: Stop;
  seed?: string;
}

const MAX_DRAWN_SIDE = 100;
const OTHER_RULE_MS = 1000;

function outcome({ kind }: Puzzle, { gold, path, bound, optimal }: Solution): string {
  const [result, limit] =
    kind === "dungeon"
      ? [`${gold} gold`, `no path has more than ${bound}`]
      : [
          `${count(gold, "coin")} in ${count(path.length - 1, "turn")}`,
          `no walk takes under ${bound}`,
        ];
  return optimal ? `${result}, proven best.` : `${result}, not proven best: ${limit}.`;
}

/** The published examples state the answers of the puzzle's first rule. */
function aboutStated(puzzle: Puzzle, { gold }: Solution, stated?: number): string[] {
  if (stated === undefined || stated === gold) return [];
  if (puzzle.kind === "dungeon") {
    const stop = puzzle.stop === "dead-end" ? "anywhere" : "dead-end";
    const other = solve({ ...puzzle, stop }, { timeLimitMs: OTHER_RULE_MS });
    if (other.optimal && other.gold === stated) {
      return [`The text states ${stated}, which is the answer with --stop ${stop}.`];
    }
  }
  return [`The text states ${stated}.`];
}

export async function solveFiles(paths: string[], flags: Flags): Promise<void> {
  const { timeLimit: timeLimitMs, stop, seed } = flags;
  const writeFigure = flags.figures ? figureWriter(flags.figures) : undefined;
  let gap: string[] = [];
  await forEachLevel(paths, flags, async ({ file, label, number, stated, puzzle: read }) => {
    const puzzle = stop && read.kind === "dungeon" ? { ...read, stop } : read;
    const onProgress = ({ value, bound, elapsedMs }: Progress) =>
      showProgress(`${label}: best ${value}, bound ${bound}, ${Math.floor(elapsedMs / 1000)} s`);
    const solution = await solveAsync(puzzle, { timeLimitMs, seed, onProgress });
    const { path } = solution;
    const figure = writeFigure?.(file, toSvg(puzzle, { path }));
    if (flags.json)
      return printJson({ file, number, kind: puzzle.kind, ...solution, stated, figure });
    const isDrawn = Math.max(...sizeOf(puzzle)) <= MAX_DRAWN_SIDE;
    print(
      ...gap,
      `${paint("bold", label)}: ${plain([puzzle.title, describePuzzle(puzzle)].filter(Boolean).join(", "))}`,
      ...(isDrawn ? drawBoard(puzzle, path) : []),
      paint(solution.optimal ? "green" : "yellow", outcome(puzzle, solution)),
      `Path: ${describePath(path)}`,
      ...aboutStated(puzzle, solution, stated),
      ...(figure ? [`Figure: ${plain(figure)}`] : []),
    );
    gap = [""];
  });
}
