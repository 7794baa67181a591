// Importing damaged library files. FUZZ_SECONDS=600 goes on for that long, with new seeds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { importSource } from "./source.js";

const { exportLibrary, importLibrary, readAttempt, readRecord } = await importSource(
  "page/store/library-file.ts",
  "storage/attempt.ts",
  "daily/record.ts",
);

const SAMPLES = ["library-v1.json", "library-caef5a4.json"].map((name) =>
  readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8"),
);

/** Gives the browser new, empty storage. As in a real one, the keys are its own properties. */
function emptyStorage() {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => Object.assign(localStorage, { [key]: `${value}` }),
  });
}

const odd = fc.oneof(
  fc.constantFrom(undefined, null, true, "", " (2)", 0, -1, 1, 2, 1.5, 1e300, [], {}, [[0, 0]]),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Each of `turns` picks a part, down into the stored texts, and the last part becomes `value`. */
function damaged(whole, [turn, ...turns], value) {
  if (turn === undefined) return value;
  if (typeof whole === "string") {
    try {
      return JSON.stringify(damaged(JSON.parse(whole), [turn, ...turns], value));
    } catch {
      const at = turn % (whole.length + 1);
      return whole.slice(0, at) + JSON.stringify(value) + whole.slice(at + (turns[0] % 9));
    }
  }
  const keys = Object.keys(whole ?? {});
  if (keys.length === 0) return value;
  const key = keys[turn % keys.length];
  return Object.assign(structuredClone(whole), { [key]: damaged(whole[key], turns, value) });
}

const harm = fc.tuple(fc.array(fc.nat(9999), { minLength: 1, maxLength: 6, size: "max" }), odd);
const file = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(harm, { maxLength: 3 }), fc.nat(30_000))
  .map(([sample, harms, cut]) =>
    harms.reduce((text, it) => damaged(text, ...it), sample).slice(0, cut),
  );

/** A result may rise, and anything else stays as it was. */
function assertKept(key, before, after) {
  if (before === after) return;
  if (key.startsWith("goldtrail:daily:")) {
    const ranks = [before, after].map((text) =>
      ["started", "finished", "perfect"].indexOf(readRecord(text).result),
    );
    assert.ok(ranks[1] >= ranks[0]);
  } else {
    const [was, is] = [before, after].map((text) => readAttempt(text));
    assert.ok(is.hints >= was.hints && (is.best || !was.best));
    assert.ok(!(is.best?.finish?.gold < was.best?.finish?.gold));
  }
}

function importsSafely(own, text) {
  emptyStorage();
  if (own) importLibrary(own);
  const before = { ...localStorage };
  try {
    importLibrary(text);
  } catch (error) {
    assert.match(error.message, /^This library file is (damaged|from a newer version)/);
    assert.deepEqual({ ...localStorage }, before);
    return;
  }
  for (const [key, raw] of Object.entries(before)) assertKept(key, raw, localStorage[key]);
  for (const again of [text, exportLibrary()])
    assert.equal(importLibrary(again), "You have all of these already");
}

test("a damaged library file is refused whole, or loses nothing and adds nothing twice", (context) => {
  const seconds = Number(process.env.FUZZ_SECONDS);
  const settings = seconds
    ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 }
    : { numRuns: 300, seed: 1 };
  let runs = 0;
  const property = fc.property(fc.constantFrom("", ...SAMPLES), file, (own, text) => {
    runs++;
    importsSafely(own, text);
  });
  fc.assert(property, settings);
  context.diagnostic(`${runs} files`);
});

test("a version that is no number counts as damage", () => {
  const text = JSON.stringify({ ...JSON.parse(SAMPLES[0]), version: { toString: 0 } });
  emptyStorage();
  assert.throws(() => importLibrary(text), /This library file is damaged/);
});
