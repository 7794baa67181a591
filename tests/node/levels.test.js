// What a game's tools need: every level of a file, the places of its cells, and its lost coins.

import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, GoldtrailError, parseAll, toSvg } from "goldtrail";

test("explain tells guarded coins from walled-off ones", () => {
  assert.deepEqual(explain({ kind: "rogue", map: ["$@.g$#$"] }).lost, [
    { cell: [0, 4], code: "guarded", monsters: [[0, 3]] },
    { cell: [0, 6], code: "walled-off", monsters: [] },
  ]);
  assert.deepEqual(explain({ kind: "dungeon", grid: [[{ g: 1, m: 9 }]], hp: 1 }), { lost: [] });
  assert.throws(() => explain({ kind: "rogue", map: ["$"] }), { code: "draft" });
});

test("a figure can count the coins that can be had", () => {
  const puzzle = { kind: "rogue", map: ["$@.g$#$"] };
  assert.match(toSvg(puzzle, { lost: true }), /1 of 3 coins/);
  assert.doesNotMatch(toSvg(puzzle), /1 of 3/);
});

test("a cell's place is where its coin is written", () => {
  for (const [text, options] of [
    ["@.#\r\n.#$\r\n"],
    ["\ufefftitle: One\n\n  @.#\n  .#$\n"],
    ['const level = [\n  "@.#",\n  "\\u002e#$",\n];'],
    ["@,.,#\n.,#,$\n"],
    ["@\t.\t#\n.\t#\t$\n"],
    ["@.🧱\n.🧱$\n", { legend: { "🧱": "wall" } }],
  ]) {
    const [level] = parseAll(text, options);
    const { line, column } = level.placeOf([1, 2]);
    assert.equal([...text.split("\n")[line - 1]][column - 1], "$", text);
    assert.equal(level.placeOf([0, 3]), undefined);
  }
});

test("a level that cannot be read does not stop the others", () => {
  const [first, second, third] = parseAll("@.$\n...\n\n@.$\n.?.\n\n$.@\n...\n");
  assert.deepEqual([first.puzzle.map[0], third.puzzle.map[0]], ["@.$", "$.@"]);
  assert.ok(second instanceof GoldtrailError);
  assert.deepEqual([second.line, third.placeOf([0, 0])], [5, { line: 7, column: 1 }]);
});
