import assert from "node:assert/strict";
import { test } from "node:test";
import { alternatives, check, reviewAsync, solve, solveAsync } from "goldtrail";

const corridor = { kind: "rogue", map: ["..@.$"] };
const twins = { kind: "dungeon", grid: [[{ g: 5, m: 1 }, { m: 9 }, { g: 5, m: 1 }]], hp: 3 };

function randomDungeon(side, hp, stop) {
  let state = 1;
  const digit = () => {
    state = (state * 48271) % 2147483647;
    return state % 10;
  };
  const row = () => Array.from({ length: side }, () => ({ g: digit(), m: digit() }));
  return { kind: "dungeon", grid: Array.from({ length: side }, row), hp, stop };
}

const visits = (path, cell) => path.some((step) => `${step}` === `${cell}`);

for (const search of [async (...request) => solve(...request), solveAsync]) {
  const name = search.name || "solve";

  test(`${name} goes through some cells and past others`, async () => {
    const detour = await search(corridor, { through: [[0, 0]] });
    assert.deepEqual([detour.gold, detour.bound, detour.optimal], [1, 6, true]);
    assert.equal((await search(corridor, { avoid: [[0, 3]] })).gold, 0);
    assert.deepEqual((await search(twins, { avoid: [[0, 0]] })).path, [[0, 2]]);
  });

  test(`${name} refuses a prefix that leads to no dead end`, async () => {
    const puzzle = { ...twins, grid: [[{ g: 1 }, { g: 1 }, { m: 9 }]], stop: "dead-end" };
    const onProgress = () => assert.fail("there is no path to report");
    const stranded = search(puzzle, { prefix: [[0, 0]], onProgress });
    await assert.rejects(stranded, { code: "impossible", reason: "no-dead-end" });
    assert.equal((await search(puzzle, { prefix: [[0, 1]] })).gold, 2);
  });

  test(`${name} says impossible only with a proof`, async () => {
    const ends = [0, 2].map((col) => [0, col]);
    await assert.rejects(search(twins, { through: ends }), { code: "impossible" });
    const walled = search(corridor, { through: [[0, 0]], avoid: [[0, 1]] });
    await assert.rejects(walled, { code: "impossible", reason: "out-of-reach", cell: [0, 0] });
    // Too little health for the first paths, though a longer search finds one.
    const through = Array.from({ length: 40 }, (_, at) => [2 * at, 5 + ((at * 37) % 70)]);
    const onProgress = () => assert.fail("there is no path to report");
    const hurried = search(randomDungeon(80, 1500), { through, timeLimitMs: 0, onProgress });
    await assert.rejects(hurried, { code: "unproven", reason: "no-path-yet" });
  });
}

test("helpers keep to the same conditions", async () => {
  const puzzle = randomDungeon(48, 900);
  const [through, avoid] = [[[24, 24]], solve(puzzle, { timeLimitMs: 50 }).path.slice(0, 20)];
  const onProgress = ({ path, gold }) => {
    assert.deepEqual(check(puzzle, path), { valid: true, gold });
    assert.ok(visits(path, through[0]) && !avoid.some((cell) => visits(path, cell)));
  };
  const best = await solveAsync(puzzle, {
    through,
    avoid,
    onProgress,
    workers: 2,
    timeLimitMs: 1500,
  });
  assert.ok(best.bound >= best.gold);
});

test("bad cells and limits are refused by name", () => {
  const refuses = (act, message) => assert.throws(act, { code: "invalid-argument", message });
  refuses(() => solve(corridor, { through: [0, 1] }), /through\[0\] must be/);
  refuses(() => solve(corridor, { avoid: [[-1, 0]] }), /\[-1, 0\] in avoid is off the grid/);
  refuses(() => solve(corridor, { through: [[0, 5]] }), /\[0, 5\] in through is off the grid/);
  for (const limit of [0, 1.5, Number.NaN, "2"]) {
    refuses(() => alternatives(twins, { limit }), /^limit must be/);
  }
  assert.throws(() => alternatives({ kind: "rogue", map: ["$"] }), { code: "draft" });
});

test("alternatives is complete when the limit is exactly enough", () => {
  const found = [1, 2, Infinity].map((limit) => alternatives(twins, { limit }));
  const counts = found.map(({ paths, complete }) => `${paths.length} ${complete}`);
  assert.deepEqual(counts, ["1 false", "2 true", "2 true"]);
  assert.deepEqual(found[1].paths.sort(), [[[0, 0]], [[0, 2]]]);
});

test("an unproven optimum has no alternatives and no review", async () => {
  const hard = randomDungeon(96, 4000);
  assert.throws(() => alternatives(hard, { timeLimitMs: 0 }), { code: "unproven" });
  const stopper = new AbortController();
  const review = reviewAsync(hard, { timeLimitMs: Infinity, signal: stopper.signal });
  stopper.abort();
  await assert.rejects(review, { code: "unproven" });
});

test("a review reports greedy play and the idle monsters, and passes on a listener's error", async () => {
  const puzzle = { kind: "rogue", map: ["$..@.$.....$.g"] };
  const { alternatives: hauls, shared, ...figures } = await reviewAsync(puzzle);
  assert.deepEqual([hauls.paths.length, hauls.complete, shared.length], [1, true, 3]);
  const idleMonsters = [[0, 13]];
  assert.deepEqual(figures, { gold: 3, best: 14, greedy: 18, idleMonsters, unjudgedMonsters: 0 });
  await assert.rejects(reviewAsync(puzzle, { onProgress: () => assert.fail("mine") }), /mine/);
});

test("the paths of a review stop at the limit on their cells, and a longer path is refused", async () => {
  const solid = (side) => ({
    kind: "rogue",
    map: Array.from({ length: side }, (_, row) => (row ? "" : "@").padEnd(side, "$")),
  });
  const patient = { timeLimitMs: Infinity };
  const { paths, complete } = alternatives(solid(1024), patient);
  assert.deepEqual([paths.map(({ length }) => length), complete], [[2 ** 20, 2 ** 20], false]);
  const refusal = { code: "limit", values: { cells: 2 ** 22, limit: 2 ** 21 } };
  assert.throws(() => alternatives(solid(2048), patient), refusal);
  await assert.rejects(reviewAsync(solid(2048), patient), refusal);
});
