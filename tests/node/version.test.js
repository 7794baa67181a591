import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { agreedVersion } from "../../scripts/lib/version.js";
import { emptyFolder } from "../install/scratch.js";

test("the package, the crates and the changelog agree on the version", () => {
  assert.match(agreedVersion(), /^\d+\.\d+\.\d+$/);
});

test("a release is refused if the changelog or the tag names another version", () => {
  const folder = emptyFolder();
  for (const file of ["package.json", "package-lock.json", "Cargo.toml"])
    copyFileSync(join(root, file), join(folder, file));
  writeFileSync(join(folder, "CHANGELOG.md"), "# Changelog\n\n## 99.0.0\n");
  assert.throws(() => agreedVersion(folder), /CHANGELOG.md has 99.0.0, package.json has \d/);

  const args = [join(root, "scripts", "release.js"), "--no-build", "--tag=v99.0.0"];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /The tag is v99.0.0, but this is version/);
});
