import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, encode, format, parse, solve, toSvg } from "goldtrail";

const puzzle = { kind: "rogue", title: "A <b> & c", author: "Ada", note: "x\ny", map: ["@.$"] };

test("toSvg draws the path up to a step, in each theme", () => {
  const { path } = solve(puzzle);
  assert.match(toSvg(puzzle), /<title>A &lt;b&gt; &amp; c<\/title>\n<desc><\/desc>/);
  assert.match(toSvg(puzzle, { path }), /<desc>Gold 1 · Turns 2</);
  assert.match(toSvg(puzzle, { path, step: 1.5 }), /<desc>Gold 0 · Turns 1 \/ 2</);
  assert.equal(toSvg(puzzle, { path, step: -3 }), toSvg(puzzle, { path, step: 0 }));
  const themes = ["light", "dark", "print"].map((theme) => toSvg(puzzle, { theme }));
  assert.equal(new Set(themes).size, 3);
});

test("wrapping splits no emoji or syllable, and still wraps with no Intl.Segmenter", (context) => {
  const linesOf = (note) => toSvg({ ...puzzle, note }).match(/(?<=>)[^\0-~]+(?=<\/text>)/g);
  for (const cluster of ["👩‍👩‍👧‍👦", "🇳🇿", "👍🏽", "น้ำ"]) {
    const lines = linesOf(cluster.repeat(101));
    assert.ok(lines.length > 1 && lines.every((line) => !line.replaceAll(cluster, "")), cluster);
  }
  const { Segmenter } = Intl;
  context.after(() => Object.assign(Intl, { Segmenter }));
  Intl.Segmenter = undefined;
  const lines = linesOf("金".repeat(101));
  assert.deepEqual([lines.length > 1, lines.join("")], [true, "金".repeat(101)]);
});

test("toSvg names what is wrong with its options", () => {
  for (const [options, message] of [
    [{ theme: "sepia" }, /^theme must be one of/],
    [{ step: "2" }, /^step must be a number/],
    [{ path: [[0, 0], "a2"] }, /^path\[1\] must be/],
    [{ colour: true }, /^An option's name/],
  ]) {
    assert.throws(() => toSvg(puzzle, options), { code: "invalid-argument", message });
  }
});

test("a caption crosses every boundary, and is checked", () => {
  assert.deepEqual(decode(encode(puzzle)), puzzle);
  assert.deepEqual(parse(format(puzzle)).puzzle, puzzle);
  assert.throws(() => encode({ ...puzzle, title: 7 }), { code: "invalid-puzzle" });
  assert.throws(() => encode({ ...puzzle, note: "n".repeat(2001) }), { code: "limit" });
});
