import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

// Node 20 aborts if it deoptimises a caller during an inlined wasm call that returns a reference.
// Many small solves get the driver optimised, and a large one then grows the memory under it.
const script = `
  import { solve } from "goldtrail";
  for (let run = 0; run < 20000; run++) solve({ kind: "rogue", map: ["$.@.$"] });
  const grid = Array.from({ length: 256 }, () => Array(256).fill({ g: 1e6 }));
  console.log(solve({ kind: "dungeon", grid, hp: 1 }).gold);
`;

test("a large solve after many small ones does not abort the process", () => {
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script]);
  assert.equal(Number(printed), 256 * 256 * 1e6);
});
