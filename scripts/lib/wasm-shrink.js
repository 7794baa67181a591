// Makes a module and its glue as small as they can be sent.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "./shell.js";

const WASM_OPT = join(root, "node_modules", "binaryen", "bin", "wasm-opt");
const FLAGS = [
  ...["--gufa", "-Oz", "--coalesce-locals-learning", "--converge", "--debuginfo"],
  // These save bytes, but leave fewer repeats to compress.
  ...["simplify-locals", "local-cse", "merge-similar-functions"].map((it) => `--skip-pass=${it}`),
  // Large functions compress better if they stay apart.
  "--one-caller-inline-max-function-size=20",
  // Memory starts as zeros, and its lowest addresses are the far end of Rust's stack.
  ...["--zero-filled-memory", "--low-memory-unused"],
];
/** Each import's name holds a hash, in the module and again in its glue. This prints the new names,
 * so it must run only once, and not until it converges. */
const RENAME = ["--minify-imports-and-exports-and-modules"];
/** Functions of one name or module are alike, and compress better side by side. */
const FINISH = [
  "--reorder-functions-by-name",
  ...["--strip-debug", "--strip-producers", "--strip-target-features"],
];

/** @param {string} folder @param {string} module */
export async function shrink(folder, module) {
  const [wasm, glue] = [join(folder, `${module}_bg.wasm`), join(folder, `${module}.js`)];
  /** @param {string[]} flags */
  const optimise = (...flags) =>
    promisify(execFile)(process.execPath, [WASM_OPT, wasm, "-o", wasm, ...flags]);
  await optimise(...FLAGS);
  /** @type {{ imports: [string, string, string][], exports: [string, string][] }} */
  const { imports, exports } = JSON.parse((await optimise(...RENAME, ...FINISH)).stdout);
  const [imported, exported] = [new Map(imports.map(([, ...names]) => names)), new Map(exports)];
  const text = readFileSync(glue, "utf8")
    .replace(/\w+(?=: function\()/g, (name) => imported.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exported.get(name) ?? name)
    // All the imports now come from a module of this name.
    .replace(`"./${module}_bg.js":`, "a:")
    // We use neither. The one would keep every class in a bundle, and the other a second loader.
    .replace(/^if \(Symbol\.dispose\).*$|, __wbg_init as default/gm, "");
  writeFileSync(glue, text);
}
