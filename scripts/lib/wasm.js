// Compiles the crate into www/wasm: wasm-bindgen's glue, and the deflated module as a string.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { deflateAsync as zopfli } from "@gfx/zopfli";
import { digest, root, run, runTool, say, unlessDone } from "./shell.js";
import { cargoHome, ensureBindgen, ensureRust, WASM_TARGET } from "./toolchain.js";

export const wasmDir = join(root, "www", "wasm");

/** Returns the path of the compiled wasm. @param {string} profile */
function compile(profile) {
  const targetDir = process.env.CARGO_TARGET_DIR || join(root, "target");
  // Panic messages name source files, which must not reveal the builder's folders.
  const flags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${join(cargoHome, "registry", "src")}=crates`,
    `--remap-path-prefix=${root}=.`,
  ];
  const target = ["--target", WASM_TARGET, "--target-dir", targetDir, "--profile", profile];
  // The crate type is given here so that native users of the crate do not build a cdylib.
  run("cargo", ["rustc", "--lib", "--crate-type", "cdylib", ...target], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  return join(targetDir, WASM_TARGET, profile, "goldtrail.wasm");
}

/** @param {string} wasm */
function optimise(wasm) {
  say("Optimising and compressing the wasm");
  runTool("wasm-opt", [wasm, "-o", wasm, "-Os", "--strip-debug", "--strip-producers"]);
}

/** @param {{ dev: boolean }} options A dev build is quick to make, and larger and slower. */
export async function buildWasm({ dev }) {
  ensureRust();
  const bindgen = ensureBindgen();
  say(`Compiling Rust to WebAssembly${dev ? " (dev build)" : ""}`);
  const compiled = compile(dev ? "wasm-dev" : "release");
  const key = digest(readFileSync(compiled), bindgen, readFileSync(fileURLToPath(import.meta.url)));
  await unlessDone(join(wasmDir, "stamp"), key, async () => {
    run(bindgen, [compiled, wasmDir]);
    const bound = join(wasmDir, "goldtrail_bg.wasm");
    if (!dev) optimise(bound);
    const bytes = readFileSync(bound);
    // Gzip on the wire wins back base64's overhead only if the bytes were compressed first.
    const deflated = dev ? deflateRawSync(bytes) : await zopfli(bytes, { numiterations: 15 });
    const base64 = Buffer.from(deflated).toString("base64");
    writeFileSync(
      join(wasmDir, "bytes.js"),
      `export const size = ${bytes.length};\nexport const deflatedBase64 = "${base64}";\n`,
    );
    writeFileSync(
      join(wasmDir, "bytes.d.ts"),
      "export const size: number;\nexport const deflatedBase64: string;\n",
    );
  });
}
