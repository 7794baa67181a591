// The Vite plugin behind `import source from "./name.wasm?source"`, which www/base/part.ts loads,
// and `import glue from "./name.wasm?glue"`, for bindings that are downloaded only with their module.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compress } from "lzma1";
import { root } from "./shell.js";

const QUERY = "?source";
const GLUE_QUERY = "?glue";
const BASE64 = `import { fromBase64 } from ${JSON.stringify(join(root, "www/base/base64.ts"))};`;

/** The package's own `decompress` would bring the encoder too. @param {string} name */
const lzmaFile = (name) =>
  JSON.stringify(fileURLToPath(new URL(name, import.meta.resolve("lzma1"))));

/** @param {Uint8Array} bytes */
const decoded = (bytes) => `fromBase64("${Buffer.from(bytes).toString("base64")}")`;

/** @satisfies {Record<string, (file: string) => string | Promise<string>>} */
const FORMS = {
  /** A file of its own, fetched when it is needed. */
  url: (file) => `export { default } from ${JSON.stringify(`${file}?url&no-inline`)};`,
  /** Quick to start. */
  inline: (file) => `${BASE64} export default () => ${decoded(readFileSync(file))};`,
  /** Small to send: gzip cannot find repeats in base64, but it can undo its padding.
   * LZMA is a seventh smaller than the best deflate. */
  packed: (file) =>
    `${BASE64}
    import { Decoder } from ${lzmaFile("decoder.js")};
    import { InputBuffer, OutputBuffer } from ${lzmaFile("streams.js")};
    export default () => {
      const output = new OutputBuffer(${statSync(file).size});
      new Decoder().decompress(new InputBuffer(${decoded(compress(readFileSync(file), 8))}), output);
      return output.toArray();
    };`,
};

/** @param {string} file @param {boolean} isFetched */
function glue(file, isFetched) {
  const name = JSON.stringify(file.replace(/_bg\.wasm$/, ".js"));
  return isFetched
    ? `export default () => import(${name});`
    : `import * as glue from ${name}; export default glue;`;
}

/** @param {keyof typeof FORMS} form @returns {import("vite").Plugin} */
export function wasmSource(form) {
  return {
    name: "wasm-source",
    enforce: "pre",
    load(id) {
      if (id.endsWith(GLUE_QUERY)) return glue(id.slice(0, -GLUE_QUERY.length), form === "url");
      return id.endsWith(`.wasm${QUERY}`) ? FORMS[form](id.slice(0, -QUERY.length)) : null;
    },
  };
}
