import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/browser.js";
import { origin } from "./tests/browser/origins.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.{js,ts}",
  // Not that of scripts/, whose `paths` name types rather than code.
  tsconfig: "tsconfig.json",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Generous, because a test waits on conditions and so is only slow when it fails.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: origin,
    // Each test would store the whole site. offline.spec.js allows them.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: "node tests/browser/server.js",
    url: `${origin}/dist/goldtrail.js`,
    gracefulShutdown: { signal: "SIGTERM", timeout: 2000 },
  },
});
