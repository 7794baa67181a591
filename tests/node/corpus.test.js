import assert from "node:assert/strict";
import { test } from "node:test";
import { check, dungeonCrawl, rogueGold, solve } from "goldtrail";
import { readCases } from "./cases.js";

const timeLimitMs = 60_000;

for (const corpus of ["examples", "dungeon-small", "rogue-small"]) {
  test(`the built package proves every case in ${corpus}`, () => {
    for (const { name, puzzle, low, gold = low } of readCases(corpus)) {
      const best = solve(puzzle, { timeLimitMs });
      assert.deepEqual([best.gold, best.bound, best.optimal], [gold, low, true], name);
      assert.deepEqual(check(puzzle, best.path), { valid: true, gold }, name);
      if (puzzle.kind === "dungeon") {
        const { grid, hp, stop } = puzzle;
        assert.equal(dungeonCrawl(grid, hp, { stop, timeLimitMs }), gold, name);
      } else {
        assert.equal(best.path.length - 1, low, name);
        for (const map of [puzzle.map, puzzle.map.join("\n"), puzzle.map.map((row) => [...row])]) {
          assert.equal(rogueGold(map), gold, name);
        }
      }
    }
  });
}
