import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/shell.js";

const script = readFileSync(join(root, "dist", "goldtrail.js"));

// The other sizes depend on what a browser fetches, so they are the @size tests in tests/browser.
test("the one-file script is at most 400 kB gzipped", (context) => {
  const size = gzipSync(script).length;
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 400_000);
});
