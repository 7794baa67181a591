#!/usr/bin/env node
// The goldtrail command: its arguments and its help.

import { Argument, Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { DEFAULT_TIME_LIMIT_MS } from "../base/limits.ts";
import { checkFiles } from "./check.ts";
import { generatePuzzles } from "./generate.ts";
import { judgeSolution } from "./judge.ts";
import { solveFiles } from "./solve.ts";
import { EXIT, exitWith, warn } from "./terminal.ts";

const KINDS = ["dungeon", "rogue"];
const UNITS_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };

function duration(text: string): number {
  const [, amount, unit = "s"] = /^(\d*\.?\d+) ?(ms|s|m)?$/.exec(text) ?? [];
  if (!amount) throw new InvalidArgumentError("Give a time such as 500ms, 10s or 2m.");
  return Number(amount) * (UNITS_MS[unit] as number);
}

const whole = (least: number) => (text: string) => {
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
};

const each = (value: string, earlier: string[] = []) => [...earlier, value];
const examples = (...lines: string[]) => `\nExamples:\n  ${lines.join("\n  ")}`;
const kind = () => new Argument("<kind>", "the puzzle").choices(KINDS);
const stop = () =>
  new Option("--stop <rule>", "where a dungeon path may end").choices(["anywhere", "dead-end"]);
const timeLimit = (meaning: string, ms: number) =>
  new Option("--time-limit <time>", meaning).argParser(duration).default(ms, `${ms / 1000}s`);

const program = new Command("goldtrail")
  .description(
    "Solves, checks and makes Dungeon and Rogue puzzles, and tests your solution to one.",
  )
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help to see the options.")
  .addHelpText("after", "\nExit codes: 0 all is well, 1 a finding, 2 a wrong call or a bad file.");

function readingCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("[file...]", "files or folders of puzzles; standard input if none, or for -")
    .option("--json", "print one line of JSON a puzzle")
    .option("--figures <dir>", "write an SVG of each puzzle there")
    .option("--hp <n>", "a dungeon's health", whole(0))
    .option("--legend <file>", 'JSON that names a map\'s tiles: { "X": "wall" }')
    .addOption(new Option("--kind <kind>", "the puzzle to expect").choices(KINDS))
    .option("--layer <name>", "a layer of a Tiled map to read (repeatable)", each)
    .option("--puzzle <n>", "only the nth puzzle of each file", whole(1))
    .option("--assume <word>", "settle a doubt, as an error suggests (repeatable)", each);
}

readingCommand("solve", "print each puzzle's best path, and whether it is proven")
  .addOption(timeLimit("when to settle for the best so far", DEFAULT_TIME_LIMIT_MS))
  .addOption(stop())
  .option("--seed <text>", "vary the search")
  .addHelpText(
    "after",
    examples(
      "goldtrail solve cave.txt",
      "goldtrail solve rooms.csv --hp 10 --stop dead-end --figures out",
      "goldtrail generate rogue | goldtrail solve --json",
    ),
  )
  .action(solveFiles);

readingCommand("check", "list each coin that cannot be had, and why")
  .addHelpText(
    "after",
    examples(
      "goldtrail check levels",
      "goldtrail check maps/*.tmx --legend tiles.json --figures out",
    ),
  )
  .action(checkFiles);

program
  .command("judge")
  .description("test a solution, and show the smallest puzzle that it gets wrong")
  .usage("dungeon|rogue [options] FILE.js | FILE.py | -- COMMAND...")
  .addArgument(kind())
  .argument("<solution...>", "a file, or after -- a command that reads JSON lines")
  .addOption(stop())
  .option("--seed <text>", "try other puzzles")
  .addOption(timeLimit("for one puzzle", 5000))
  .option("--json", "print the judgement as JSON")
  .addHelpText(
    "after",
    `
A file defines dungeonCrawl(grid, hp) or dungeon_crawl, rogueGold(map) or
rogue_gold, or just one function. A command reads one puzzle a line, as
{"grid": [[{"g": 6, "m": 2}]], "hp": 5} or {"map": ["@.$"]}, and prints one
number a line. Both run with your own rights, as any program does.
${examples("goldtrail judge dungeon crawl.py", "goldtrail judge rogue -- ./rogue --quiet")}`,
  )
  .action(judgeSolution);

program
  .command("generate")
  .description("print new puzzles, each with one best answer")
  .addArgument(kind())
  .option("--seed <text>", "the same seed gives the same puzzles (default: a random one)")
  .addOption(
    new Option("--difficulty <level>", "medium by default").choices(["easy", "medium", "hard"]),
  )
  .option("--rows <n>", "4 to 12 for a dungeon, 7 to 48 for a map", whole(1))
  .option("--cols <n>", "likewise", whole(1))
  .option("--count <n>", "how many", whole(1), 1)
  .option("--json", "print one line of JSON a puzzle")
  .addHelpText("after", examples("goldtrail generate dungeon --seed spring --count 5 > week.txt"))
  .action(generatePuzzles);

// Whoever reads the output, such as `head`, has seen enough.
process.stdout.on("error", ({ code }) => process.exit(code === "EPIPE" ? undefined : EXIT.trouble));

try {
  await program.parseAsync();
} catch (error) {
  const isCommanders = error instanceof CommanderError;
  if (!isCommanders) warn(`error: ${(error as Error).message}`);
  if (!isCommanders || error.exitCode) exitWith(EXIT.trouble);
}
