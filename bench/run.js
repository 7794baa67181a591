// The solver benchmark: the shipped build in Node, beside the last release and CP-SAT, case by case.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "../scripts/lib/build.js";
import { Failure, main, root } from "../scripts/lib/shell.js";
import { allCases, RACES } from "./cases.js";
import { installPeer, PEER } from "./peer.js";
import { installRelease, RELEASE } from "./release.js";
import { contradictions, describe, heading } from "./results.js";
import { releaseTable, targetTable } from "./targets.js";

/** @import { Case } from "./cases.js" */
/** @import { Result } from "./results.js" */

const USAGE = `Usage: npm run bench -- [PATTERN] [OPTIONS]
  PATTERN        run only the cases whose names match this regular expression
  --seed N       draw other puzzles of the drawn families
  --cpu-time     on a busy machine, count only the time in which a case has a processor
  --release C    compare with this commit, and not the last release
  --no-release   leave out the release
  --no-peer      leave out CP-SAT
  --peer-on-all  run CP-SAT on the whole corpus and the drawn patterns, not just where a ratio is due
  --no-build     measure dist/ as it stands`;

function readArguments() {
  const flag = /** @type {const} */ ({ type: "boolean" });
  const options = {
    "no-release": flag,
    "no-peer": flag,
    "peer-on-all": flag,
    "no-build": flag,
    "cpu-time": flag,
    seed: /** @type {const} */ ({ type: "string", default: "1" }),
    release: /** @type {const} */ ({ type: "string", default: RELEASE }),
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return { ...values, pattern: new RegExp(positionals.join("|")) };
  } catch (error) {
    throw new Failure(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

/** The builds take turns to go first, so that a drift in the machine's speed favours neither.
 * @param {Case} settings @param {string | undefined} releaseEntry @param {boolean} releaseFirst
 * @param {ReturnType<typeof readArguments>} given */
function measureBuilds({ name }, releaseEntry, releaseFirst, given) {
  const script = fileURLToPath(new URL("measure.js", import.meta.url));
  /** @param {string} entry The build's. @returns {Result["ours"]} */
  const measure = (entry) => {
    const words = [script, name, entry, given.seed, given["cpu-time"] ? "cpu" : "wall"];
    return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
  };
  const measureRelease = () => (releaseEntry ? measure(releaseEntry) : undefined);
  const before = releaseFirst ? measureRelease() : undefined;
  const ours = measure(join(root, "dist", "index.js"));
  return { ours, release: before ?? measureRelease() };
}

await main(async () => {
  const given = readArguments();
  const cases = allCases(Number(given.seed));
  const chosen = cases.filter(({ name }) => given.pattern.test(name));
  if (chosen.length === 0) throw new Failure(`No case matches ${given.pattern}.\n${USAGE}`);
  const hasPeer = (/** @type {Case} */ { job, group }) =>
    given["peer-on-all"] ? job === "solve" && group !== "largest" : RACES.includes(group);

  const releaseEntry = given["no-release"] ? undefined : installRelease(given.release);
  if (!given["no-build"]) await build({ only: ["package"] });
  const askPeer = !given["no-peer"] && chosen.some(hasPeer) ? await installPeer() : undefined;
  console.log(`${cpus()[0]?.model}, Node ${process.version}${askPeer ? `, ${PEER}` : ""}`);
  console.log(
    "Time is the median of a second's runs. Cold is the first, with compiling the module.",
  );
  if (releaseEntry) {
    console.log(
      `Release is ${given.release}'s time, or its gap if unproven. Ours/rel under 1 is faster.`,
    );
  }
  console.log(`\n${heading({ release: Boolean(releaseEntry), peer: Boolean(askPeer) })}`);

  /** @type {Result[]} */
  const results = [];
  let wrong = 0;
  for (const settings of chosen) {
    const figures = measureBuilds(settings, releaseEntry, results.length % 2 === 1, given);
    const puzzle = settings.puzzle();
    const peer = hasPeer(settings) ? askPeer?.(puzzle, settings.seconds) : undefined;
    const result = { case: settings, kind: puzzle.kind, ...figures, peer };
    results.push(result);
    console.log(describe(result, `${results.length}/${chosen.length} ${settings.name}`));
    const faults = contradictions(result);
    for (const fault of faults) console.log(`  WRONG: ${fault}`);
    if (faults.length > 0) wrong++;
  }
  console.log(`\n${targetTable(results, cases)}`);
  if (releaseEntry) console.log(`\n${releaseTable(results)}`);
  if (wrong > 0) throw new Failure(`Wrong answers: ${wrong}. Look for WRONG above.`);
});
