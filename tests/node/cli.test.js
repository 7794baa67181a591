import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { generate, parseAll, solve } from "goldtrail";
import { root } from "../../scripts/lib/shell.js";
import { emptyFolder } from "../install/scratch.js";
import { hardDungeon } from "./cases.js";
import { DUNGEON, PYTHON_BY_LETTER, ROGUE, wrong } from "./solutions.js";

const CLI = join(root, "dist", "cli.js");
const SCRATCH = emptyFolder();

function folderOf(files) {
  const cwd = mkdtempSync(join(SCRATCH, "run-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

function run(line, files = {}, input = "") {
  const cwd = folderOf(files);
  const options = { cwd, input, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, ...line.split(" ")],
    options,
  );
  const json = () => stdout.trim().split("\n").map(JSON.parse);
  return { status, stdout, stderr, cwd, json };
}

test("solve draws the path, says that it is proven, and explains a stated answer", () => {
  const { status, stdout } = run(
    "solve",
    {},
    "dungeonCrawl([[{g: 6}, {g: 2, m: 1}, {m: 9}]], 5) ➞ 0",
  );
  assert.equal(status, 0);
  assert.match(stdout, /^ {2}a {2}(→ 6 +■|■ 6 +←) 2\/1 +0\/9$/m);
  assert.match(stdout, /^8 gold, proven best\.$/m);
  assert.match(
    run("solve", {}, "dungeonCrawl([[{g: 6}, {m: 9}]], 5) ➞ 0").stdout,
    /--stop dead-end/,
  );
});

test("solve keeps its time limit, and says what is not proven", () => {
  const { stdout } = run("solve --time-limit 0ms", {}, JSON.stringify(hardDungeon(40)));
  assert.match(stdout, /not proven best: no path has more than \d+/);
});

test("solve reads what generate prints, as text or JSON", () => {
  const seeds = ["spring", "spring-2"];
  for (const [kind, form] of [
    ["dungeon", ""],
    ["rogue", " --json"],
  ]) {
    const puzzles = seeds.map((seed) => generate({ kind, seed, difficulty: "easy" }));
    const { stdout } = run(`generate ${kind} --seed spring --difficulty easy --count 2${form}`);
    assert.deepEqual(
      parseAll(stdout).map((it) => it.puzzle),
      puzzles,
    );
    const solved = run("solve - --json --figures out", {}, stdout);
    assert.deepEqual(
      solved.json().map((it) => it.gold),
      puzzles.map((it) => solve(it).gold),
    );
    assert.deepEqual(readdirSync(join(solved.cwd, "out")), ["stdin-2.svg", "stdin.svg"]);
  }
});

const LEVELS = { "levels/1.txt": "@.$\n", "levels/2.txt": "title: Two\n\n$@.o$#$\n.....#.\n" };

test("check names each lost coin with its place, and counts", () => {
  const { status, stdout, cwd } = run("check levels --figures out", LEVELS);
  assert.equal(status, 1);
  assert.deepEqual(stdout.trim().split("\n"), [
    `${join("levels", "2.txt")}:3:5: the coin at a5 is guarded by the o at a4`,
    `${join("levels", "2.txt")}:3:7: the coin at a7 is walled off`,
    "Checked 2 levels: 2 coins cannot be had, in 1 of them.",
  ]);
  assert.match(readFileSync(join(cwd, "out", "2.svg"), "utf8"), /1 of 3 coins/);
  assert.equal(run("check levels/1.txt", LEVELS).status, 0);
});

test("check goes on past what it cannot read", () => {
  const files = { ...LEVELS, "odd.txt": "@.$\n.?.\n", "draft.txt": "..$\n...\n" };
  const { status, stderr, json } = run("check gone.txt odd.txt draft.txt levels --json", files);
  assert.equal(status, 2);
  assert.match(stderr, /^gone.txt: error: no such file.*\nodd.txt:2:2: error: .*\n.*--legend/);
  const outcomes = json().map(({ error, lost }) => error?.code ?? lost.length);
  assert.deepEqual(outcomes, ["unreadable", "unknown-character", "draft", 0, 2]);
});

test("a legend names tiles, and a bad one is one error", () => {
  const files = {
    "a.txt": "P_X*\n",
    "key.json": '{"P":"start","_":"floor","X":"monster","*":"gold"}',
  };
  assert.match(run("check a.txt --legend key.json", files).stdout, /guarded by the monster at a3/);
  const bad = run("check a.txt a.txt --legend key.json", { ...files, "key.json": '{"P":"hero"}' });
  assert.deepEqual([bad.status, bad.stderr.match(/error/g).length], [2, 1]);
});

test("a wrong call exits with 2", () => {
  for (const call of ["solve --time-limit soon", "generate rogue --rows 99", "judge rogue a.rb"]) {
    const { status, stdout, stderr } = run(call);
    assert.deepEqual([status, stdout], [2, ""], call);
    assert.match(stderr, /^error: /);
  }
});

test("judge tests a module that imports and prints", () => {
  const source = wrong("dungeon", "enters-anywhere").replace("let best = 0", "$&; say(hp)");
  const files = {
    "crawl.mjs": `import { say } from "./say.mjs";\nimport "node:fs";\nexport ${source}`,
    "say.mjs":
      'export function say(hp) { process.stdout.write("7\\n"); console.log("\\x1b[2J", hp); }',
  };
  const { status, stdout } = run("judge dungeon crawl.mjs", files);
  assert.equal(status, 1);
  assert.match(stdout, /^Wrong\. Yours 1, best 0\.\n\n.*3 x 3 dungeon/);
  assert.match(
    stdout,
    /Likely mistake: It enters anywhere.*\nIt printed:\n {2}\ufffd\[2J 1\nTest: /,
  );
  assert.equal(run("judge dungeon a.js", { "a.js": DUNGEON }).status, 0);
});

test("judge tests Python, and its test fails there", () => {
  const [found] = run("judge rogue a.py --json", { "a.py": PYTHON_BY_LETTER }).json();
  assert.deepEqual([found.name, found.mistake.code], ["count", "monsters-by-letter"]);
  const { stderr } = spawnSync("python3", ["-c", `${PYTHON_BY_LETTER}\n${found.test}`]);
  assert.match(`${stderr}`, /AssertionError/);
});

test("judge gives the line of a throw, and of code that does not load", () => {
  for (const [name, code, status, words] of [
    ["a.py", "def f(m):\n  return m[99]", 1, /threw IndexError.*\nAt a.py:2\./],
    ["a.py", "def f(m): pass", 1, /gave None, which/],
    ["a.py", "x = 1\ndef f(m)", 2, /a.py:2: .*SyntaxError/],
    ["a.js", "f = m =>\n m[99].length", 1, /threw TypeError.*\nAt a.js:2\./],
    ["a.js", "f = m => process.exit(3)", 1, /^Error\. It ended with exit code 3/],
    ["a.js", "\nf = (m: string[]) => 1", 2, /a.js:2:7: It cannot be read/],
    ["a.js", DUNGEON, 2, /not for the rogue challenge/],
    ["a.js", "f = m => 1; g = m => 2", 2, /several functions \(f, g\)/],
  ]) {
    const result = run(`judge rogue ${name}`, { [name]: code });
    assert.match(result.stdout + result.stderr, words);
    assert.equal(result.status, status);
  }
});

test("judge tests any program over JSON lines", () => {
  const serve = `${ROGUE}; require("readline").createInterface(process.stdin)
    .on("line", (line) => console.log(rogueGold(JSON.parse(line).map)))`;
  assert.match(run("judge rogue -- node a.cjs --json", { "a.cjs": serve }).stdout, /^Passed\./);
  const missing = run("judge rogue -- ./missing");
  assert.deepEqual([missing.status, /no such program/.test(missing.stderr)], [2, true]);
});

/** It loops, and so does a child of its own, which adds to a file for as long as it lives. */
const LOOPS = `rogueGold = (map) => {
  const beat = "setInterval(() => fs.appendFileSync('beats', '.'), 10); setTimeout(process.exit, 60000)";
  require("child_process").spawn(process.execPath, ["-e", beat]);
  for (;;);
}`;

async function assertQuiet(cwd) {
  const beats = () => readFileSync(join(cwd, "beats")).length;
  await sleep(200);
  const before = beats();
  await sleep(300);
  assert.equal(beats(), before);
}

test("judge ends a loop, and what the loop started", async () => {
  const { json, cwd } = run("judge rogue a.js --time-limit 2s --json", { "a.js": LOOPS });
  assert.equal(json()[0].verdict, "slow");
  await assertQuiet(cwd);
});

test("Ctrl+C ends them too", async () => {
  const cwd = folderOf({ "a.js": LOOPS });
  const child = spawn(process.execPath, [CLI, "judge", "rogue", "a.js"], { cwd });
  while (child.exitCode === null && !existsSync(join(cwd, "beats"))) await sleep(20);
  child.kill("SIGINT");
  assert.equal((await once(child, "exit"))[0], 130);
  await assertQuiet(cwd);
});
