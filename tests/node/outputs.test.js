import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import * as imported from "goldtrail";
import { build } from "vite";
import { root } from "../../scripts/lib/shell.js";

const script = readFileSync(join(root, "dist", "goldtrail.js"));

function shipped() {
  const paths = ["dist", "site"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
  );
  const files = paths.filter((path) => statSync(path).isFile());
  return files.map((path) => [path, readFileSync(path, "latin1")]);
}

test("the one-file script is the same whatever charset it is read in", () => {
  assert.ok(script.toString("latin1") === script.toString("utf8"));
});

test("the one-file script's entry names all of the API but the judge", () => {
  const words = readFileSync(join(root, "www", "script.ts"), "utf8").match(/\w+(?=,\n)/g);
  const missing = Object.keys(imported).filter((name) => !words.includes(name));
  assert.deepEqual(missing, ["formatTest", "judge", "risingPuzzles"]);
});

test("the package starts a module only when it is first needed", (context) => {
  const compile = context.mock.method(WebAssembly, "Module");
  const puzzle = { kind: "rogue", map: ["@$"] };
  const started = [imported.encode, imported.solve, imported.solve, imported.format].map((use) => {
    const before = compile.mock.callCount();
    use(puzzle);
    return compile.mock.callCount() > before;
  });
  assert.deepEqual(started, [true, true, false, true]);
});

test("no output names a folder of the machine that built it, or holds Lit's development build", () => {
  for (const [path, text] of shipped()) {
    for (const stray of [`${root}/`, `${homedir()}/`, "Lit is in dev mode"]) {
      assert.ok(!text.includes(stray), `${path} has ${stray}`);
    }
  }
});

test("no output has CSS that the oldest supported browsers lack", () => {
  for (const [path, text] of shipped().filter(([path]) => /\.(js|css)$/.test(path))) {
    assert.equal(text.match(/light-dark\(|:dir\(/)?.[0], undefined, path);
  }
});

test("require and import give the same module", () => {
  assert.equal(createRequire(import.meta.url)("goldtrail").GoldtrailError, imported.GoldtrailError);
});

test("the element can be imported where there is no DOM", async () => {
  await assert.doesNotReject(import("goldtrail/element"));
});

test("a bundle that imports only solve holds the board and the solver, and no element", async () => {
  const entry = join(root, "tests/install/app/solve-only.js");
  const options = { write: false, minify: false, lib: { entry, formats: ["es"] } };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: options });
  const code = output.map((chunk) => chunk.code).join("");
  const textOf = (name) => readFileSync(join(root, `www/wasm/${name}_bg.wasm`), "base64");
  const names = code
    .match(/AGFzbQ[\w+/=]{1000,}/g)
    .map((text) => ["board", "solver"].find((name) => textOf(name) === text));
  assert.deepEqual(names.sort(), ["board", "solver"]);
  assert.ok(!code.includes("customElements"));
});
