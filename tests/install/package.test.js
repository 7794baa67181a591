// Each file of a release, used where there is no Rust, and the npm package from a git URL.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { unzipSync } from "fflate";
import { encode } from "goldtrail";
import { build, createServer } from "vite";
import { findChromium } from "../../scripts/lib/browser.js";
import { writeRelease } from "../../scripts/lib/release.js";
import { serve } from "../../scripts/lib/server.js";
import { root, windows } from "../../scripts/lib/shell.js";
import { agreedVersion } from "../../scripts/lib/version.js";
import { port } from "../browser/origins.js";
import { PYTHON_BY_LETTER, ROGUE } from "../node/solutions.js";
import { emptyFolder, hideRust, runIn } from "./scratch.js";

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

async function visit(url, use) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    await use(page);
  } finally {
    await browser.close();
  }
}

function solvesInBrowser(url) {
  return visit(url, async (page) =>
    assert.equal(await page.locator("body > output:not(:empty)").textContent(), "6 2"),
  );
}

/** The page's widget, which must hold `@.$$`, is solved by its button. */
async function solvesByHand(page) {
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.getByText("2 coins in 3 turns").first().waitFor();
}

const version = agreedVersion();
const release = emptyFolder();
// The build stage has made dist/ and site/. Installing from git, below, runs `prepare`.
before(() => void writeRelease(release));

/** The address of a server for an empty folder, in which the zip of this `name` is unpacked. */
async function unzipAndServe(context, name, html) {
  const folder = emptyFolder();
  const files = unzipSync(readFileSync(join(release, `goldtrail-${name}-${version}.zip`)));
  assert.ok(files[`${name}/LICENSE`]);
  for (const [path, bytes] of Object.entries({ ...files, "index.html": html })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const server = await serve(folder);
  context.after(() => server.close());
  return server.resolvedUrls.local[0];
}

describe("the downloads", () => {
  const code = encode({ kind: "rogue", map: ["@.$$"] });
  const tag = `<gold-trail code="${code}"></gold-trail>`;
  let showRust;
  before(() => {
    showRust = hideRust();
  });
  after(() => showRust());

  test("each has its checksum", () => {
    const zips = ["light", "site"].map((name) => `goldtrail-${name}-${version}.zip`);
    const names = [`goldtrail-${version}.tgz`, ...zips, "goldtrail.js"];
    assert.deepEqual(readdirSync(release).sort(), ["SHA256SUMS", ...names]);
    const sumOf = (name) => createHash("sha256").update(readFileSync(join(release, name)));
    const lines = names.map((name) => `${sumOf(name).digest("hex")}  ${name}\n`);
    assert.equal(readFileSync(join(release, "SHA256SUMS"), "utf8"), lines.join(""));
  });

  test("the script solves beside a page that is opened as a file", () => {
    const folder = emptyFolder();
    cpSync(join(release, "goldtrail.js"), join(folder, "goldtrail.js"));
    writeFileSync(join(folder, "post.html"), `<script src="goldtrail.js"></script>${tag}`);
    return visit(pathToFileURL(join(folder, "post.html")).href, solvesByHand);
  });

  test("the light folder solves", async (context) => {
    const html = `<script type="module" src="light/goldtrail.js"></script>${tag}`;
    await visit(await unzipAndServe(context, "light", html), solvesByHand);
  });

  test("the site solves, on its page and in its iframe", async (context) => {
    const url = await unzipAndServe(context, "site", "");
    await visit(`${url}site/#${code}`, solvesByHand);
    await visit(`${url}site/embed.html#code=${code}`, solvesByHand);
  });
});

describe("the tarball", () => {
  const tarball = join(release, `goldtrail-${version}.tgz`);
  let app;
  let showRust;
  before(() => {
    showRust = hideRust();
    app = install(tarball);
    cpSync(join(root, "tests", "install", "app"), app, { recursive: true });
  });
  after(() => showRust());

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
