import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { importSource } from "./source.js";

const { colourFields, coloursIn, luminance, withAccent, withBackground } = await importSource(
  "base/colour.ts",
  "links/frame.ts",
  "page/share/colours.ts",
);

const colour = fc
  .uint8Array({ minLength: 3, maxLength: 3 })
  .map((bytes) => `#${Buffer.from(bytes).toString("hex")}`);

function contrast(...pair) {
  const levels = pair.map((it) => luminance(Buffer.from(it.slice(1), "hex")) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

test("contrast is measured as WCAG does", () => {
  assert.equal(contrast("#000000", "#ffffff").toFixed(2), "21.00");
  assert.equal(contrast("#767676", "#ffffff").toFixed(2), "4.54");
  assert.equal(contrast("#0000ff", "#ffffff").toFixed(2), "8.59");
});

test("every accent and background gives text that can be read", () => {
  const isReadable = (chosen) => {
    const palette = { ...withAccent(chosen), ...withBackground(chosen) };
    assert.deepEqual([palette.accent, palette.surface], [chosen, chosen]);
    const pairs = ["text", "muted"].flatMap((ink) =>
      ["surface", "board", "floor"].map((ground) => [ink, ground]),
    );
    for (const pair of [...pairs, ["on-accent", "accent"]])
      assert.ok(contrast(...pair.map((name) => palette[name])) >= 4.5, `${pair}`);
  };
  const examples = ["#000000", "#ffffff", "#757575", "#767676"].map((it) => [it]);
  fc.assert(fc.property(colour, isReadable), { seed: 1, numRuns: 1000, examples });
});

test("an iframe's address carries plain colours, and nothing else", () => {
  const fields = { ...colourFields({ "on-accent": "#102030" }), "color-surface": "url(a.png)" };
  assert.deepEqual(coloursIn({ ...fields, path: "a1a" }), [["--goldtrail-on-accent", "#102030"]]);
});
