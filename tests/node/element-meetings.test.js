// Features meeting at random. GOLDTRAIL_CASES=2000 runs it at length.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { check, parse } from "goldtrail";
import { Headless, source } from "./headless.js";

const PUZZLES = [
  parse("hp 7\n3 6/2 0 1\n2/4 9/3 1 -\n4 0/1 7/5 2").puzzle,
  parse("hp 5\nstop dead-end\n2 4/3 7/3\n2 1/1 1/4\n8 9/4 5").puzzle,
  { kind: "rogue", map: ["@..#.$", ".$.g..", "...#.#", "$.##$h"] },
];
const KEYS =
  `arrowup arrowdown arrowleft arrowright shift+arrowright shift+arrowdown ctrl+arrowright
  ctrl+arrowup enter escape delete backspace unshift 1 7 / , . [ ] a b d e f g i k l m n r s t shift+t v
  w x y shift+h ctrl+a ctrl+c ctrl+x ctrl+z ctrl+z ctrl+y ctrl+enter + o`.split(/\s+/);
const TOOLS = Object.keys(source.FEATURES).filter((name) => source.FEATURES[name].tool);

const cell = fc.tuple(fc.nat(3), fc.nat(5));
const cells = fc.array(cell, { minLength: 1, maxLength: 3 });
const step = (weight, name, ...values) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...values),
});
const STEP = fc.oneof(
  step(12, "key", fc.constantFrom(" ", ...KEYS)),
  step(8, "button", fc.nat(100)),
  step(2, "field", fc.nat(10), fc.nat(6)),
  step(3, "tap", cell, fc.boolean()),
  step(4, "drag", cells, fc.boolean()),
  step(3, "tool", fc.constantFrom(...TOOLS)),
  step(2, "solve"),
  step(5, "wait"),
  step(2, "mode", fc.constantFrom("edit", "edit", "watch", "play")),
  step(1, "title", fc.constantFrom("A", "B")),
  step(1, "puzzle", fc.constantFrom(...PUZZLES)),
  step(1, "path", cells),
  step(1, "move"),
);

const pick = (list, index) => list[index % list.length];
const within = (it, cell) => source.clamp(it.state, cell);

/** What the visitor does. Only these may count as looking. */
const VISITOR = {
  key: (it, chord) => it.keys(chord),
  tap: (it, cell, isTouch) => it.tap(within(it, cell), isTouch),
  drag: (it, trail, isHeld) =>
    it.drag(
      trail.map((cell) => within(it, cell)),
      isHeld,
    ),
  tool: (it, name) => it.state.config.mode === "edit" && it.send(source.openFeature, name),
  solve: (it) => it.send(source.solve),
  wait: (it) => it.settle(),
};
const OTHERS = {
  button: (it, index) => pick(it.controls(), index)?.fire(),
  field: (it, index, valueAsNumber) =>
    pick(
      it.controls("change").filter(({ words }) => /Rows|Columns|Health|amount/.test(words)),
      index,
    )?.fire({ valueAsNumber }),
  mode: (it, mode) => it.configure({ mode }),
  title: (it, title) => it.open({ ...it.puzzle, title }),
  puzzle: (it, puzzle) => it.open(puzzle),
  path: (it, path) => it.send(source.givePath, source.packPath(path, "path")),
  move: (it) => [source.disconnect, source.connect].map((action) => it.send(action)),
};

function checkPath({ state: { shown, playhead }, puzzle, path }) {
  if (!shown.route) return;
  const { fault, gold } = check(puzzle, path);
  // A walk that is under way, or the legal part of a given path, need not be at a dead end yet.
  assert.ok(!fault || fault.code === "not-a-dead-end" || path.length === 0, fault?.message);
  assert.ok(playhead.step < path.length);
  if (shown.solution && !shown.route.isPreview) assert.equal(gold, shown.solution.gold);
}

/** An edit that is whole is taken back by one Undo, and made again by one Redo. */
function checkUndo(it, before) {
  const after = { puzzle: it.puzzle, selection: it.selection };
  it.keys("ctrl+z");
  assert.deepEqual(it.puzzle, before.puzzle);
  if (before.selection[1]) assert.deepEqual(it.selection, before.selection);
  it.keys("ctrl+y");
  assert.deepEqual(it.puzzle, after.puzzle);
  if (after.selection[1]) assert.deepEqual(it.selection, after.selection);
}

const seen = { activities: new Set(), looks: 0, undos: 0 };

async function take(it, [name, ...values]) {
  const isAtRest = () => !it.state.activity.doing && !it.state.activity.drag;
  const before = { puzzle: it.puzzle, selection: it.selection, activity: it.state.activity.name };
  const [wasAtRest, wasLooking] = [isAtRest(), !source.activityOf(it.state).edits];
  await (VISITOR[name] ?? OTHERS[name])(it, ...values);
  const hasChanged = JSON.stringify(it.puzzle) !== JSON.stringify(before.puzzle);
  if (wasLooking && name in VISITOR) {
    assert.ok(!hasChanged, `${before.activity} edited the puzzle`);
    seen.looks++;
  }
  const isEdit = hasChanged && name in VISITOR && !/ctrl\+[zy]/.test(values);
  if (isEdit && wasAtRest && isAtRest()) {
    checkUndo(it, before);
    seen.undos++;
  }
  checkPath(it);
  source.frame(it.state);
  for (const name of ["underlay", "overlay", "marks"]) source.piece(it.state, name);
  const errors = it.events.splice(0).filter(({ name }) => name === "error");
  assert.deepEqual(
    errors.map(({ detail }) => detail).filter(({ code }) => code !== "draft"),
    [],
  );
  seen.activities.add(it.state.activity.name);
}

test("whatever meets whatever, nothing throws, looking never edits, Undo restores, and the path fits", async () => {
  const journey = fc.array(STEP, { minLength: 10, maxLength: 80, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(...PUZZLES), journey, async (puzzle, steps) => {
    const it = new Headless(puzzle);
    try {
      for (const step of steps) await take(it, step);
    } finally {
      it.close();
    }
  });
  await fc.assert(property, {
    seed: 1,
    numRuns: Number(process.env.GOLDTRAIL_CASES ?? 200),
    includeErrorInReport: true,
  });
  for (const name of ["edit", "solve", "play", "regions", "examine", "think"])
    assert.ok(seen.activities.has(name), name);
  assert.ok(seen.looks > 100 && seen.undos > 100, JSON.stringify(seen));
});
