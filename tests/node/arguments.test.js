import assert from "node:assert/strict";
import { test } from "node:test";
import { check, dungeonCrawl, GoldtrailError, rogueGold, solve, solveAsync } from "goldtrail";

const dungeon = { kind: "dungeon", grid: [[{ g: 6, m: 2 }, { g: 1 }]], hp: 5 };
const rogue = { kind: "rogue", map: ["@.$"] };
const withRoom = (room) => () =>
  dungeonCrawl(
    [
      [{}, {}],
      [{}, room],
    ],
    5,
  );
const holes = (length) => new Array(length);

/** Each is: what is wrong, the call, the code, part of the message, and the cell if there is one. */
const REFUSALS = [
  ["no grid", () => dungeonCrawl(undefined, 5), "invalid-puzzle", /grid.*not undefined/],
  ["an empty grid", () => dungeonCrawl([], 5), "invalid-puzzle", /empty/],
  ["an empty row", () => dungeonCrawl([[]], 5), "invalid-puzzle", /empty/],
  ["a row that is text", () => dungeonCrawl([[{}], "x"], 5), "invalid-puzzle", /"x"/, [1, 0]],
  ["ragged rows", () => dungeonCrawl([[{}, {}], [{}]], 5), "invalid-puzzle", /long/, [1, 1]],
  ["a hole in a row", () => dungeonCrawl([holes(2)], 5), "invalid-puzzle", /undefined/, [0, 0]],
  ["a number for a room", withRoom(3), "invalid-puzzle", /\[1, 1\].*not 3/, [1, 1]],
  ["an array for a room", withRoom([1, 2]), "invalid-puzzle", /array/, [1, 1]],
  ["a Map for a room", withRoom(new Map([["g", 1]])), "invalid-puzzle", /Map/, [1, 1]],
  ["an unknown key", withRoom({ gold: 3 }), "invalid-puzzle", /"gold"/, [1, 1]],
  ["gold misnamed, as text", withRoom({ gold: "3" }), "invalid-puzzle", /"gold"/, [1, 1]],
  ["damage misnamed", withRoom({ Damage: null }), "invalid-puzzle", /"Damage"/, [1, 1]],
  ["a monster by name", withRoom({ monster: true }), "invalid-puzzle", /"monster"/, [1, 1]],
  ["a capital G", withRoom({ G: [3] }), "invalid-puzzle", /"G"/, [1, 1]],
  ["a capital M", withRoom({ M: 3 }), "invalid-puzzle", /"M"/, [1, 1]],
  ["a capital Stop", () => solve({ ...dungeon, Stop: "dead-end" }), "invalid-puzzle", /"Stop"/],
  ["negative gold", withRoom({ g: -1 }), "invalid-puzzle", /gold.*not -1/, [1, 1]],
  ["fractional damage", withRoom({ m: 1.5 }), "invalid-puzzle", /damage.*not 1\.5/, [1, 1]],
  ["NaN gold", withRoom({ g: Number.NaN }), "invalid-puzzle", /NaN/, [1, 1]],
  ["infinite gold", withRoom({ g: Infinity }), "invalid-puzzle", /Infinity/, [1, 1]],
  ["gold as text", withRoom({ g: "3" }), "invalid-puzzle", /"3"/, [1, 1]],
  ["gold as a bigint", withRoom({ g: 3n }), "invalid-puzzle", /3n/, [1, 1]],
  ["too much gold", withRoom({ g: 1_000_001 }), "limit", /1,000,000/, [1, 1]],
  ["gold that would wrap", withRoom({ g: 2 ** 32 + 1 }), "limit", /1,000,000/, [1, 1]],
  ["no hp", () => dungeonCrawl([[{}]]), "invalid-puzzle", /hp/],
  ["fractional hp", () => dungeonCrawl([[{}]], 0.5), "invalid-puzzle", /hp.*0\.5/],
  ["unsafe hp", () => dungeonCrawl([[{}]], -1e300), "limit", /hp.*safe/],
  ["an unknown rule", () => dungeonCrawl([[{}]], 1, { stop: "end" }), "invalid-puzzle", /"end"/],
  ["too many rooms", () => dungeonCrawl([holes(257)], 1), "limit", /256/],
  ["billions of rooms", () => dungeonCrawl([holes(2 ** 32 - 1)], 1), "limit", /256/],
  ["no map", () => rogueGold(null), "invalid-puzzle", /map.*not null/],
  ["a map with no start", () => rogueGold(["..$"]), "draft", /no @/],
  ["two starts", () => rogueGold(["@.@"]), "draft", /one @/, [0, 2]],
  ["an unknown character", () => rogueGold(["@.", ".é"]), "invalid-puzzle", /é/, [1, 1]],
  ["a ragged map", () => rogueGold(["@..", ""]), "invalid-puzzle", /long/, [1, 0]],
  ["two characters in a cell", () => rogueGold([["@", ".$"]]), "invalid-puzzle", /one/, [0, 1]],
  ["a hole in a map", () => rogueGold([holes(3)]), "invalid-puzzle", /undefined/, [0, 0]],
  ["too wide a map", () => rogueGold(["@".padEnd(2049, ".")]), "limit", /2048/],
  ["billions of cells", () => rogueGold([holes(2 ** 32 - 1)]), "limit", /2048/],
  ["too tall a map", () => rogueGold(holes(2049).fill(".")), "limit", /2048/],
  ["text for a puzzle", () => solve("@.$"), "invalid-argument", /parse/],
  ["an unknown kind", () => solve({ kind: "maze" }), "invalid-puzzle", /"maze"/],
  ["options that are a number", () => solve(rogue, 100), "invalid-argument", /options/],
  ["a misspelt option", () => solve(rogue, { timeLimit: 1 }), "invalid-argument", /timeLimitMs/],
  ["a negative limit", () => solve(rogue, { timeLimitMs: -1 }), "invalid-argument", /-1/],
  ["a NaN limit", () => solve(rogue, { timeLimitMs: Number.NaN }), "invalid-argument", /NaN/],
  ["a fractional seed", () => solve(rogue, { seed: 0.5 }), "invalid-argument", /seed/],
  ["a bad callback", () => solve(rogue, { onProgress: 1 }), "invalid-argument", /onProgress/],
  ["an illegal prefix", () => solve(rogue, { prefix: [[0, 1]] }), "invalid-prefix", /@/, [0, 1]],
  ["a negative prefix", () => solve(rogue, { prefix: [[-1, 0]] }), "invalid-prefix", /-1/, [-1, 0]],
  ["no path", () => check(rogue), "invalid-argument", /path/],
  ["a fractional cell", () => check(rogue, [[0, 0.5]]), "invalid-argument", /path\[0\].*0\.5/],
  ["a path of holes", () => check(rogue, holes(2 ** 32 - 1)), "invalid-argument", /path\[0\]/],
  ["checking a draft", () => check({ kind: "rogue", map: ["$"] }, []), "draft", /no @/],
];

