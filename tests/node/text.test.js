import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  daily,
  dailyAsync,
  decode,
  encode,
  format,
  generate,
  generateAsync,
  mapCharacters,
  parse,
  solve,
} from "goldtrail";

const lines = (name) =>
  readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("every paste has its right reading", () => {
  for (const { name, text, base64, options, expect } of lines("pastes.jsonl")) {
    const read = () => parse(text ?? Buffer.from(base64, "base64"), options);
    if ("error" in expect) {
      assert.throws(read, ({ message, line }) => message.includes(expect.error) && line > 0, name);
      continue;
    }
    const { puzzle, warnings, notes, ...rest } = read();
    assert.deepEqual(
      notes.map(({ message }) => message),
      warnings,
      name,
    );
    const rows = puzzle.grid ?? puzzle.map;
    const found = { kind: puzzle.kind, size: [rows.length, rows[0].length], ...rest };
    if (warnings.length > 0) found.warns = true;
    assert.deepEqual({ ...found, gold: solve(puzzle).gold }, expect, name);
  }
});

function choicesOf(text, options) {
  try {
    parse(text, options);
    return [];
  } catch (error) {
    return error.choices ?? [];
  }
}

test("a choice's options, on top of the first call's, give its reading", () => {
  const [text, options] = ["Cave\n@~|$\n\n; Two\n$|~@", { legend: { "~": "floor", "|": "wall" } }];
  const choices = choicesOf(text, options);
  assert.deepEqual(choices, [
    { label: 'Puzzle 1, if "Cave" is a heading', options: { puzzle: 0, assume: ["heading"] } },
    {
      label: 'Puzzle 1, if "Cave" is the first row',
      options: { puzzle: 0, assume: ["first-row"] },
    },
    { label: "Puzzle 2: Two", options: { puzzle: 1 } },
  ]);
  const maps = choices.map((choice) => parse(text, { ...options, ...choice.options }).puzzle.map);
  assert.deepEqual(maps, [["@.#$"], ["Cave", "@.#$"], ["$#.@"]]);
  assert.throws(
    () => parse("@|"),
    (error) => !("choices" in error),
  );
});

test("a key that a text may use is refused in a value, never ignored", () => {
  const dungeon = { kind: "dungeon", grid: [[{ g: 5 }]], hp: 3 };
  for (const key of ["dmg", "Damage", "monster_damage", "coins", "treasure", "G"]) {
    const puzzle = { ...dungeon, grid: [[{ [key]: 9 }]] };
    assert.notDeepEqual(parse(JSON.stringify(puzzle)).puzzle.grid, [[{}]], key);
    assert.throws(() => solve(puzzle), { code: "invalid-puzzle", cell: [0, 0] }, key);
  }
  for (const other of [
    { deadEnd: true },
    { stopRule: "dead-end" },
    { health: 1 },
    { Title: "A" },
  ]) {
    const message = new RegExp(Object.keys(other)[0]);
    assert.throws(() => solve({ ...dungeon, ...other }), { code: "invalid-puzzle", message });
  }
  assert.equal(solve({ ...dungeon, id: 7, grid: [[{ g: 5, doors: "NE" }]] }).gold, 5);
});

test("every file has its right reading", () => {
  for (const { name, text, options, expect } of lines("files.jsonl")) {
    if ("code" in expect || "error" in expect) {
      assert.throws(() => parse(text, options), { code: expect.code ?? "syntax" }, name);
      continue;
    }
    const { orWarns, warns, ...expected } = expect;
    const [first] = orWarns || warns ? choicesOf(text, options) : [];
    const { puzzle, warnings, stated = null } = parse(text, { ...options, ...first?.options });
    assert.ok(!warns || first || warnings.length > 0, name);
    const found = {
      map: puzzle.map?.map((row) => row.replaceAll("m", "g")),
      dungeon: puzzle.grid?.map((row) => row.map(({ g = 0 }) => g)),
      hp: puzzle.hp,
      stated,
    };
    for (const key of Object.keys(expected)) assert.deepEqual(found[key], expected[key], name);
  }
});

