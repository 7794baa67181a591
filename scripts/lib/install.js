// Installing programs that npm and cargo do not provide.

import { attempt, say, which } from "./shell.js";

/** Installs Debian packages if that needs no password, and says whether it worked.
 * @param {string[]} packages */
export function installWithApt(packages) {
  if (!which("apt-get")) return false;
  say(`Installing ${packages.join(", ")} with apt-get`);
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  /** @param {string[]} args */
  const apt = (...args) =>
    attempt("env", [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args]);
  apt("update");
  return apt("install", "--yes", "--no-install-recommends", ...packages);
}

/** Installs conda-forge packages into `prefix`, and says whether that worked.
 * @param {string} prefix @param {string[]} packages */
export function installFromCondaForge(prefix, packages) {
  const conda = ["micromamba", "mamba", "conda"].find(which);
  if (!conda) return false;
  say(`Installing ${packages.join(", ")} from conda-forge into ${prefix}`);
  const channel = ["--override-channels", "-c", "conda-forge"];
  return attempt(conda, ["create", "--yes", "--quiet", "-p", prefix, ...channel, ...packages]);
}
