// Writes the wasm as a JavaScript module that www/base/wasm.ts reads, in two forms. bytes.js is plain,
// and starts quickly. packed.js is compressed, for the one-file script and its size budget.

/// <reference path="./lzma.d.ts" />

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import lzma from "lzma";
import { runnerImport } from "vite";
import { root } from "./shell.js";

const WASM_HEADER_BYTES = 8;
const CODE_SECTION = 10;
const LZMA_HEADER_BYTES = 13;

const TYPES = `import type { Layout } from "../base/streams.ts";

export const size: number;
/** Null if the bytes are not compressed. */
export const layout: Layout | null;
export const base64: string;
`;

/** @param {Buffer} wasm @returns {[start: number, end: number]} */
function findCode(wasm) {
  for (let at = WASM_HEADER_BYTES; ; ) {
    const section = wasm.readUInt8(at++);
    let length = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = wasm.readUInt8(at++);
      length |= (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return [at, at + length];
    at += length;
  }
}

/** @param {Buffer} wasm */
async function pack(wasm) {
  /** @type {{ module: typeof import("../../www/base/streams.ts") }} */
  const { module } = await runnerImport(join(root, "www", "base", "streams.ts"));
  const { bytes, ...layout } = module.split(wasm, findCode(wasm));
  return { layout, bytes: Buffer.from(lzma.compress(bytes, 9).slice(LZMA_HEADER_BYTES)) };
}

/** @param {Buffer} wasm @param {string} folder @param {{ compress: boolean }} options */
export async function embed(wasm, folder, { compress }) {
  const plain = { layout: null, bytes: wasm };
  const forms = { bytes: plain, packed: compress ? await pack(wasm) : plain };
  for (const [file, { layout, bytes }] of Object.entries(forms)) {
    const values = Object.entries({ size: wasm.length, layout, base64: bytes.toString("base64") });
    const code = values.map(
      ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
    );
    writeFileSync(join(folder, `${file}.js`), code.join(""));
  }
  writeFileSync(join(folder, "bytes.d.ts"), TYPES);
}
