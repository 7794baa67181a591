// The version, which the package, the crates and the changelog each state.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, root } from "./shell.js";

/** Where each file first states it. */
const PLACES = {
  "CHANGELOG.md": /^## (.+)$/m,
  "package.json": /"version": "(.+)"/,
  "package-lock.json": /"version": "(.+)"/,
  "Cargo.toml": /^version = "(.+)"/m,
};

export function agreedVersion(folder = root) {
  const stated = Object.entries(PLACES).map(([file, pattern]) => ({
    file,
    version: pattern.exec(readFileSync(join(folder, file), "utf8"))?.[1]?.trim(),
  }));
  const version = stated[0]?.version;
  if (version && stated.every((it) => it.version === version)) return version;
  const list = stated.map((it) => `${it.file} has ${it.version ?? "none"}`).join(", ");
  throw new Failure(`The versions must agree, but ${list}.`);
}
