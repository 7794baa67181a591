import assert from "node:assert/strict";
import { test } from "node:test";
import { check, dungeonCrawl, formatTest, judge, risingPuzzles, rogueGold, solve } from "goldtrail";
import { DUNGEON, MUTANTS, mutate, ROGUE, wrong } from "./solutions.js";

const RIGHT = { dungeon: DUNGEON, rogue: ROGUE };
const compile = (source) => new Function(`return ${source}`)();
const rowsOf = (puzzle) => puzzle.grid ?? puzzle.map;
const cellsOf = (puzzle) => rowsOf(puzzle).length * rowsOf(puzzle)[0].length;
const run = (solution, puzzle) => solution(structuredClone(rowsOf(puzzle)), puzzle.hp);
const seed = process.env.GOLDTRAIL_SEED;

for (const [kind, mutants] of Object.entries(MUTANTS)) {
  for (const [mistake, text, replacement] of mutants) {
    test(`${kind}: ${mistake ?? `${text} becomes ${replacement}`}`, async () => {
      const solution = compile(mutate(RIGHT[kind], text, replacement));
      const found = await judge(kind, solution, { seed });
      assert.equal(found.verdict, "wrong");
      assert.equal(found.mistake?.code ?? null, mistake);
      assert.ok(cellsOf(found.puzzle) <= 16, found.test);
      assert.equal(found.got, run(solution, found.puzzle));
      assert.equal(found.expected, run(compile(RIGHT[kind]), found.puzzle));
      assert.deepEqual(check(found.puzzle, found.path), { valid: true, gold: found.expected });
    });
  }
}

test("right solutions pass, even if they spoil the puzzle or are async", async () => {
  const spoiler = async (grid, hp) => dungeonCrawl(grid.splice(0), hp);
  for (const [kind, solution, options] of [
    ["dungeon", compile(DUNGEON)],
    ["dungeon", spoiler, { seed: "another" }],
    ["dungeon", compile(wrong("dungeon", "stops-at-dead-ends")), { stop: "dead-end" }],
    ["rogue", compile(ROGUE)],
    ["rogue", rogueGold, { seed: 7 }],
  ]) {
    const { verdict, cases, message, test } = await judge(kind, solution, options);
    assert.equal(verdict, "passed", test);
    assert.ok(cases > 1000);
    assert.match(message, /not a proof/);
  }
});

test("every puzzle keeps its challenge's guarantees, while shrinking too", async () => {
  const seen = { dungeon: [], rogue: [] };
  for (const [kind, mistake] of [
    ["dungeon", "enters-anywhere"],
    ["rogue", "monsters-by-letter"],
  ]) {
    const onProgress = ({ puzzle }) => seen[kind].push(puzzle);
    await judge(kind, compile(wrong(kind, mistake)), { onProgress });
    assert.ok(seen[kind].length > 500);
  }
  for (const { grid, hp } of seen.dungeon) {
    assert.ok(hp >= 1 && grid.flat().every((room) => room.g >= 0 && room.m !== 0));
  }
  for (const { map } of seen.rogue) {
    assert.match(map.join(""), /^[.#$a-z*&]*@[.#$a-z*&]*$/i);
    const row = map.findIndex((line) => line.includes("@"));
    const around = (items, at) => items.slice(Math.max(at - 1, 0), at + 2);
    const near = around(map, row).map((line) => around(line, map[row].indexOf("@")));
    assert.doesNotMatch(near.join(""), /[a-z*&]/i);
  }
});

test("a solution to the other stopping rule is offered that rule", async () => {
  const first = await judge("dungeon", compile(wrong("dungeon", "stops-at-dead-ends")));
  assert.equal(first.mistake.stop, "dead-end");
  assert.match(first.mistake.message, /published examples/);
  const second = await judge("dungeon", compile(DUNGEON), { stop: "dead-end" });
  assert.deepEqual([second.mistake.code, second.mistake.stop], ["stops-anywhere", "anywhere"]);
});

test("a mistake that the published examples let through is named beside their rule", async () => {
  const [, ...edit] = MUTANTS.dungeon.find(([code]) => code === "enters-anywhere");
  const solution = compile(mutate(wrong("dungeon", "stops-at-dead-ends"), ...edit));
  const { mistake } = await judge("dungeon", solution);
  assert.deepEqual([mistake.code, mistake.also.code], ["stops-at-dead-ends", "enters-anywhere"]);
  const again = await judge("dungeon", solution, { stop: mistake.stop });
  assert.equal(again.mistake.code, "enters-anywhere");
});

test("a throw, a hang and an answer that is no number each have a verdict and a puzzle", async () => {
  const unless = (fail) => (map) => (map.join("").includes("#") ? fail() : rogueGold(map));
  for (const [fail, verdict, reason, message] of [
    [() => [].x.y, "error", "threw", /^It threw TypeError: /],
    [() => new Promise(() => {}), "slow", "timed-out", /no answer in/],
    [() => "1", "wrong", "not-a-number", /gave "1", which is not a number/],
    [() => Number.NaN, "wrong", "not-a-number", /gave NaN/],
  ]) {
    const found = await judge("rogue", unless(fail), { timeLimitMs: 300 });
    assert.deepEqual([found.verdict, found.reason, found.mistake], [verdict, reason, undefined]);
    assert.match(found.message, message);
    assert.deepEqual([...found.puzzle.map.join("")].sort(), ["#", "@"]);
  }
});

test("a best that outlives its call is noticed once the solution starts anew", async () => {
  const leaky = () => compile(`(best => ${mutate(DUNGEON, "let best = 0;", "")})(0)`);
  let solution = leaky();
  const restart = () => {
    solution = leaky();
  };
  const found = await judge("dungeon", (grid, hp) => solution(grid, hp), { restart });
  assert.deepEqual([found.verdict, found.unsteady, found.mistake], ["wrong", true, undefined]);
});

test("a signal ends the test, even while the solution hangs", async () => {
  const controller = new AbortController();
  const hang = () => new Promise(() => controller.abort(new Error("enough")));
  await assert.rejects(judge("rogue", hang, { signal: controller.signal }), /enough/);
});

test("bad arguments are refused", async () => {
  for (const call of [
    ["maze", rogueGold],
    ["rogue", "map => 1"],
    ["dungeon", dungeonCrawl, { stop: "never" }],
    ["rogue", rogueGold, { sead: 1 }],
  ]) {
    await assert.rejects(judge(...call), { code: "invalid-argument" });
  }
});

test("a copied test holds for the right answer alone", () => {
  const puzzle = { kind: "dungeon", grid: [[{ g: 6, m: 2 }, {}]], hp: 5 };
  const holds = (gold) =>
    new Function("dungeonCrawl", "console", `return ${formatTest(puzzle, gold)}`)(dungeonCrawl, {
      assert: Boolean,
    });
  assert.deepEqual([holds(6), holds(5)], [true, false]);
  assert.equal(
    formatTest({ kind: "rogue", map: ["@$"] }, 1, { language: "python", name: "f" }),
    'assert f(["@$"]) == 1',
  );
});

test("the puzzles for timing grow, and have gold to find", async () => {
  for (const kind of ["dungeon", "rogue"]) {
    let cells = 0;
    for await (const puzzle of risingPuzzles(kind)) {
      assert.ok(cellsOf(puzzle) > cells);
      cells = cellsOf(puzzle);
      if (cells < 100) continue;
      assert.ok(solve(puzzle, { timeLimitMs: 0 }).gold > 0);
      break;
    }
    assert.ok(cells >= 100);
  }
});
