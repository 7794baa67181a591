// Bundles www into the npm package, the one-file script and the static site.

import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root, runTool, say } from "./shell.js";
import { wasmDir } from "./wasm.js";

const dist = join(root, "dist");
const site = join(root, "site");
const script = join(dist, "goldtrail.js");
const TARGET = "es2022";

/** @type {import("vite").InlineConfig} */
const common = { root, configFile: false, publicDir: false, logLevel: "warn" };

/** Bundles `entry` as one classic script.
 * @param {string} entry @param {boolean} minify @param {import("vite").Plugin[]} plugins */
async function classicScript(entry, minify, plugins) {
  const result = await build({
    ...common,
    plugins,
    build: {
      target: TARGET,
      minify,
      write: false,
      lib: { entry, formats: ["iife"], name: "Goldtrail" },
    },
  });
  const [bundle] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (result);
  return bundle?.output[0].code ?? "";
}

/** @type {Promise<string> | undefined} */
let workerSource;

/** Provides the module "goldtrail:worker". @type {import("vite").Plugin} */
const inlineWorker = {
  name: "inline-worker",
  resolveId: (id) => (id === "goldtrail:worker" ? `\0${id}` : undefined),
  async load(id) {
    if (id !== "\0goldtrail:worker") return undefined;
    workerSource ??= classicScript("www/worker/main.ts", true, []);
    return `export default ${JSON.stringify(await workerSource)};`;
  },
};

/** @type {import("vite").Plugin} */
const packedWasm = {
  name: "packed-wasm",
  enforce: "pre",
  resolveId: (id) => (id.endsWith("/wasm/bytes.js") ? join(wasmDir, "packed.js") : undefined),
};

/** dist/index.js and dist/element.js, which share one chunk and so one wasm instance. */
async function buildPackage() {
  rmSync(join(dist, "shared"), { recursive: true, force: true });
  const entry = { index: "www/api/index.ts", element: "www/element/index.ts" };
  await build({
    ...common,
    plugins: [inlineWorker],
    build: {
      target: TARGET,
      minify: false,
      emptyOutDir: false,
      lib: { entry, formats: ["es"] },
      // Lit stays a dependency: its Node build is what makes the element harmless on a server.
      rolldownOptions: { external: [/^lit($|\/)/], output: { chunkFileNames: "shared/[hash].js" } },
    },
  });
}

/** In the middle of the code, the wasm's base64 costs gzip a kilobyte more. @param {string} code */
function withWasmLast(code) {
  const [literal = ""] = /["`][\w+/=]{10000,}["`]/.exec(code) ?? [];
  if (!literal) return code;
  const body = code.replace(literal, " embeddedWasm ");
  return `var Goldtrail=(embeddedWasm=>{${body}\nreturn Goldtrail})(${literal});\n`;
}

/** dist/goldtrail.js, in ASCII so that no host's charset can garble it. @param {boolean} dev */
async function buildScript(dev) {
  const code = await classicScript("www/script.ts", !dev, [inlineWorker, packedWasm]);
  const ascii = withWasmLast(code).replace(
    /[^\t\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  mkdirSync(dist, { recursive: true });
  writeFileSync(script, ascii);
  say(`dist/goldtrail.js is ${(gzipSync(ascii).length / 1000).toFixed(1)} kB gzipped`);
}

function buildTypes() {
  const types = join(dist, "types");
  rmSync(types, { recursive: true, force: true });
  runTool("tsc", ["-p", "www/tsconfig.package.json"]);
  cpSync(join(wasmDir, "goldtrail.d.ts"), join(types, "wasm", "goldtrail.d.ts"));
}

/** site/, whose links are all relative so that it works under any base path. @param {boolean} dev */
async function buildSite(dev) {
  await build({
    ...common,
    base: "./",
    publicDir: "www/static",
    plugins: [inlineWorker],
    build: { target: TARGET, minify: !dev, outDir: site, chunkSizeWarningLimit: 4000 },
  });
  copyFileSync(script, join(site, "goldtrail.js"));
  writeFileSync(join(site, "embed.js"), await classicScript("www/frame/main.ts", !dev, []));
}

/** The outputs, in the order in which they must be built.
 * @type {Record<string, (dev: boolean) => unknown>} */
export const outputs = {
  package: buildPackage,
  script: buildScript,
  types: buildTypes,
  site: buildSite,
};
