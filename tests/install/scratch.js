// Working in empty folders outside the checkout, as a user would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { which, windows } from "../../scripts/lib/shell.js";

/** A new folder, which is removed when the process ends. */
export function emptyFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "goldtrail-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The output of a program that must succeed. It inherits no settings from an outer npm or git. */
export function runIn(cwd, program, ...args) {
  const isOuter = ([name]) =>
    /^(npm_package_|npm_config_local_prefix|GIT_(DIR|WORK|INDEX))/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isOuter(entry)));
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    shell: windows,
  });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`);
  return stdout.trim();
}

/** Takes Rust off the PATH and out of its usual home, and gives a function that puts it back. */
export function hideRust() {
  const before = process.env;
  const tools = ["cargo", "rustc", "rustup"];
  const hasRust = (folder) =>
    tools.some((tool) => existsSync(join(folder, windows ? `${tool}.exe` : tool)));
  const folders = [dirname(process.execPath), ...before.PATH.split(delimiter)];
  const PATH = folders.filter((folder) => !hasRust(folder)).join(delimiter);
  const nowhere = emptyFolder();
  process.env = { ...before, PATH, CARGO_HOME: nowhere, XDG_CACHE_HOME: nowhere };
  assert.deepEqual(tools.filter(which), []);
  return () => {
    process.env = before;
  };
}
