// goldtrail judge

import { extname } from "node:path";
import { type Challenge, formatTest, type JudgeProgress, type Stop } from "../api/index.ts";
import { decodeText } from "../base/bytes.ts";
import { NAMES, type Start, Unusable } from "../solutions/protocol.ts";
import { questionOf, RemoteSolution, type Report } from "../solutions/remote.ts";
import { describePath, describePuzzle, drawBoard } from "./board.ts";
import { readBytes, reasonOf } from "./files.ts";
import { anyProgram, endProcessesOnExit, javaScriptFile, pythonFile } from "./processes.ts";
import {
  EXIT,
  exitWith,
  paint,
  placeIn,
  plain,
  print,
  printJson,
  showProgress,
} from "./terminal.ts";

interface Flags {
  stop?: Stop;
  seed?: string;
  timeLimit: number;
  json?: boolean;
}

type Language = "javascript" | "python";

const LANGUAGES: Record<string, Language> = {
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
  ".py": "python",
};

const VERDICTS = { passed: "Passed.", wrong: "Wrong.", error: "Error.", slow: "Too slow." };
const FLUSH = "A command must print and flush each answer, with a newline, before it reads on.";

async function starter(file: string, language: Language, kind: Challenge): Promise<Start> {
  try {
    const bytes = await readBytes(file);
    if (language === "python") return pythonFile(file, NAMES[kind]);
    return javaScriptFile(file, decodeText(bytes), NAMES[kind]);
  } catch (error) {
    throw error instanceof Unusable ? error : new Unusable(reasonOf(error));
  }
}

function printReport(report: Report, file: string | undefined): void {
  const { verdict, message, puzzle, path = [], mistake, line, printed, test } = report;
  const place = file && line ? [plain(`At ${placeIn(file, { line })}.`)] : [];
  const style = verdict === "passed" ? "green" : "red";
  print(`${paint(["bold", style], VERDICTS[verdict])} ${plain(message)}`, ...place);
  if (!puzzle) return;
  print("", `The smallest failure found is this ${describePuzzle(puzzle)}:`);
  print(...drawBoard(puzzle, path), `Best path: ${describePath(path)}`, "");
  if (mistake) print(`${paint("bold", "Likely mistake:")} ${mistake.message}`);
  if (mistake?.stop) print(`Add --stop ${mistake.stop} for that.`);
  if (mistake?.also) print(`${paint("bold", "A second mistake:")} ${mistake.also.message}`);
  if (!file && verdict === "slow") print(FLUSH);
  if (printed) print(paint("bold", "It printed:"), plain(printed).replace(/^/gm, "  "));
  print(`${paint("bold", file ? "Test:" : "Input:")} ${plain(test ?? "")}`);
}

/** `words` are a file's name, or a command if they came after `--`. */
export async function judgeSolution(kind: Challenge, words: string[], flags: Flags): Promise<void> {
  const isCommand = process.argv.at(-words.length - 1) === "--";
  const [file = ""] = words;
  const language = isCommand ? undefined : LANGUAGES[extname(file).toLowerCase()];
  if (!isCommand && (!language || words.length > 1)) {
    throw new Error("Give one .js or .py file, or else -- and then a command.");
  }
  const { stop, seed, timeLimit: timeLimitMs } = flags;
  const onProgress = ({ stage, cases }: JudgeProgress) => showProgress(`${cases} tried (${stage})`);
  endProcessesOnExit();
  let solution: RemoteSolution | undefined;
  try {
    const start = language ? await starter(file, language, kind) : anyProgram(words);
    solution = new RemoteSolution(kind, start);
    const report = await solution.judge({ stop, seed, timeLimitMs, onProgress });
    const { puzzle, expected = 0, name } = report;
    if (puzzle) {
      exitWith(EXIT.finding);
      report.test = language
        ? formatTest(puzzle, expected, { language, name })
        : JSON.stringify(questionOf(puzzle));
    }
    if (flags.json) printJson(report);
    else printReport(report, language && file);
  } catch (error) {
    if (!language || !(error instanceof Unusable)) throw error;
    throw new Error(`${placeIn(file, error)}: ${error.message}`);
  } finally {
    solution?.end();
  }
}
