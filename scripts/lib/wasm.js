// Compiles the crate into www/wasm: wasm-bindgen's glue, and the module as a string.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { embed } from "./embed.js";
import { trimGlue } from "./glue.js";
import { attempt, digest, output, root, run, runTool, say, unlessDone } from "./shell.js";
import { cargoHome, ensureBindgen, ensureRust, WASM_TARGET } from "./toolchain.js";

export const wasmDir = join(root, "www", "wasm");

/** The files that decide what becomes of the compiled wasm. */
const RECIPE = ["wasm.js", "glue.js", "embed.js", "../../www/base/streams.ts"];
/** The hot loops ask for inlining by name, so this saves space and costs no speed. */
const INLINE_LESS = "-Cllvm-args=-inline-threshold=10";
const ALLOW_UNSTABLE = { RUSTC_BOOTSTRAP: "goldtrail" };

/**
 * Every bounds check stores its file and line, which adds up to a twentieth of the download. A
 * release keeps the checks and their messages, and a dev build tells where. The flag is unstable,
 * so it is used only if this compiler knows it.
 */
function dropPanicLocations() {
  const flag = "-Zlocation-detail=none";
  const probe = ["--crate-name", "goldtrail", flag, "--print", "sysroot"];
  const env = { ...process.env, ...ALLOW_UNSTABLE };
  return attempt("rustc", probe, { env, stdio: "ignore" }) ? [flag] : [];
}

/** Returns the path of the compiled wasm. @param {string} profile */
function compile(profile) {
  const targetDir = process.env.CARGO_TARGET_DIR || join(root, "target");
  // Panic messages name source files, which must not reveal the builder's folders.
  const flags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${join(cargoHome, "registry", "src")}=crates`,
    `--remap-path-prefix=${output("rustc", ["--print", "sysroot"])}=rust`,
    `--remap-path-prefix=${root}=.`,
  ];
  const target = ["--target", WASM_TARGET, "--target-dir", targetDir, "--profile", profile];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"), ...ALLOW_UNSTABLE };
  const crateFlags = profile === "release" ? [INLINE_LESS, ...dropPanicLocations()] : [];
  // The crate type is given here so that native users of the crate do not build a cdylib.
  const crate = ["--lib", "--crate-type", "cdylib", "--features", "small-allocator"];
  run("cargo", ["rustc", ...crate, ...target, "--", ...crateFlags], { env });
  return join(targetDir, WASM_TARGET, profile, "goldtrail.wasm");
}

/** @param {string} wasm */
function optimise(wasm) {
  say("Optimising and compressing the wasm");
  const strip = ["--strip-debug", "--strip-producers"];
  runTool("wasm-opt", [wasm, "-o", wasm, "-Os", "--gufa", "-Oz", ...strip]);
  trimGlue(wasm, join(wasmDir, "goldtrail.js"));
}

/** @param {{ dev: boolean }} options A dev build is quick to make, and larger and slower. */
export async function buildWasm({ dev }) {
  ensureRust();
  const bindgen = ensureBindgen();
  say(`Compiling Rust to WebAssembly${dev ? " (dev build)" : ""}`);
  const compiled = compile(dev ? "wasm-dev" : "release");
  const recipe = RECIPE.map((name) => readFileSync(new URL(name, import.meta.url)));
  const key = digest(readFileSync(compiled), bindgen, ...recipe);
  await unlessDone(join(wasmDir, "stamp"), key, async () => {
    run(bindgen, [compiled, wasmDir]);
    const bound = join(wasmDir, "goldtrail_bg.wasm");
    if (!dev) optimise(bound);
    await embed(readFileSync(bound), wasmDir, { compress: !dev });
  });
}
