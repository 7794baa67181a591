// Finds or installs the Chromium that the browser tests drive.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { attempt, Failure, root, say, which } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The browser's path: CHROMIUM if it is set, else one that is installed. */
export function findChromium() {
  const candidates = [...NAMES.map(which), MAC_CHROME, chromium.executablePath()];
  return process.env.CHROMIUM || candidates.find((path) => path && existsSync(path));
}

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

function installWithPlaywright() {
  say("Downloading Playwright's Chromium");
  const cli = join(root, "node_modules", "@playwright", "test", "cli.js");
  return attempt(process.execPath, [cli, "install", "--no-shell", "chromium"]);
}

export function ensureChromium() {
  const withApt = () => installWithApt(["chromium", "fonts-dejavu-core"]);
  // Root is a container or CI, where apt also brings the libraries that a download would lack.
  const installers =
    process.getuid?.() === 0 ? [withApt, installWithPlaywright] : [installWithPlaywright, withApt];
  for (const install of installers) if (!findChromium()) install();
  if (!findChromium())
    throw new Failure("Install Chromium or Chrome, or set CHROMIUM to its path.");
}
