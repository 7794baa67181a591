// Makes wasm-bindgen's glue smaller for a release. A mistake here fails every test of the package.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, output, root } from "./shell.js";

/** Import and export names carry hashes, which do not compress. This renames them on both sides.
 * @param {string} wasm @param {string} gluePath */
export function trimGlue(wasm, gluePath) {
  const wasmOpt = join(root, "node_modules", "binaryen", "bin", "wasm-opt");
  const flags = ["--minify-imports-and-exports-and-modules", "--strip-target-features"];
  const report = output(process.execPath, [wasmOpt, wasm, "-o", wasm, ...flags]);
  if (!report) throw new Failure("wasm-opt could not shorten the names.");
  /** @type {{ imports: [string, string, string][], exports: [string, string][] }} */
  const { imports, exports } = JSON.parse(report);
  const imported = new Map(imports.map(([, name, short]) => [name, short]));
  const exported = new Map(exports);
  /** Every import now comes from the one module "a", those that bypass the glue included.
   * @param {string} _ @param {string} list The glue's `"module": importN` pairs. */
  const mergeModules = (_, list) => {
    const objects = new Map([...list.matchAll(/"(.+)": (\w+)/g)].map((it) => [it[1], it[2]]));
    const direct = imports
      .filter(([module]) => objects.get(module) !== "import0")
      .map(([module, name, short]) => `${short}: ${objects.get(module)}.${name}`);
    return `a: { ...import0, ${direct.join(", ")} },`;
  };
  const glue = readFileSync(gluePath, "utf8")
    .replace(/\b__wb\w+(?=: )/g, (name) => imported.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exported.get(name) ?? name)
    .replace(/((?:\s*".+": import\d+,)+)/, mergeModules)
    // The loader that fetches is never called, and exporting it would keep it in every bundle.
    .replace(", __wbg_init as default", "")
    // These would keep every class in the worker, which uses only one.
    .replace(/^if \(Symbol\.dispose\).*$/gm, "")
    .replaceAll("new FinalizationRegistry", "/* @__PURE__ */ $&");
  writeFileSync(gluePath, glue);
}
