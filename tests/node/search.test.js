import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { check, dungeonCrawl, solve, solveAsync } from "goldtrail";
import { hardDungeon } from "./cases.js";

const hard = hardDungeon();
const easy = { kind: "rogue", map: ["$.@..$"] };

function assertHonest({ gold, path, bound, optimal }) {
  assert.deepEqual(check(hard, path), { valid: true, gold });
  assert.ok(gold > 0 && bound > gold && !optimal);
}

test("at the time limit there is a legal path and a bound above it", async () => {
  assertHonest(solve(hard, { timeLimitMs: 0 }));
  assertHonest(await solveAsync(hard, { timeLimitMs: 50 }));
});

test("the time limit leaves room to hand over a long path", (t) => {
  // A clock that goes by how often it is read, and so by the search's work.
  let now = 0;
  t.mock.method(performance, "now", () => now++);
  const line = (row) => (row % 3 ? "." : "$.#..").repeat(600).slice(0, 600);
  const map = ["@".padEnd(600, "."), ...Array.from({ length: 599 }, (_, row) => line(row))];
  const { path, optimal } = solve({ kind: "rogue", map }, { timeLimitMs: 600 });
  assert.ok(!optimal && path.length > 60_000);
  assert.ok(now > 500 && now < 590, `the search ended at ${now}`);
});

test("dungeonCrawl throws rather than guess", () => {
  assert.throws(() => dungeonCrawl(hard.grid, hard.hp, { timeLimitMs: 1 }), { code: "unproven" });
});

test("progress never gets worse, and ends with the result", () => {
  const reports = [];
  const best = solve(hard, { timeLimitMs: 300, onProgress: (report) => reports.push(report) });
  reports.forEach(assertHonest);
  reports.slice(1).forEach(({ gold, bound }, index) => {
    assert.ok(gold >= reports[index].gold && bound <= reports[index].bound);
  });
  assert.deepEqual(reports.at(-1).path, best.path);
});

test("an error in onProgress reaches the caller unchanged", async () => {
  const mine = new RangeError("mine");
  const onProgress = () => {
    throw mine;
  };
  const isMine = (error) => error === mine;
  assert.throws(() => solve(hard, { onProgress }), isMine);
  await assert.rejects(solveAsync(hard, { onProgress, timeLimitMs: Infinity }), isMine);
});

test("a prefix is kept, and the bound is relative to it", async () => {
  const prefix = [
    [0, 2],
    [0, 3],
  ];
  const best = solve(easy, { prefix });
  assert.deepEqual([best.path.slice(0, 2), best.bound, best.optimal], [prefix, 8, true]);
  assert.deepEqual(await solveAsync(easy, { prefix }), best);
  assert.equal(solve(easy).bound, 7);
});

test("solveAsync leaves room for timers and other solves, and an abort keeps the best", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const endless = solveAsync(hard, { timeLimitMs: Infinity, signal });
  assert.equal((await solveAsync(easy)).gold, 2);
  setTimeout(() => controller.abort());
  assertHonest(await endless);
  assert.equal(getEventListeners(signal, "abort").length, 0);
});

test("a signal that is already aborted rejects with its reason", async () => {
  await assert.rejects(solveAsync(easy, { signal: AbortSignal.abort() }), { name: "AbortError" });
});
