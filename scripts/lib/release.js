// Packs dist/ and site/ into the files that users download.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { digest, Failure, filesIn, root, run, windows } from "./shell.js";
import { agreedVersion } from "./version.js";
import { isOptimised } from "./wasm.js";

/** So that the same files always give the same zip. */
const FIXED_TIME = new Date(2000, 0);

/** A folder and the licence, inside a folder of this `name`. @param {string} folder @param {string} name */
function zipped(folder, name) {
  const files = [...filesIn(folder), ["LICENSE", readFileSync(join(root, "LICENSE"))]];
  const entries = files.map(([path, bytes]) => [`${name}/${path}`, bytes]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: FIXED_TIME });
}

/** Replaces what is in `folder`, and gives the names of the files. @param {string} folder */
export function writeRelease(folder) {
  const version = agreedVersion();
  if (!isOptimised())
    throw new Failure(
      "The last build is a development build, or out of date. Run `npm run build`.",
    );
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(root, "dist", "goldtrail.js"), join(folder, "goldtrail.js"));
  for (const [name, source] of Object.entries({ light: "dist/light", site: "site" })) {
    const archive = join(folder, `goldtrail-${name}-${version}.zip`);
    writeFileSync(archive, zipped(join(root, source), name));
  }
  const env = { ...process.env, npm_config_pack_destination: folder };
  run("npm", ["pack", "--ignore-scripts", "--loglevel=error"], { env, shell: windows });
  const sums = filesIn(folder).map(([name, bytes]) => `${digest(bytes)}  ${name}\n`);
  writeFileSync(join(folder, "SHA256SUMS"), sums.join(""));
  return readdirSync(folder);
}
