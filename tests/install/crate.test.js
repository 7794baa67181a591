// The crate as users get it: packaged, and depended on by a native program.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { emptyFolder, runIn } from "./scratch.js";

const PROGRAM = `fn main() -> Result<(), goldtrail::Error> {
    let puzzle = goldtrail::parse("@.$$", &Default::default())?.puzzle;
    println!("{}", goldtrail::solve(&puzzle, &Default::default())?.gold);
    Ok(())
}`;

test("a native program solves with the packaged crate, and compiles no browser crate", () => {
  const target = emptyFolder();
  const flags = ["--workspace", "--allow-dirty", "--locked", "--no-verify"];
  runIn(root, "cargo", "package", ...flags, "--target-dir", target);
  // These stand in for the registry.
  const archives = readdirSync(join(target, "package")).filter((name) => name.endsWith(".crate"));
  const published = archives.map((archive) => {
    runIn(target, "tar", "xzf", join("package", archive));
    const [, folder, name] = /^((.+)-[\d.]+)\.crate$/.exec(archive);
    return `${name}.path = ${JSON.stringify(join(target, folder))}\n`;
  });

  const dependent = emptyFolder();
  const manifest = `[package]\nname = "dependent"\nedition = "2024"\n`;
  writeFileSync(
    join(dependent, "Cargo.toml"),
    `${manifest}[dependencies]\ngoldtrail = "*"\n[patch.crates-io]\n${published.join("")}`,
  );
  mkdirSync(join(dependent, "src"));
  writeFileSync(join(dependent, "src", "main.rs"), PROGRAM);
  assert.equal(runIn(dependent, "cargo", "run", "--quiet", "--target-dir", target), "2");

  const compiled = runIn(dependent, "cargo", "tree", "--prefix", "none");
  assert.match(compiled, /^goldtrail /m);
  assert.doesNotMatch(compiled, /wasm.bindgen|js-sys|web-sys|panic_hook/);
});
