// Finds or installs Firefox and WebKitGTK, and the WebDriver servers that drive them.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { installFromCondaForge, installWithApt } from "./install.js";
import { attempt, cache, Failure, say, which } from "./shell.js";

const geckodriverPrefix = join(cache, "geckodriver");
const MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";

/** WebKitGTK runs nowhere else. */
export const hasWebKitGtk = process.platform === "linux";

/** @param {(string | undefined)[]} paths */
const firstPresent = (...paths) => paths.find((path) => path && existsSync(path));

/** The browser's path: FIREFOX if it is set, else one that is installed. */
export const findFirefox = () =>
  process.env.FIREFOX || firstPresent(which("firefox-esr"), which("firefox"), MAC_FIREFOX);

export const findGeckodriver = () =>
  firstPresent(which("geckodriver"), join(geckodriverPrefix, "bin", "geckodriver"));

function installGeckodriver() {
  if (installFromCondaForge(geckodriverPrefix, ["geckodriver"])) return;
  say(`Building geckodriver into ${geckodriverPrefix}`);
  attempt("cargo", ["install", "--quiet", "--root", geckodriverPrefix, "geckodriver"]);
}

export function ensureDrivers() {
  if (!findFirefox()) installWithApt(["firefox-esr"]);
  if (!findFirefox()) throw new Failure("Install Firefox, or set FIREFOX to its path.");
  if (!findGeckodriver()) installGeckodriver();
  if (!findGeckodriver()) throw new Failure("Install geckodriver, and put it on PATH.");

  const hasWebKit = () => ["WebKitWebDriver", "xvfb-run", "xauth"].every(which);
  if (!hasWebKitGtk || hasWebKit()) return;
  installWithApt(["webkit2gtk-driver", "xvfb", "xauth"]);
  if (!hasWebKit()) throw new Failure("Install WebKitWebDriver, xvfb-run and xauth.");
}
