import { after } from "node:test";
import { createServer } from "vite";
import { scriptSource } from "../../scripts/lib/script-source.js";
import { wasmSource } from "../../scripts/lib/wasm-source.js";

const server = await createServer({
  configFile: false,
  logLevel: "error",
  plugins: [wasmSource("inline"), scriptSource()],
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
after(() => server.close());

/** The exports of modules of www that are no part of the package. Node 20 cannot import TypeScript. */
export async function importSource(...paths) {
  const exports = {};
  for (const path of paths) Object.assign(exports, await server.ssrLoadModule(`/www/${path}`));
  return exports;
}
