// The one wasm instance that the API and every widget share. It starts on first use, so importing
// the package costs nothing and needs no set-up call.

import { base64, layout, size } from "../wasm/bytes.js";
import * as bindings from "../wasm/goldtrail.js";
import { GoldtrailError, toGoldtrailError } from "./error.ts";
import { decompress } from "./lzma.ts";
import { join } from "./streams.ts";

export type Exports = typeof bindings;

let compiled: WebAssembly.Module | undefined;

function wasmBytes(): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  if (layout) return join(decompress(binary, size), layout);
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The compiled module, which workers are sent rather than compiling their own. */
export function wasmModule(): WebAssembly.Module {
  if (compiled) return compiled;
  try {
    const module = new WebAssembly.Module(wasmBytes());
    bindings.initSync({ module });
    compiled = module;
    return module;
  } catch (cause) {
    const message =
      "WebAssembly could not start. If this page has a Content-Security-Policy, add " +
      "'wasm-unsafe-eval' to its script-src. Otherwise, try a newer browser.";
    throw new GoldtrailError("wasm-unavailable", message, { cause });
  }
}

/** Calls into Rust, and turns whatever is thrown into a GoldtrailError. */
export function callWasm<Result>(call: (exports: Exports) => Result): Result {
  wasmModule();
  try {
    return call(bindings);
  } catch (thrown) {
    throw toGoldtrailError(thrown);
  }
}
