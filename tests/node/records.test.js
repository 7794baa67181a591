import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.js";

const { withWalk } = await importSource("daily/record.ts");
const { joinAttempts, joinRecords } = await importSource("storage/import.ts");

const cells = (length) => Array.from({ length }, (_, col) => [0, col]);
const finish = (more) => ({ gold: 3, hints: 0, revealed: false, isPerfect: false, ...more });
const [BEGUN, DONE] = [{ path: cells(2) }, { path: cells(4), finish: finish() }];

/** The record of the daily of the 4th, after each `[day, walk, day of opening]`. */
function recordAfter(...events) {
  const on = (day) => day && `2031-03-0${day}`;
  const step = (record, [day, walk, opened]) =>
    withWalk(record, walk, 1, { date: on(4), today: on(day), openedOn: on(opened) });
  return events.reduce(step, undefined);
}

test("a daily counts for the streak if it is begun on its day and finished by the end of the next", () => {
  for (const [counts, ...events] of [
    [true, [4, DONE]],
    [true, [4, BEGUN], [5, DONE]],
    [true, [5, DONE, 4]],
    [true, [4, DONE], [9, BEGUN]],
    [false, [5, DONE]],
    [false, [5, BEGUN], [5, DONE]],
    [false, [4, BEGUN], [6, DONE]],
    [false, [4, BEGUN]],
    [false, [4, { path: cells(1), finish: finish() }]],
    [false, [4, BEGUN], [4, { path: cells(1), finish: finish() }]],
  ]) {
    assert.equal(recordAfter(...events).onTheDay, counts, JSON.stringify(events));
  }
});

test("a result only rises, and is perfect only with no look at the solution", () => {
  const perfect = (revealed) => ({ ...DONE, finish: finish({ isPerfect: true, revealed }) });
  assert.equal(recordAfter([4, { path: cells(1) }]), undefined);
  assert.equal(recordAfter([4, BEGUN]).result, "started");
  assert.equal(recordAfter([4, perfect(true)]).result, "finished");
  assert.equal(recordAfter([4, perfect(false)], [4, DONE], [4, BEGUN]).result, "perfect");
});

test("two records of a daily join to the best of each, in either order", () => {
  const text = (result, onTheDay, version = 1) => JSON.stringify({ version, result, onTheDay });
  for (const [one, other, joined] of [
    [text("started", false), text("perfect", true), text("perfect", true)],
    [text("perfect", false), text("finished", true), text("perfect", true)],
  ]) {
    assert.equal(joinRecords(one, other), joined);
    assert.equal(joinRecords(other, one), joined);
  }
  assert.equal(joinRecords(text("won", true, 2), text("perfect", true)), text("won", true, 2));
  assert.equal(joinRecords(text("started", false), "{"), text("started", false));
});

test("two attempts join to the better finish and all of the help, in either order", () => {
  const text = (length, earned, hints = 0) =>
    JSON.stringify({
      version: 1,
      path: cells(length),
      hints,
      finished: !!earned,
      revealed: false,
      earned,
    });
  const won = finish({ isPerfect: true });
  for (const [one, other, joined] of [
    [text(2, undefined, 3), text(4, won), text(4, won, 3)],
    [text(6, finish()), text(4, won), text(4, won)],
    [text(3, finish({ gold: 1 })), text(6, finish()), text(6, finish())],
    [text(3, { ...won, revealed: true }), text(6, won), text(6, won)],
    [text(1), text(3), text(3)],
  ]) {
    assert.deepEqual(JSON.parse(joinAttempts(one, other)), JSON.parse(joined));
    assert.deepEqual(JSON.parse(joinAttempts(other, one)), JSON.parse(joined));
    assert.equal(joinAttempts(joined, one), joined);
  }
  const { path, best } = JSON.parse(joinAttempts(text(2), text(6, finish())));
  assert.deepEqual([path, best.path], [cells(2), cells(6)]);
  assert.equal(joinAttempts('{"version":2}', text(4, won)), '{"version":2}');
});