test("bare numbers are gold or tiles, as the options say", () => {
  const text = "10,10\n2,0";
  assert.throws(() => parse(text), { code: "missing-hp", reason: "gold-or-tiles" });
  assert.equal(parse(text, { hp: 4 }).puzzle.kind, "dungeon");
  assert.deepEqual(mapCharacters(text, { hp: 4 }), []);
  assert.deepEqual(mapCharacters(text, { kind: "rogue", legend: { 10: "wall" } }), [
    { character: "10", count: 2, meaning: "wall" },
    { character: "2", count: 1 },
    { character: "0", count: 1 },
  ]);
});

test("a Tiled map's layers are asked about, by name", () => {
  const layer = (name, tiles) => {
    const data = gzipSync(Uint32Array.from(tiles)).toString("base64");
    return { type: "tilelayer", name, encoding: "base64", compression: "gzip", data };
  };
  const layers = [layer("Ground", [1, 1]), layer("Things", [0, 22])];
  const text = JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    width: 2,
    height: 1,
    layers,
  });
  const values = { layers: ["Ground", "Things"] };
  assert.throws(() => parse(text), { code: "several-layers", values });
  const legend = { 1: "floor", 22: "start" };
  assert.deepEqual(parse(text, { legend, ...values }).puzzle.map, [".@"]);
});

test("bytes that are not UTF-8 are refused, with what to do", () => {
  assert.throws(() => parse(Uint8Array.of(0x40, 0x85, 0x24)), {
    code: "syntax",
    message: /as UTF-8/,
  });
  const utf16 = Buffer.from("\ufeff@…$", "utf16le");
  for (const bytes of [utf16, Buffer.from(utf16).swap16()]) {
    assert.deepEqual(parse(bytes).puzzle.map, ["@...$"]);
  }
});

test("a puzzle exported with its solution reads back, and states its gold", () => {
  for (const kind of ["dungeon", "rogue"]) {
    const puzzle = generate({ kind, seed: "export" });
    const solution = solve(puzzle);
    const text = JSON.stringify({ ...puzzle, solution }, null, 2);
    assert.deepEqual(parse(text), { puzzle, warnings: [], notes: [], stated: solution.gold });
  }
});

test("a refused map offers its characters for a legend", () => {
  const text = "🧱🧱🧱\n@.@";
  assert.throws(() => parse(text), { code: "unknown-character", line: 1, column: 1, cell: [0, 0] });
  assert.deepEqual(mapCharacters(text), [
    { character: "🧱", count: 3 },
    { character: "@", count: 2, meaning: "start" },
    { character: ".", count: 1, meaning: "floor" },
  ]);
  assert.throws(() => parse(text, { legend: { "🧱": "wall" } }), { code: "several-starts" });
  const legend = { "🧱": "monster", "@": "gold", ".": "start" };
  assert.equal(format(parse(text, { legend }).puzzle), "mmm\n$@$");
});

test("frozen codes still open", () => {
  for (const { code, text } of lines("frozen-codes.jsonl")) {
    assert.deepEqual(decode(code), parse(text).puzzle);
    assert.deepEqual(decode(encode(decode(code))), decode(code));
  }
});

test("WebAssembly generates the frozen puzzles, as native code does", () => {
  for (const { code, day, ...asked } of lines("frozen-puzzles.jsonl")) {
    const request = { version: 1, ...asked };
    const date = new Date(day * 86_400_000);
    assert.deepEqual(day ? daily({ ...request, date }) : generate(request), decode(code));
  }
});

test("version 2 is the default", () => {
  const seeded = { kind: "dungeon", seed: "a" };
  const dated = { kind: "rogue", date: "2027-03-01" };
  assert.deepEqual(generate(seeded), generate({ ...seeded, version: 2 }));
  assert.deepEqual(daily(dated), daily({ ...dated, version: 2 }));
});

test("a worker generates the same puzzles, and refuses the same requests", async () => {
  const request = { kind: "rogue", difficulty: "hard", version: 2 };
  const [seeded, dated] = [
    { ...request, seed: "a", rows: 9 },
    { ...request, date: "2027-03-01" },
  ];
  assert.deepEqual(await generateAsync(seeded), generate(seeded));
  assert.deepEqual(await dailyAsync(dated), daily(dated));
  await assert.rejects(generateAsync({ ...seeded, rows: 6 }), {
    code: "invalid-argument",
    message: /7 x 7/,
  });
  await assert.rejects(dailyAsync({ ...dated, version: 3 }), {
    message: /version must be one of 1, 2/,
  });
});

