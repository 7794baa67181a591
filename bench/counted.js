// Benchmarks by counted work, which no other load on the machine can change.

import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { Failure, main, root, run, say } from "../scripts/lib/shell.js";
import { ensureRust } from "../scripts/lib/toolchain.js";
import { allCases } from "./cases.js";
import { gap, geometricMean, markdownTable, percent } from "./results.js";

/** @import { Case } from "./cases.js" */

/**
 * @typedef {object} Count
 * @property {{ value: number, bound: number, optimal: boolean }} progress
 * @property {number} work
 * @property {Record<string, number>} engines The work of each engine that ran.
 */
/** @typedef {Record<string, Count>} Counts By the name of the case. */

const USAGE = `Usage: npm run bench:quick -- [PATTERN] [--seed N] [--seconds S]
       npm run bench:engines -- [PATTERN] [--seed N] [--seconds S]
  PATTERN    run only the cases whose names match this regular expression
  --seed     draw other puzzles of the drawn families
  --seconds  stop each case after this much work at most`;

/** About what the shipped wasm does in a second. */
const WORK_PER_SECOND = 3e8;
const QUICK_SECONDS = 0.5;
/** An engine earns its place if some group costs this much more without it. */
const LEAST_COST = 1.05;
/** A case that takes this many times its work without an engine has made its point, and is stopped. */
const MOST_SLOWDOWN = 4;
/** Added to both sides of a ratio, so that no trifle decides it: a millisecond, and a gap of 0.1%. */
const [SOME_WORK, SOME_GAP] = [WORK_PER_SECOND / 1000, 0.001];

const home = join(process.env.CARGO_TARGET_DIR || join(root, "target"), "counted");

function readArguments() {
  const text = /** @type {const} */ ({ type: "string" });
  try {
    const { values, positionals } = parseArgs({
      options: { engines: { type: "boolean" }, seed: text, seconds: text },
      allowPositionals: true,
    });
    const seed = Number(values.seed ?? 1);
    const seconds = Number(values.seconds ?? (values.engines ? Infinity : QUICK_SECONDS));
    if (!(seconds > 0 && Number.isInteger(seed))) throw new Error("That is not a usable number.");
    return { engines: values.engines, seed, seconds, pattern: new RegExp(positionals.join("|")) };
  } catch (error) {
    throw new Failure(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

/** @param {Case[]} cases @param {string} [without] An engine. @returns {Promise<Counts>} */
async function count(cases, without) {
  /** @type {Counts} */
  const counts = {};
  const queue = cases.values();
  const drain = async () => {
    for (const { name, puzzle, seconds } of queue) {
      const work = Math.round(seconds * WORK_PER_SECOND);
      const answer = promisify(execFile)(join(home, "examples", "count_work"));
      answer.child.stdin?.end(JSON.stringify({ puzzle: puzzle(), work, without }));
      counts[name] = JSON.parse((await answer).stdout);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  return counts;
}

/** What `cases` cost in `now` over `before`: in work, times the gap that is left.
 * @param {Case[]} cases @param {Counts} now @param {Counts} before */
function costRatio(cases, now, before) {
  const cost = (/** @type {Count} */ { work, progress }) =>
    (work + SOME_WORK) * (gap(progress) + SOME_GAP);
  const ratios = cases.map(({ name }) => {
    const [after, first] = [now[name], before[name]];
    return after && first ? cost(after) / cost(first) : 1;
  });
  return geometricMean(ratios);
}

/** @param {Case[]} cases @returns {[string, Case[]][]} */
const byGroup = (cases) =>
  [...new Set(cases.map((it) => it.group))].map((group) => [
    group,
    cases.filter((it) => it.group === group),
  ]);

/** Each group's figures, beside those of the last run with these settings.
 * @param {Case[]} cases @param {string} file */
async function quick(cases, file) {
  const before = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const now = await count(cases);
  writeFileSync(file, JSON.stringify({ ...before, ...now }));
  const body = byGroup(cases).map(([group, own]) => {
    const counts = own.flatMap(({ name }) => now[name] ?? []);
    return [
      group,
      `${counts.filter((it) => it.progress.optimal).length} of ${own.length}`,
      (geometricMean(counts.map((it) => it.work + 1)) / 1e6).toFixed(2),
      percent(Math.max(...counts.map((it) => gap(it.progress)))),
      own.every(({ name }) => before[name]) ? costRatio(own, now, before).toFixed(2) : "",
    ];
  });
  const titles = ["Group", "Proven", "Mean work, millions", "Widest gap", "Cost over the last run"];
  return markdownTable(titles, body);
}

/** Leaves out each engine in turn, from the cases in which it ran. @param {Case[]} cases */
async function engines(cases) {
  const all = await count(cases);
  const names = new Set(Object.values(all).flatMap((it) => Object.keys(it.engines)));
  // Without its main line, the rogue solver has no walk at all.
  names.delete("stages");
  const body = [];
  for (const engine of [...names].sort()) {
    const users = cases.filter(({ name }) => engine in (all[name]?.engines ?? {}));
    say(`Without ${engine}: ${users.length} cases`);
    const stopped = users.map((it) => {
      const most = MOST_SLOWDOWN * ((all[it.name]?.work ?? Infinity) + SOME_WORK);
      return { ...it, seconds: Math.min(it.seconds, most / WORK_PER_SECOND) };
    });
    const without = await count(stopped, engine);
    const costs = byGroup(cases)
      .map(([group, own]) => ({ group, ratio: costRatio(own, without, all) }))
      .sort((a, b) => b.ratio - a.ratio);
    const missed = costs.filter(({ ratio }) => ratio >= LEAST_COST);
    const listed = missed.map(({ group, ratio }) => `${group} ${ratio.toFixed(2)}`).join(", ");
    body.push([engine, costRatio(cases, without, all).toFixed(2), listed || "NONE"]);
  }
  return markdownTable(["Engine", "Cost without it", "Groups that miss it"], body);
}

await main(async () => {
  const given = readArguments();
  const cases = allCases(given.seed)
    .filter(({ job, name }) => job === "solve" && given.pattern.test(name))
    .filter(({ group }) => given.engines || group !== "largest")
    .map((it) => ({ ...it, seconds: Math.min(it.seconds, given.seconds) }));
  if (cases.length === 0) throw new Failure(`No case matches ${given.pattern}.\n${USAGE}`);
  ensureRust();
  const example = ["-p", "goldtrail-solve", "--example", "count_work", "--features", "ledger"];
  run("cargo", ["build", "--quiet", "--profile", "counted", ...example]);
  const file = join(home, `last-${given.seconds}.json`);
  console.log(await (given.engines ? engines(cases) : quick(cases, file)));
});
