// The site with its host gone, and across an update. Each test has a host of its own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "goldtrail";
import { Deployment } from "./deployment.js";
import {
  test as base,
  board,
  button,
  command,
  dialog,
  downloadFrom,
  expect,
  expectPuzzle,
  MAP,
  radio,
} from "./page.js";

const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  site: async ({}, use) => {
    const site = await new Deployment().start();
    await use(site);
    await site.stop();
  },
});

async function visit(page, url) {
  await page.goto(url);
  await button(page, "Share").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return page;
}

const buildOf = (page) => page.locator("html").getAttribute("data-build");

/** Has the page look for a new worker, and gives the state in which that comes to rest. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

/** It needs code and a wasm module that the page has not loaded yet. */
async function drawsFigure(page) {
  await button(page, "Share").click();
  await button(page, "Figure, printed sheet or replay…").click();
  await dialog(page).getByAltText("Preview").waitFor();
  await page.keyboard.press("Escape");
}

test("after one visit, everything works with the host gone", async ({ page, site }) => {
  await visit(page, `${site.url}#${encode(MAP)}`);
  await site.stop();
  await drawsFigure(page);

  await page.goto(`${site.url}?from=chat#${encode(MAP)}`);
  await expectPuzzle(page, MAP);
  expect((await board(page).evaluate((element) => element.solve())).optimal).toBe(true);
  await button(page, "More").click();
  await button(page, "Examine").first().click();
  await button(page, "Done").click();

  await command(page, "Your puzzles");
  const library = await downloadFrom(page, button(page, "Export all"));
  expect(JSON.parse(library.bytes).format).toBe("goldtrail-library");

  await button(page, "Embed").click();
  const script = await downloadFrom(page, button(page, "Download goldtrail.js"));
  expect(script.bytes.equals(readFileSync(join(site.folder, "goldtrail.js")))).toBe(true);
  await radio(page, "Iframe").check();
  await expectPuzzle(page.frameLocator("dialog iframe"), MAP);

  await page.goto(`${site.url}index.html#daily=dungeon`);
  await button(page, "Skip").click();
  await page.reload();
  await button(page, "Hint").waitFor();
});

test("one press judges a solution, with the host gone and under the documented policy", async ({
  page,
  site,
}) => {
  site.sendPolicy();
  await visit(page, site.url);
  await site.stop();
  expect((await page.reload()).headers()["content-security-policy"]).toContain("sha256-");
  await command(page, "Test my solution");
  for (const [kind, words] of [
    ["Dungeon", /Yours 1, best 0.*It enters anywhere/s],
    ["Rogue", /Yours 0, best 1.*apart by letter/s],
  ]) {
    await radio(dialog(page), kind).check();
    await button(page, "Try our wrong solution").click();
    const outcome = page.getByRole("region", { name: "Outcome" });
    await expect(outcome).toContainText(words);
    await expect(outcome.locator("[part=result]")).toContainText("Proven best");
  }
});

test("an update comes with a reload, keeps the work, and leaves an old tab whole", async ({
  page,
  context,
  site,
}) => {
  const drawn = { kind: "rogue", map: ["@..$$"] };
  const old = await visit(page, site.url);
  const tab = await visit(await context.newPage(), site.url);
  await board(tab).evaluate((element, puzzle) => void Object.assign(element, { puzzle }), drawn);

  await site.update();
  await tab.reload();
  await expectPuzzle(tab, drawn);
  expect(await buildOf(tab)).toBe("next");
  expect(await lookForUpdate(tab)).toBe("installed");

  await site.stop();
  for (const each of [old, tab]) await drawsFigure(each);
  expect(await buildOf(old)).toBe(null);

  // The new worker takes over once both have closed, and drops the old build's files.
  const watcher = await context.newPage();
  await Promise.all([old.close(), tab.close()]);
  await expect(async () => {
    await watcher.goto("about:blank");
    await watcher.waitForTimeout(300);
    await visit(watcher, site.url);
    expect(await buildOf(watcher)).toBe("next");
  }).toPass();
  await drawsFigure(watcher);
  const kept = await watcher.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).filter((url) => url.includes("/assets/"));
  });
  expect(kept.length).toBeGreaterThan(10);
  expect(kept.filter((url) => !/next\.\w+$/.test(url))).toEqual([]);
});

test("a build that arrives mixed with another is not kept", async ({ page, site }) => {
  await visit(page, site.url);
  const stale = readFileSync(join(site.folder, "index.html"));
  await site.update();
  site.intercept = ({ url }, response) =>
    url.endsWith("index.html") && response.setHeader("content-type", "text/html").end(stale);
  expect(await lookForUpdate(page)).toBe("redundant");
  site.intercept = undefined;
  expect(await lookForUpdate(page)).toBe("installed");
});

test("a host that fails or never answers counts as gone", async ({ page, site }) => {
  await visit(page, `${site.url}#${encode(MAP)}`);
  for (const intercept of [(_, response) => response.writeHead(503).end(), () => true]) {
    site.intercept = intercept;
    await page.reload();
    await expectPuzzle(page, MAP);
  }
});

test("the page can be installed, and a link to it has a picture", async ({
  page,
  context,
  site,
}) => {
  await visit(page, site.url);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Goldtrail", startUrl: site.url, scope: site.url });
  const { icons } = JSON.parse(readFileSync(join(site.folder, "manifest.json")));
  const image = await page.locator("[property='og:image']").getAttribute("content");
  for (const { src, sizes } of [...icons, { src: image.split("/").at(-1), sizes: "1200x630" }]) {
    const png = readFileSync(join(site.folder, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the element and the iframe register nothing", async ({ page, site }) => {
  for (const name of ["demo.html", `embed.html#code=${encode(MAP)}`]) {
    await page.goto(site.url + name);
    await page.waitForFunction(() => customElements.get("gold-trail"));
    await board(page).evaluate((element) => element.solve());
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  }
});
