// Python environments in the user's cache, for the benchmark's peer and the tools that check it.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installFromCondaForge, installWithApt } from "./install.js";
import { attempt, cache, Failure, root, run, say, unlessDone, windows } from "./shell.js";

/** @param {string} folder */
function createEnvironment(folder) {
  const venv = () => attempt(windows ? "python" : "python3", ["-m", "venv", "--clear", folder]);
  return (
    venv() ||
    (installWithApt(["python3-venv"]) && venv()) ||
    installFromCondaForge(folder, ["python", "pip"])
  );
}

/** The path of a Python that has `packages`, kept in the cache under `name`.
 * @param {string} name @param {string[]} packages */
export async function pythonWith(name, packages) {
  const folder = join(cache, `python-${name}`);
  const python = join(folder, windows ? "Scripts" : "bin", "python");
  await unlessDone(join(folder, "stamp"), packages.join(), () => {
    say(`Installing ${packages.join(", ")} into ${folder}`);
    if (!createEnvironment(folder)) throw new Failure("Install Python 3, and try again.");
    run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages]);
  });
  return python;
}

export async function checkPython() {
  const files = ["bench", "www/cli"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".py"))
      .map((name) => join(folder, name)),
  );
  const python = await pythonWith("lint", ["ruff==0.17.8", "mypy==2.5.0"]);
  run(python, ["-m", "ruff", "check", "--no-cache", ...files]);
  run(python, ["-m", "ruff", "format", "--no-cache", "--check", ...files]);
  const cacheDir = `--cache-dir=${join(root, "target", "mypy")}`;
  run(python, ["-m", "mypy", "--strict", "--ignore-missing-imports", cacheDir, ...files]);
}