for (const [name, call, code, message, cell] of REFUSALS) {
  test(`refuses ${name}, and works on`, () => {
    assert.throws(call, (error) => {
      assert.ok(error instanceof GoldtrailError);
      assert.deepEqual([error.name, error.code, error.cell], ["GoldtrailError", code, cell]);
      assert.match(error.message, message);
      return true;
    });
    assert.equal(solve(dungeon).gold, 7);
  });
}

test("thousands of refusals leave the module healthy", () => {
  const throwing = {
    get g() {
      throw new Error("a getter failed");
    },
  };
  for (let round = 0; round < 20_000; round++) {
    assert.throws(withRoom(round % 2 ? throwing : { g: -1 }), GoldtrailError);
  }
  assert.equal(rogueGold(rogue.map), 1);
});

test("solveAsync rejects rather than throws", async () => {
  await assert.rejects(solveAsync(null), { name: "GoldtrailError", code: "invalid-argument" });
  await assert.rejects(solveAsync(rogue, { signal: {} }), /signal/);
  await assert.rejects(solveAsync({ kind: "rogue", map: ["$"] }), { code: "draft" });
  await assert.rejects(solveAsync(rogue, { prefix: [[0, 2]] }), { cell: [0, 2] });
});

test("values at the limits are accepted", () => {
  const rich = [[{ g: 1_000_000, m: 1_000_000 }, null]];
  assert.equal(dungeonCrawl(rich, Number.MAX_SAFE_INTEGER), 1_000_000);
  assert.equal(dungeonCrawl(rich, Number.MIN_SAFE_INTEGER), 0);
  assert.equal(dungeonCrawl([[{ g: 3 }]], 0), 0);
  assert.equal(dungeonCrawl([[{ g: 3, name: "hall", id: 1 }]], 1), 3);
  const coins = holes(2048).fill("$".repeat(2048));
  assert.equal(rogueGold(coins.with(0, "@".padEnd(2048, "$"))), 2048 * 2048 - 1);
});

test("a cell off the grid is a fault that names it, not an error", () => {
  const { valid, fault } = check(rogue, [
    [0, 0],
    [-1, 0],
  ]);
  assert.deepEqual([valid, fault.step], [false, 1]);
  assert.match(fault.message, /\[-1, 0\] is off the map/);
  assert.equal(check(dungeon, [[2 ** 32, 0]]).valid, false);
});

test("a map in one string has the answer of its rows, and no line is dropped on a guess", () => {
  for (const text of ["ab cd\n@  $ ", "ab cd\r\n@  $ \r\n"]) assert.equal(rogueGold(text), 0);
  assert.equal(rogueGold("   \n@#$"), 1);
  assert.equal(rogueGold("  @.\n  ##\n  $."), 0);
  assert.equal(rogueGold("\n  @.$\n  ...\n"), 1);
  assert.equal(rogueGold(JSON.stringify(holes(500).fill("..$").with(0, "@.."))), 499);
  for (const text of ["My first level\n@.$\n...", "@.$\n\n..$"]) {
    assert.throws(() => rogueGold(text), { code: "syntax", message: /ambiguous\. Line \d/ });
  }
});
