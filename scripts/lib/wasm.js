// Compiles the Rust into www/wasm: four modules, and one that joins the first three, each with wasm-bindgen's glue and types.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digest, isDone, output, root, run, say, unlessDone } from "./shell.js";
import { cargoHome, ensureBindgen, ensureRust, WASM_TARGET } from "./toolchain.js";
import { shrink } from "./wasm-shrink.js";
import { gatherTypes } from "./wasm-types.js";

export const wasmDir = join(root, "www", "wasm");

/** Each module's Cargo features, and the flags for compiling its exports and linking it.
 * Cargo.toml sets the `opt-level` of the crates below, which they all share. */
const MODULES = {
  board: { features: "web-board", flags: ["-Copt-level=z"] },
  solver: { features: "web-solver", flags: ["-Copt-level=z"] },
  reader: { features: "web-reader", flags: ["-Copt-level=z"] },
  judge: { features: "web-judge", flags: ["-Copt-level=z"] },
  whole: { features: "web-board,web-solver,web-reader", flags: ["-Copt-level=z"] },
};

/** Returns the path of the compiled wasm.
 * @param {string} features @param {string} profile @param {string[]} crateFlags */
function compile(features, profile, crateFlags) {
  const targetDir = process.env.CARGO_TARGET_DIR || join(root, "target");
  // Panic messages name source files, which must not reveal the builder's folders.
  const flags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${join(cargoHome, "registry", "src")}=deps`,
    `--remap-path-prefix=${output("rustc", ["--print", "sysroot"])}=rust`,
    `--remap-path-prefix=${root}=.`,
  ];
  const target = ["--target", WASM_TARGET, "--target-dir", targetDir, "--profile", profile];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  // The crate type is given here so that native users of the crate do not build a cdylib.
  const crate = ["-p", "goldtrail", "--lib", "--crate-type", "cdylib", "--features", features];
  run("cargo", ["rustc", "--quiet", ...crate, ...target, "--", ...crateFlags], { env });
  return join(targetDir, WASM_TARGET, profile, "goldtrail.wasm");
}

/** Everything that the modules are made from. Cargo cannot tell: they share one output file. */
function sources() {
  const inside = ["src", "crates"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, `${name}`)),
  );
  const rust = inside.filter((name) => /\.(rs|toml)$/.test(name));
  const scripts = ["scripts/lib/wasm.js", "scripts/lib/wasm-shrink.js"];
  const files = [...rust.sort(), "Cargo.toml", "Cargo.lock", ...scripts];
  return files.flatMap((file) => [file, readFileSync(join(root, file))]);
}

/** What a module's stamp holds, if it was built with `profile` from the sources as they are. @param {string} profile */
function keyFor(profile) {
  ensureRust();
  return digest(profile, ensureBindgen(), output("rustc", ["--version"]) ?? "", ...sources());
}

export function isOptimised() {
  const key = keyFor("release");
  return Object.keys(MODULES).every((module) => isDone(join(wasmDir, `${module}.stamp`), key));
}

/** @typedef {keyof typeof MODULES} Module */

/** The modules that load one by one. @type {Module[]} */
export const PARTS = ["board", "solver", "reader", "judge"];

/** @param {{ dev: boolean, modules?: Module[] }} options A dev build is quick to make, and larger and slower. */
export async function buildWasm({ dev, modules = PARTS }) {
  const profile = dev ? "wasm-dev" : "release";
  const [key, bindgen] = [keyFor(profile), ensureBindgen()];
  const shrinking = [];
  for (const module of modules) {
    const stamp = join(wasmDir, `${module}.stamp`);
    if (isDone(stamp, key)) continue;
    const { features, flags } = MODULES[module];
    say(`Compiling the ${module} module to WebAssembly${dev ? " (dev build)" : ""}`);
    const compiled = compile(features, profile, dev ? [] : flags);
    // This goes on while the next module is compiled.
    const finish = async () => {
      run(bindgen, [compiled, wasmDir, module]);
      if (!dev) await shrink(wasmDir, module);
    };
    shrinking.push(unlessDone(stamp, key, finish));
  }
  await Promise.all(shrinking);
  gatherTypes(wasmDir, PARTS);
}
