// Bundles www into the npm package, the one-file script, the light element and the static site.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig } from "vite";
import browsers from "../../www/base/browsers.json" with { type: "json" };
import { scriptSource } from "./script-source.js";
import { digest, filesIn, root, runTool } from "./shell.js";
import { PARTS, wasmDir } from "./wasm.js";
import { wasmSource } from "./wasm-source.js";
import { webApp } from "./web-app.js";

const dist = join(root, "dist");
const site = join(root, "site");

/** @typedef {import("vite").InlineConfig} Config */

/** @param {Parameters<typeof wasmSource>[0]} form @param {Config} config @returns {Config} */
function configure(form, config) {
  const common = { root, configFile: false, publicDir: false, logLevel: "warn", base: "./" };
  const output = {
    target: Object.entries(browsers).map(([name, version]) => name.toLowerCase() + version),
    // It is the minifier that rewrites what those browsers lack, such as light-dark().
    cssMinify: true,
    emptyOutDir: false,
    chunkSizeWarningLimit: Infinity,
    // A bundle that holds every feature still has the code that would download one.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  };
  return mergeConfig(
    { ...common, plugins: [wasmSource(form), scriptSource()], build: output },
    config,
  );
}

/** The page, for building and for serving. Its links are relative, to work under any base path.
 * @param {Config} [config] */
export function siteConfig(config = {}) {
  const page = {
    appType: "mpa",
    publicDir: "www/static",
    plugins: [webApp()],
    build: { outDir: site, modulePreload: false },
  };
  return configure("url", mergeConfig(page, config));
}

/** One script for a tag, in ASCII so that no host's charset can garble it.
 * @param {string} entry @param {"iife" | "es"} format @param {string} file @param {boolean} dev
 * @returns {Config["build"]} */
function script(entry, format, file, dev) {
  const minify = { compress: !dev, mangle: !dev, codegen: { asciiOnly: true } };
  return {
    lib: { entry, formats: [format], name: "Goldtrail", fileName: () => file },
    rolldownOptions: {
      // What loads later imports from the entry, which would otherwise be cut into several files.
      preserveEntrySignatures: "allow-extension",
      output: { minify, assetFileNames: "[name]-[hash][extname]" },
    },
  };
}

/** dist/index.js, dist/element.js and the command, which share one chunk and so one instance of each module. */
async function buildPackage() {
  rmSync(join(dist, "shared"), { recursive: true, force: true });
  const entry = {
    index: "www/api/index.ts",
    element: "www/element/index.ts",
    cli: "www/cli/main.ts",
  };
  // Nothing loads later: an app that awaits the element at its top level would wait for ever on a
  // chunk that imports from the app's own.
  // The element's entry stays apart, since package.json names it as having side effects.
  const groups = [
    { name: "api", test: /www.(api|base|puzzles|wasm|worker)./, priority: 1 },
    { name: "element", test: /www.element.(?!(index|light|whole).ts)/ },
  ];
  // Lit stays a dependency: its Node build is what makes the element harmless on a server.
  const rolldownOptions = {
    external: /^(lit($|\/)|acorn$|commander$|node:)/,
    output: { chunkFileNames: "shared/[hash].js", codeSplitting: { groups } },
  };
  const lib = { entry, formats: /** @type {["es"]} */ (["es"]) };
  await build(configure("inline", { build: { minify: false, lib, rolldownOptions } }));
  await buildRunner();
}

/** dist/cli-runner.js. It shares nothing with the package, so that it starts quickly. */
async function buildRunner() {
  const entry = { "cli-runner": "www/cli/runners/node.ts" };
  const lib = { entry, formats: /** @type {["es"]} */ (["es"]) };
  const rolldownOptions = { external: /^node:/ };
  await build(configure("inline", { build: { minify: false, lib, rolldownOptions } }));
}

/** dist/goldtrail.js, which holds everything. @param {boolean} dev */
async function buildScript(dev) {
  // Three modules would each bring their own copy of the rules and of Rust's library.
  const whole = { find: /(?<=\/wasm\/)(board|solver|reader)/, replacement: "whole" };
  const file = script("www/script.ts", "iife", "goldtrail.js", dev);
  await build(configure(dev ? "inline" : "packed", { resolve: { alias: [whole] }, build: file }));
}

/** dist/light/: the element, and the files that it fetches. @param {boolean} dev */
async function buildLight(dev) {
  const element = script("www/element/light.ts", "es", "goldtrail.js", dev);
  const folder = { outDir: join(dist, "light"), emptyOutDir: true };
  await build(configure("url", { build: { ...element, ...folder } }));
}

function buildTypes() {
  const types = join(dist, "types");
  rmSync(types, { recursive: true, force: true });
  runTool("tsc", ["-p", "www/tsconfig.package.json"]);
  mkdirSync(join(types, "wasm"));
  for (const name of [...PARTS, "types"]) {
    // A user's `lib` may be too old to have Symbol.dispose.
    const text = readFileSync(join(wasmDir, `${name}.d.ts`), "utf8");
    writeFileSync(join(types, "wasm", `${name}.d.ts`), text.replace(/.*Symbol\.dispose.*\n/g, ""));
  }
  cpSync(join(root, "www", "frameworks"), join(types, "frameworks"), { recursive: true });
  const manifest = ["--globs", "www/element/element.ts", "--outdir", "dist", "--quiet"];
  runTool("cem", ["analyze", ...manifest]);
}

/** site/, less what embeds use. @param {boolean} dev */
async function buildPage(dev) {
  await build(siteConfig({ build: { minify: !dev, emptyOutDir: true } }));
}

/** The files of site/ that are written after the page. */
export const EMBED_FILES = ["goldtrail.js", "embed.js", "light", "sw.js"];

/** @param {boolean} dev */
async function buildEmbeds(dev) {
  const frame = script("www/frame/main.ts", "iife", "embed.js", dev);
  await build(configure("url", { build: { ...frame, outDir: site } }));
  for (const name of ["goldtrail.js", "light"]) {
    rmSync(join(site, name), { recursive: true, force: true });
    cpSync(join(dist, name), join(site, name), { recursive: true });
  }
}

/** The files of site/ whose names hold a hash of their contents. */
const HASHED = /^(assets|light)\/.+-[\w-]{8}\.\w+$/;

/** sw.js, which lists the rest of a site's files. @param {string} folder */
export async function buildServiceWorker(folder) {
  const files = filesIn(folder)
    .filter(([url]) => !["sw.js", "preview.png"].includes(url))
    .map(([url, bytes]) => ({
      url,
      revision: HASHED.test(url) ? null : digest(bytes).slice(0, 16),
    }));
  const define = {
    FILES: JSON.stringify(files),
    HASHED_SOURCE: JSON.stringify(HASHED.source),
    "process.env.NODE_ENV": '"production"',
  };
  const worker = script("www/offline/main.ts", "iife", "sw.js", false);
  await build(configure("url", { define, build: { ...worker, outDir: folder } }));
}

/** The outputs, in the order in which they must be built.
 * @type {Record<string, (dev: boolean) => unknown>} */
export const outputs = {
  package: buildPackage,
  script: buildScript,
  light: buildLight,
  types: buildTypes,
  page: buildPage,
  embeds: buildEmbeds,
  offline: () => buildServiceWorker(site),
};