test("the daily puzzle changes at midnight UTC", () => {
  const at = (date) => encode(daily({ kind: "rogue", date }));
  assert.equal(at(new Date("2027-03-01T23:59:59Z")), at("2027-03-01"));
  assert.equal(at(new Date("2027-03-01T19:00:00-05:00")), at("2027-03-02"));
  assert.notEqual(at("2027-03-01"), at("2027-03-02"));
});

test("bad arguments are refused by name", () => {
  const rogue = { kind: "rogue", seed: "" };
  for (const [call, code, message] of [
    [() => parse(["@"]), "invalid-argument", /input/],
    [() => parse(new Uint16Array(2)), "invalid-argument", /Uint16Array/],
    [() => parse("@", { knid: "rogue" }), "invalid-argument", /knid/],
    [() => parse("@", { kind: "maze" }), "invalid-argument", /maze/],
    [() => parse("1", { hp: "7" }), "invalid-puzzle", /hp/],
    [() => parse("@", { legend: new Map() }), "invalid-argument", /legend/],
    [() => parse("@", { legend: { "": "wall" } }), "invalid-argument", /key/],
    [() => parse("@", { layers: "Ground" }), "invalid-argument", /layers/],
    [() => parse("@", { puzzle: -1 }), "invalid-argument", /puzzle/],
    [() => parse("@", { puzzle: 1 }), "invalid-argument", /no puzzle 1/],
    [() => parse("@", { assume: "heading" }), "invalid-argument", /assume/],
    [() => parse("@", { legend: { a: "lava" } }), "invalid-argument", /lava/],
    [() => parse("é".repeat(2 ** 23 + 1)), "limit", /16 MiB/],
    [() => decode("1".repeat(2 ** 24 + 1)), "limit", /16 MiB/],
    [() => decode(7), "invalid-argument", /code/],
    [() => decode(""), "damaged-code", /damaged/],
    [() => format("@"), "invalid-argument", /puzzle/],
    [() => encode({ kind: "rogue", map: ["@", ".."] }), "invalid-puzzle", /row/],
    [() => generate(), "invalid-argument", /kind/],
    [() => generate({ kind: "rogue" }), "invalid-argument", /seed/],
    [() => generate({ ...rogue, difficulty: "cruel" }), "invalid-argument", /cruel/],
    [() => generate({ ...rogue, rows: 8.5 }), "invalid-argument", /rows/],
    [() => generate({ ...rogue, rows: 2, version: 1 }), "invalid-argument", /3 x 3/],
    [() => generate({ ...rogue, cols: 2 ** 32 + 9 }), "limit", /48 x 48/],
    [() => daily({ kind: "rogue", date: "2027-02-30" }), "invalid-argument", /date/],
    [() => daily({ kind: "rogue", date: "1 March 2027" }), "invalid-argument", /date/],
    [() => daily({ kind: "rogue", date: new Date(Number.NaN) }), "invalid-argument", /date/],
    [() => daily({ kind: "rogue", date: null }), "invalid-argument", /date/],
  ]) {
    assert.throws(call, { name: "GoldtrailError", code, message }, String(call));
  }
});

test("a warning comes with a code, its values and its place", () => {
  const [{ message, ...note }] = parse("@..\n.$").notes;
  const cell = [1, 2];
  assert.deepEqual(note, { code: "filled-with-wall", values: { cell }, line: 2, column: 1, cell });
});

test("an error comes with its reason and values, from Rust and from JavaScript alike", () => {
  const ragged = { reason: "ragged", values: { cell: [1, 1], length: 1, cols: 2 } };
  assert.throws(() => format({ kind: "rogue", map: ["@.", "."] }), ragged);
  assert.throws(() => parse("@.\n.|"), { code: "unknown-character", reason: "unknown-characters" });
  assert.throws(() => parse(7), { reason: "bad-input", values: { found: "7" } });
});
