// The npm package as users get it: from `npm pack`'s tarball, and from a git URL.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer } from "vite";
import { findChromium } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/server.js";
import { root, windows } from "../../scripts/lib/shell.js";
import { port } from "../browser/origins.js";
import { PYTHON_BY_LETTER, ROGUE } from "../node/solutions.js";
import { emptyFolder, runIn } from "./scratch.js";

const tool = (name) => join(root, "node_modules", ".bin", name);

function install(source) {
  const app = emptyFolder();
  writeFileSync(join(app, "package.json"), '{ "private": true }');
  runIn(app, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return app;
}

function solvesInNode(app) {
  const use = 'console.log(solve(parse("@.$$").puzzle).gold)';
  const imported = `import "goldtrail/element"; import { parse, solve } from "goldtrail"; ${use}`;
  writeFileSync(join(app, "imported.mjs"), imported);
  writeFileSync(join(app, "required.cjs"), `const { parse, solve } = require("goldtrail"); ${use}`);
  assert.equal(runIn(app, "node", "imported.mjs"), "2");
  assert.equal(runIn(app, "node", "required.cjs"), "2");
}

async function solvesInBrowser(url) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    assert.equal(await page.locator("body > output:not(:empty)").textContent(), "6 2");
  } finally {
    await browser.close();
  }
}

describe("the tarball", () => {
  let tarball;
  let app;
  before(() => {
    const folder = emptyFolder();
    // The build stage has made dist. Installing from git, below, runs `prepare`.
    runIn(root, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
    tarball = join(folder, readdirSync(folder)[0]);
    app = install(tarball);
    cpSync(join(root, "tests", "install", "app"), app, { recursive: true });
  });

  test("passes publint", () => void runIn(app, tool("publint"), "run", tarball, "--strict"));

  test("solves in Node, by import and by require", () => solvesInNode(app));

  test("has a command, which names a Python file's mistake and passes right JavaScript", () => {
    writeFileSync(join(app, "wrong.py"), PYTHON_BY_LETTER);
    writeFileSync(join(app, "right.js"), ROGUE);
    const command = join(app, "node_modules", ".bin", "goldtrail");
    const options = { cwd: app, encoding: "utf8", shell: windows };
    const { status, stdout } = spawnSync(command, ["judge", "rogue", "wrong.py"], options);
    assert.equal(status, 1);
    assert.match(stdout, /^Wrong\. Yours 0, best 1\..*tells monsters apart by letter/s);
    assert.match(runIn(app, command, "judge", "rogue", "right.js"), /^Passed/);
  });

  test("has types that resolve, for bundlers and for Node", () => {
    const strict = ["--noEmit", "--strict", "--target", "es2022", "--skipLibCheck", "false"];
    runIn(app, tool("tsc"), ...strict, "--module", "preserve", "browser.mts");
    runIn(app, tool("tsc"), ...strict, "--module", "nodenext", "browser.mts", "required.cts");
  });

  test("solves in a Vite app under the dev server", async (context) => {
    const server = await createServer({
      root: app,
      logLevel: "warn",
      server: { host: "127.0.0.1", port: port + 2 },
    });
    context.after(() => server.close());
    await server.listen();
    await solvesInBrowser(server.resolvedUrls.local[0]);
  });

  test("solves in a Vite app once built", async (context) => {
    await build({ root: app, logLevel: "warn" });
    const server = await serve(join(app, "dist"));
    context.after(() => server.close());
    await solvesInBrowser(server.resolvedUrls.local[0]);
  });
});

test("a git URL builds itself on installing, and solves in Node", () => {
  // A repository of the files as they are now, committed or not.
  const repository = emptyFolder();
  const git = (...args) => runIn(repository, "git", `--work-tree=${root}`, ...args);
  runIn(repository, "git", "init", "--quiet");
  git("add", "--all");
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  git(
    ...settings.flatMap((setting) => ["-c", setting]),
    "commit",
    "--no-verify",
    "--message=Snapshot",
  );

  const app = install(`git+${pathToFileURL(repository)}`);
  solvesInNode(app);
  for (const file of ["goldtrail.js", "light/goldtrail.js", "types/api/index.d.ts"]) {
    assert.ok(existsSync(join(app, "node_modules", "goldtrail", "dist", file)), file);
  }
});
