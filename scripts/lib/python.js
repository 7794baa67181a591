// Lints and type-checks the benchmark's Python, with tools installed in the user's cache.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installWithApt } from "./browser.js";
import { attempt, cache, Failure, root, run, say, unlessDone, windows } from "./shell.js";
import { installFromCondaForge } from "./toolchain.js";

const TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];
const environment = join(cache, "python-lint");
const python = join(environment, windows ? "Scripts" : "bin", "python");

function createEnvironment() {
  const venv = () =>
    attempt(windows ? "python" : "python3", ["-m", "venv", "--clear", environment]);
  return (
    venv() ||
    (installWithApt(["python3-venv"]) && venv()) ||
    installFromCondaForge(environment, ["python", "pip"])
  );
}

export async function checkPython() {
  const files = readdirSync(join(root, "bench"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".py"))
    .map((name) => join("bench", name));
  await unlessDone(join(environment, "stamp"), TOOLS.join(), () => {
    say(`Installing ruff and mypy into ${environment}`);
    if (!createEnvironment()) throw new Failure("Install Python 3, which ruff and mypy need.");
    run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...TOOLS]);
  });
  run(python, ["-m", "ruff", "check", "--no-cache", ...files]);
  run(python, ["-m", "ruff", "format", "--no-cache", "--check", ...files]);
  const cacheDir = `--cache-dir=${join(root, "target", "mypy")}`;
  run(python, ["-m", "mypy", "--strict", "--ignore-missing-imports", cacheDir, ...files]);
}
