// Finds or installs the Chromium that the browser tests drive.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { installWithApt } from "./install.js";
import { attempt, Failure, root, say, which } from "./shell.js";

/** The headless shell comes first: with no browser window to build, a test starts sooner. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The browser's path: CHROMIUM if it is set, else one that is installed. */
export function findChromium() {
  const candidates = [...NAMES.map(which), MAC_CHROME, chromium.executablePath()];
  return process.env.CHROMIUM || candidates.find((path) => path && existsSync(path));
}

function installWithPlaywright() {
  say("Downloading Playwright's Chromium");
  const cli = join(root, "node_modules", "@playwright", "test", "cli.js");
  return attempt(process.execPath, [cli, "install", "--no-shell", "chromium"]);
}

export function ensureChromium() {
  const withApt = () => installWithApt(["chromium-headless-shell", "fonts-dejavu-core"]);
  // Root is a container or CI, where apt also brings the libraries that a download would lack.
  const installers =
    process.getuid?.() === 0 ? [withApt, installWithPlaywright] : [installWithPlaywright, withApt];
  for (const install of installers) if (!findChromium()) install();
  if (!findChromium())
    throw new Failure("Install Chromium or Chrome, or set CHROMIUM to its path.");
}
