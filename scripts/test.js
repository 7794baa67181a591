// npm test [-- STAGE...] checks a development build, and npm run test:release [-- STAGE...] what
// needs the real one, or takes long. Each stage installs what it needs.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/build.js";
import { ensurePackages } from "./lib/packages.js";
import { Failure, main, output, root, run, runTool, say } from "./lib/shell.js";
import { ensureRust, WASM_TARGET } from "./lib/toolchain.js";

/** Crates of their own, which formatting the workspace does not reach. */
const OTHER_CRATES = ["scripts/bindgen", "tests/fuzz"].map((folder) => join(folder, "Cargo.toml"));
const TYPESCRIPT_PROJECTS = [".", "www/cli", "www/offline", "scripts", "bench"].map((dir) =>
  join(dir, "tsconfig.json"),
);

/** @param {string} path */
const present = (path) => existsSync(join(root, path));

function ensureRustLinters() {
  if (output("cargo", ["fmt", "--version"]) && output("cargo", ["clippy", "--version"])) return;
  say("Adding rustfmt and clippy with rustup");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

async function lint() {
  ensureRustLinters();
  for (const manifest of ["Cargo.toml", ...OTHER_CRATES.filter(present)]) {
    run("cargo", ["fmt", "--all", "--check", "--manifest-path", manifest]);
  }
  run("cargo", ["clippy", "--all-targets", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--target", WASM_TARGET, "--all-features", "--", "-D", "warnings"]);
  runTool("biome", ["ci", "--error-on-warnings"]);
  runTool("knip", []);
  for (const project of TYPESCRIPT_PROJECTS.filter(present)) runTool("tsc", ["-p", project]);
  await (await import("./lib/python.js")).checkPython();
}

/** Runs the node:test files in `folder`, one at a time. @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  const flags = ["--test", "--test-reporter=spec", "--test-concurrency=1"];
  run(process.execPath, [...flags, ...files.map((name) => join(folder, name))]);
}

/** @param {string[]} flags */
async function playwright(...flags) {
  (await import("./lib/browser.js")).ensureChromium();
  runTool("playwright", ["test", ...flags]);
}

async function sizes() {
  nodeTests("tests/sizes");
  await playwright("--grep=@size");
}

async function install() {
  runTool("publint", ["--strict"]);
  await withChromium("tests/install");
}

async function hosts() {
  ensurePackages("tests/hosts");
  await withChromium("tests/hosts");
}

async function engines() {
  (await import("./lib/drivers.js")).ensureDrivers();
  nodeTests("tests/engines");
}

/** @param {string} folder */
async function withChromium(folder) {
  (await import("./lib/browser.js")).ensureChromium();
  nodeTests(folder);
}

/** @typedef {Record<string, [description: string, check: () => unknown]>} Stages */

/** @type {Stages} */
const EVERYDAY = {
  build: ["Making a development build", () => build({ dev: true })],
  lint: ["Running the formatters, linters and type checkers", lint],
  rust: ["Running the Rust tests", () => run("cargo", ["test", "--quiet"])],
  node: ["Testing the built package in Node", () => nodeTests("tests/node")],
  browser: ["Testing the page and the widget in Chromium", () => playwright("--grep-invert=@size")],
};

/** @type {Stages} */
const RELEASE = {
  build: ["Building the package and the site", build],
  node: ["Testing the built package in Node", () => nodeTests("tests/node")],
  sizes: ["Weighing the downloads", sizes],
  hosts: ["Putting the widget through publishing tools and frameworks", hosts],
  engines: ["Smoke-testing the page and the widget in Firefox and WebKitGTK", engines],
  install: ["Installing the package and the crate in empty folders", install],
  growth: ["Adding a third puzzle to a copy of the code", () => withChromium("tests/growth")],
};

await main(async () => {
  const options = /** @type {const} */ ({ release: { type: "boolean" } });
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const stages = values.release ? RELEASE : EVERYDAY;
  const all = Object.keys(stages);
  const chosen = positionals.length > 0 ? positionals : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Failure(`There is no stage "${unknown}". Choose from ${all.join(", ")}.`);

  ensurePackages();
  ensureRust();
  const passed = [];
  for (const [name, [description, check]] of Object.entries(stages)) {
    if (!chosen.includes(name)) continue;
    say(description);
    const started = performance.now();
    await check();
    passed.push(`${name} (${Math.round((performance.now() - started) / 1000)} s)`);
  }
  say(`Passed: ${passed.join(", ")}`);
});
