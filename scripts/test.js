// npm test [-- STAGE...]: every check, or the named stages. Each installs what it needs.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { ensurePackages } from "./lib/packages.js";
import { Failure, main, output, root, run, runTool, say } from "./lib/shell.js";
import { ensureRust, WASM_TARGET } from "./lib/toolchain.js";

/** Crates of their own, which formatting the workspace does not reach. */
const OTHER_CRATES = ["scripts/bindgen", "tests/fuzz"].map((folder) => join(folder, "Cargo.toml"));
const TYPESCRIPT_PROJECTS = [".", "scripts", "bench"].map((dir) => join(dir, "tsconfig.json"));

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
  for (const project of TYPESCRIPT_PROJECTS.filter(present)) runTool("tsc", ["-p", project]);
  runTool("publint", ["--strict"]);
  await (await import("./lib/python.js")).checkPython();
}

/** Runs the node:test files in `folder`, one at a time. @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  const flags = ["--test", "--test-reporter=spec", "--test-concurrency=1"];
  run(process.execPath, [...flags, ...files.map((name) => join(folder, name))]);
}

async function browser() {
  (await import("./lib/browser.js")).ensureChromium();
  runTool("playwright", ["test"]);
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

/** @type {Record<string, [description: string, check: () => unknown]>} */
const STAGES = {
  build: ["Building the package and the site", build],
  lint: ["Running the formatters, linters and type checkers", lint],
  rust: ["Running the Rust tests", () => run("cargo", ["test"])],
  node: ["Testing the built package in Node", () => nodeTests("tests/node")],
  browser: ["Testing the page and the widget in Chromium", browser],
  hosts: ["Putting the widget through publishing tools and frameworks", hosts],
  engines: ["Smoke-testing them in Firefox and WebKitGTK", engines],
  install: [
    "Installing the package and the crate in empty folders",
    () => withChromium("tests/install"),
  ],
  growth: ["Adding a third puzzle to a copy of the code", () => withChromium("tests/growth")],
};

await main(async () => {
  const all = Object.keys(STAGES);
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Failure(`There is no stage "${unknown}". Choose from ${all.join(", ")}.`);

  ensurePackages();
  ensureRust();
  for (const [name, [description, check]] of Object.entries(STAGES)) {
    if (!chosen.includes(name)) continue;
    say(description);
    await check();
  }
  say(`Passed: ${chosen.join(", ")}`);
});
