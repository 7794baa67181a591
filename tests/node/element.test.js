// Pairs of features, each in the element's state alone. tests/browser has what needs a DOM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "goldtrail";
import { headless, source } from "./headless.js";

const DUNGEON = parse("hp 7\n3 6/2 0\n2/4 9/3 1\n4 0/1 7/5").puzzle;
const MAP = { kind: "rogue", map: ["@..#..$", ".$.g...", "...#.#$", "$..#.h."] };
const WALLED = { kind: "rogue", map: ["@.$#$"] };

const room = (it, [row, col]) => it.puzzle.grid[row][col];

async function using(context, tool, puzzle = DUNGEON) {
  const it = headless(context, puzzle);
  await it.press("More", tool);
  return it;
}

for (const tool of ["Examine", "Watch it think"]) {
  test(`a new title leaves the path of ${tool} on show`, async (context) => {
    const it = await using(context, tool);
    it.keys("]");
    const { path } = it;
    it.open({ ...DUNGEON, title: "Crypt" });
    assert.equal(it.puzzle.title, "Crypt");
    assert.ok(path.length > 0);
    assert.deepEqual(it.path, path);
  });

  test(`neither typing, a click nor Undo edits the puzzle in ${tool}`, async (context) => {
    const it = headless(context, DUNGEON);
    it.tap([0, 2]);
    const { puzzle } = it;
    await it.press("More", tool);
    it.keys("7", "ctrl+z");
    it.tap([1, 1]);
    assert.deepEqual(it.puzzle, puzzle);
  });
}

test("Undo in Examine takes back a mark", async (context) => {
  const it = await using(context, "Examine");
  it.tap([2, 2]);
  await it.settle();
  assert.match(it.result, /via c3/);
  it.keys("ctrl+z");
  await it.settle();
  assert.doesNotMatch(it.result, /via/);
});

test("Examine's path stands for the solution, as Solve's does", async (context) => {
  const [examined, solved] = [await using(context, "Examine"), headless(context, DUNGEON)];
  await solved.press("Solve");
  assert.equal(examined.state.shown.solution.gold, solved.state.shown.solution.gold);
});

for (const change of ["ctrl+arrowright", "t"]) {
  test(`Undo after ${change} brings the selection back with its block`, async (context) => {
    const it = await using(context, "Edit regions", MAP);
    it.drag([
      [1, 1],
      [2, 3],
    ]);
    const { selection } = it;
    it.keys(change, "ctrl+z");
    assert.deepEqual([it.puzzle, it.selection], [MAP, selection]);
    it.keys("ctrl+arrowdown");
    assert.deepEqual(it.puzzle.map, ["@..#..$", ".......", ".$.g.#$", "$..#.h."]);
  });
}

test("rotating right and then left at an edge leaves the board as it was", async (context) => {
  const it = await using(context, "Edit regions", MAP);
  it.drag([
    [3, 0],
    [3, 3],
  ]);
  it.keys("t");
  assert.notDeepEqual(it.puzzle, MAP);
  it.keys("shift+t");
  assert.deepEqual(it.puzzle, MAP);
});

test("Space ends an entry and goes to the next room", (context) => {
  const it = headless(context, DUNGEON);
  it.keys(..."12/3 4");
  assert.deepEqual(
    [room(it, [0, 0]), room(it, [0, 1])],
    [
      { g: 12, m: 3 },
      { g: 4, m: 2 },
    ],
  );
});

test("a typed amount may have thousands, and may not have a fraction", (context) => {
  const it = headless(context, DUNGEON);
  it.keys(..."1,000", "enter", ..."1.5", "enter");
  assert.deepEqual([room(it, [0, 0]), room(it, [1, 0])], [{ g: 1000 }, { g: 2, m: 4 }]);
  assert.match(it.state.message.text, /whole number/);
});

test("Enter on the last row goes to the top of the next column", (context) => {
  const it = headless(context, DUNGEON);
  it.keys("pagedown", "8", "enter", "9");
  assert.deepEqual([room(it, [2, 0]).g, room(it, [0, 1]).g], [8, 9]);
});

test("typing after a double click changes only what is typed", (context) => {
  const it = headless(context, DUNGEON);
  it.tap([1, 1]);
  it.tap([1, 1]);
  it.keys("/", "4");
  assert.deepEqual(room(it, [1, 1]), { g: 9, m: 4 });
});

test("an abandoned entry cannot be redone", (context) => {
  const it = headless(context, DUNGEON);
  it.keys("7", "7", "escape", "ctrl+y");
  assert.deepEqual(it.puzzle, DUNGEON);
});

test("dragging the hero at the end of its walk paints nothing", async (context) => {
  const it = headless(context, MAP);
  await it.press("Solve");
  it.drag([it.path.at(-1), [0, 4]]);
  assert.deepEqual(it.puzzle, MAP);
});

test("a finger's tap on a missed coin explains it", async (context) => {
  const it = headless(context, WALLED);
  await it.press("Solve", "See why");
  it.tap([0, 4], true);
  assert.deepEqual(it.puzzle, WALLED);
  assert.match(it.state.message.text, /a5: coin. Walled off/);
});

test("More closes when the board is cleared, and when the element is moved", async (context) => {
  const it = headless(context, MAP);
  await it.press("More", "Clear the board");
  assert.equal(it.state.popup, undefined);
  await it.press("More");
  it.send(source.connect);
  assert.equal(it.state.popup, undefined);
});

test("a message ends when another puzzle is opened", (context) => {
  const it = headless(context, DUNGEON);
  it.keys(..."1.5");
  assert.ok(it.state.message.isWarning);
  it.open(MAP);
  assert.equal(it.state.message, undefined);
});

test("what is said of a puzzle with no gold, or no monsters, still makes sense", async (context) => {
  const bare = headless(context, { kind: "rogue", map: ["@.."] });
  await bare.press("Solve");
  assert.equal(bare.result, "0 coins in 0 turns There is nothing that can be collected.");
  await bare.press("Examine");
  assert.equal(bare.result, "Nothing to collect");
  assert.doesNotMatch((await using(context, "Examine", WALLED)).result, /monster/);
});
