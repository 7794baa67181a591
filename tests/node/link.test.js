import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { daily, decode, encode, formatPath, parsePath, solve } from "goldtrail";
import { importSource } from "./source.js";

const { findFragment } = await importSource("links/find.ts");
const { dailyFragment, puzzleFragment, readFragment } = await importSource("links/fragment.ts");
const { frameFragment, readFrameFragment } = await importSource("links/frame.ts");

const puzzle = { kind: "rogue", map: ["@..#$.......$", ".g.$.........", "$...........$"] };
const code = encode(puzzle);
const others = [encode({ ...puzzle, title: "The cellar" }), encode({ kind: "rogue", map: ["@$"] })];
const path = formatPath(solve(puzzle).path);

const PUZZLES = [code, others[0]].flatMap((code) => [
  { code, mode: "edit", path: undefined },
  { code, mode: "edit", path },
  { code, mode: "play", nth: undefined },
  { code, mode: "play", nth: 12 },
]);
const DAILIES = ["dungeon", "rogue"].flatMap((kind) =>
  ["easy", "medium", "hard"].flatMap((difficulty) =>
    [1, 2].flatMap((version) =>
      [undefined, "2027-01-31"].map((date) => ({ kind, difficulty, version, date })),
    ),
  ),
);
const LINKS = [
  ...PUZZLES.map((link) => [puzzleFragment(link), link]),
  ...DAILIES.map((daily) => [dailyFragment(daily), { daily }]),
];
const FRAMES = [
  { code, mode: "edit", label: "Why? 1 & 2." },
  { mode: "watch", code, autoplay: "", path },
  { daily: "rogue", difficulty: "hard", generator: "2", date: "local", "no-reveal": "" },
  { codes: [code, ...others].join(" "), mode: "play", "storage-key": "set" },
  { codes: Array(12).fill(others[1]).join(" ") },
];
const ENDINGS = [".", ")", ").", "%20", "%29", "!", "…", "&utm_source=x", "?utm_source=x&b=1"];

const cutsOf = (text) => Array.from({ length: text.length - 1 }, (_, at) => text.slice(0, at + 1));

function isDamaged(codes) {
  try {
    codes.forEach(decode);
    return false;
  } catch (error) {
    return error.code === "damaged-code";
  }
}

test("a whole link says what was written, whatever follows it", () => {
  for (const [fragment, link] of LINKS)
    for (const ending of ["", ...ENDINGS])
      assert.deepEqual(readFragment(fragment + ending), link, fragment + ending);
});

test("a link that is cut anywhere is damaged, in the address or pasted", () => {
  for (const cut of LINKS.flatMap(([fragment]) => cutsOf(fragment))) {
    assert.equal(findFragment(`See https://example.org/#${cut}`), cut);
    for (const ending of ["", ...ENDINGS]) {
      const link = readFragment(cut + ending);
      assert.ok(!link || (!link.daily && isDamaged([link.code])), cut + ending);
    }
  }
});

test("a link whose path has lost a character is damaged", () => {
  const fragment = puzzleFragment({ code, mode: "edit", path });
  for (let at = fragment.indexOf(path); fragment[at] !== "&"; at++)
    assert.equal(readFragment(fragment.slice(0, at) + fragment.slice(at + 1)), undefined);
});

test("an iframe's link gives its attributes, and cut anywhere is damaged", () => {
  for (const attributes of FRAMES) {
    const fragment = frameFragment(attributes);
    for (const ending of ["", ...ENDINGS]) {
      const read = readFrameFragment(fragment + ending);
      for (const name in attributes) assert.equal(read[name], attributes[name], fragment + ending);
    }
    for (const cut of cutsOf(fragment)) {
      const read = readFrameFragment(cut);
      assert.ok(!read || isDamaged((read.code ?? read.codes)?.split(" ") ?? []), cut);
    }
  }
});

test("a daily's link that names no generator is to version 1 if it names a day", () => {
  assert.equal(readFragment("daily=rogue&date=2027-01-31").daily.version, 1);
  assert.equal(readFragment("daily=rogue").daily.version, 2);
  assert.equal(readFrameFragment("daily=rogue&date=2027-01-31").generator, "1");
  assert.equal(readFrameFragment("daily=rogue&date=local").generator, "2");
});

test("the frozen links open whole, and one cut within a name or a date is damaged", () => {
  const frozen = readFileSync(new URL("../data/frozen-links.jsonl", import.meta.url), "utf8");
  const samples = frozen.trim().split("\n").map(JSON.parse);
  for (const { link, puzzle, path } of samples.filter(({ link }) => link[0] === "#")) {
    for (const ending of ["", ...ENDINGS]) {
      const read = readFragment(link.slice(1) + ending);
      assert.deepEqual(read.daily ? daily(read.daily) : decode(read.code), puzzle);
      assert.deepEqual(read.path && parsePath(read.path, puzzle), path);
    }
  }
  for (const cut of cutsOf("&date=2027-01-31"))
    assert.equal(readFragment(`daily=rogue&generator=2${cut}`), undefined, cut);
  for (const cut of cutsOf("&path=a")) assert.equal(readFragment(code + cut), undefined, cut);
});

test("a link is found however it is pasted", () => {
  for (const address of [
    "https://example.org/goldtrail/",
    "http://localhost:8080/index.html?from=mail",
    "file:///goldtrail/index.html",
    "example.org",
    "www.example.org/goldtrail/",
    "localhost:8080/",
    "127.0.0.1:8080/",
  ]) {
    for (const form of [
      "LINK",
      " LINK.\n",
      "LINK%20",
      "(LINK)",
      "<LINK>",
      "**LINK**",
      "Try LINK, it has 2 coins!",
      "See https://example.org/#rules and then LINK?",
      "[The cellar](LINK)",
      '<a href="LINK">The cellar</a>',
    ]) {
      for (const [fragment, link] of LINKS) {
        const text = form.replace("LINK", `${address}#${fragment}`);
        assert.deepEqual(readFragment(findFragment(text)), link, text);
      }
    }
  }
});

test("the link of an iframe opens on the page", () => {
  const frame = (fields) =>
    readFragment(findFragment(`<iframe src="https://example.org/embed.html#${fields}">`));
  assert.deepEqual(frame(`auto-height=&amp;code=${code}&amp;mode=play`), PUZZLES[2]);
  assert.deepEqual(frame(`mode=watch&code=${code}`), PUZZLES[0]);
  assert.deepEqual(frame(frameFragment(FRAMES[1])), PUZZLES[1]);
  assert.deepEqual(frame(frameFragment(FRAMES[2])), {
    daily: { kind: "rogue", difficulty: "hard", version: 2, date: undefined },
  });
});

test("other text has no link", () => {
  for (const text of ["", "@..#..\ng.ab#1.$", "a.bc#.$", "#1234567", "https://example.org/#top"]) {
    assert.equal(findFragment(text), undefined, text);
  }
});
