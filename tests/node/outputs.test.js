import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as imported from "goldtrail";
import { runnerImport } from "vite";
import { root } from "../../scripts/lib/shell.js";
import * as plain from "../../www/wasm/bytes.js";
import * as packed from "../../www/wasm/packed.js";

const read = (path) => readFileSync(`${root}/${path}`, "latin1");
const script = read("dist/goldtrail.js");
const chunks = readdirSync(`${root}/dist/shared`).map((name) => `shared/${name}`);
const modules = ["index.js", "element.js", ...chunks].map((name) => read(`dist/${name}`)).join();

test("the one-file script is at most 160 kB gzipped", () => {
  const size = gzipSync(script).length;
  assert.ok(size <= 160_000, `it is ${size} bytes`);
});

test("no output holds Lit's development build", () => {
  const page = readdirSync(`${root}/site/assets`).map((name) => read(`site/assets/${name}`));
  for (const code of [script, modules, ...page]) assert.ok(!code.includes("Lit is in dev mode"));
});

test("the one-file script is pure ASCII", () => {
  assert.equal(script.search(/[^\t\n -~]/), -1);
});

test("the wasm is included once in the script, and once in the package", () => {
  const copies = (text, { base64 }) => text.split(base64.slice(0, 200)).length - 1;
  assert.equal(copies(script, packed), 1);
  assert.equal(copies(modules, plain), 1);
});

test("the script's wasm unpacks to the very bytes that were compiled", async () => {
  const load = async (name) => (await runnerImport(`${root}/www/base/${name}.ts`)).module;
  const [{ decompress }, { join }] = [await load("lzma"), await load("streams")];
  const bytes = join(decompress(atob(packed.base64), packed.size), packed.layout);
  assert.ok(readFileSync(`${root}/www/wasm/goldtrail_bg.wasm`).equals(bytes));
});

test("the package starts the very bytes that were compiled", (context) => {
  const compile = context.mock.method(WebAssembly, "Module");
  imported.rogueGold(["@"]);
  const [bytes] = compile.mock.calls[0].arguments;
  assert.ok(readFileSync(`${root}/www/wasm/goldtrail_bg.wasm`).equals(bytes));
});

test("no output names a folder of the machine that built it", () => {
  for (const text of [read("www/wasm/goldtrail_bg.wasm"), script, modules]) {
    for (const folder of [root, homedir()]) assert.ok(!text.includes(`${folder}/`), folder);
  }
});

test("require and import give the same module", () => {
  assert.equal(createRequire(import.meta.url)("goldtrail").GoldtrailError, imported.GoldtrailError);
});

test("the element can be imported where there is no DOM", async () => {
  await assert.doesNotReject(import("goldtrail/element"));
});
