// An earlier release, built from this repository's history, to measure beside the current build.

import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cache, Failure, output, run, say } from "../scripts/lib/shell.js";

/** The commit of the last release. */
export const RELEASE = "caef5a4";

/** @param {string} commit */
function requireHistory(commit) {
  if (output("git", ["cat-file", "-t", commit]) === "commit") return;
  const isShallow = output("git", ["rev-parse", "--is-shallow-repository"]) === "true";
  const remedy = isShallow
    ? "this shallow clone. Run `git fetch --unshallow`"
    : "this folder's git history. Use a full clone";
  throw new Failure(`The release ${commit} is not in ${remedy}, or pass --no-release.`);
}

/** Builds the release unless the cache has it, and returns the path of its package's entry. */
export function installRelease(commit = RELEASE) {
  const home = join(cache, `release-${commit}`);
  const entry = join(home, "dist", "index.js");
  if (existsSync(entry)) return entry;
  requireHistory(commit);
  say(`Building ${commit} into ${home} (once; a few minutes)`);
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(`${home}-`);
  try {
    run("git", ["archive", "--output", join(scratch, "source.tar"), commit]);
    run("tar", ["-xf", "source.tar"], { cwd: scratch });
    // A target folder shared with the current build would make each rebuild the other's work.
    const env = { ...process.env, CARGO_TARGET_DIR: join(scratch, "target") };
    run(process.execPath, ["scripts/build.js", "--only=package"], { cwd: scratch, env });
    for (const bulk of ["source.tar", "target", "node_modules"]) {
      rmSync(join(scratch, bulk), { recursive: true, force: true });
    }
    // Renamed into place, so that an interrupted build is never measured.
    if (!existsSync(entry)) {
      rmSync(home, { recursive: true, force: true });
      renameSync(scratch, home);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return entry;
}
