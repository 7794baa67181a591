import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { ROGUE, wrong } from "../node/solutions.js";
import { ALLOCATIONS, escaper, fillCache, LOOP, listeningServer, unguarded } from "./hostile.js";
import {
  board,
  button,
  clipboard,
  command,
  dialog,
  expect,
  expectPuzzle,
  MAP,
  open,
  openPuzzle,
  radio,
  test,
} from "./page.js";

const box = (page) => page.getByRole("textbox", { name: "Your solution" });
const outcome = (page) => page.getByRole("region", { name: "Outcome" });
const openJudge = (page) => command(page, "Test my solution");

async function run(page, code) {
  await box(page).fill(code);
  await button(page, "Test").click();
}

async function openOnMap(page) {
  await openPuzzle(page, MAP);
  await openJudge(page);
}

test("a failure can be copied as a test, judged by its own rule, and opened", async ({ page }) => {
  await openOnMap(page);
  await radio(dialog(page), "Dungeon").check();
  await run(
    page,
    `export default ${wrong("dungeon", "stops-at-dead-ends").replace("dungeonCrawl", "mine")}`,
  );
  await button(page, "Copy test").click();
  expect(await clipboard(page)).toMatch(/^console\.assert\(mine\(\[\[.*, 1\) === 1\);$/);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await button(page, "Test by the dead-end rule").click();
  await expect(outcome(page)).toContainText("not a proof");

  await run(page, "(grid) => { console.log('<b>', grid.length); return 0 }");
  await expect(outcome(page).locator("pre")).toHaveText("<b> 1");
  await button(page, "Open in the editor").click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(board(page)).toContainText("Yours 0, best 1.");
  await expect(board(page).locator("[part=result]")).toContainText("1 gold");
  await page.goBack();
  await expectPuzzle(page, MAP);
});

test("a pass is timed until a puzzle takes a second", async ({ page }) => {
  await openOnMap(page);
  await run(
    page,
    ROGUE.replace("let coins = 0;", "$& while (map.length === 16 && map[0].length === 16);"),
  );
  await expect(outcome(page)).toContainText("It needs over a second at 16 × 16.");
  await expect(outcome(page).locator("circle")).toHaveCount(5);
  await box(page).pressSequentially(" ");
  await expect(outcome(page)).not.toContainText("Passed");
});

test("an error's line is one press away", async ({ page }) => {
  await openOnMap(page);
  for (const [code, words] of [
    ["f = (map) =>\n  map[9].length\n", "It threw TypeError"],
    ["f = (map) => {\n  return )\n}", "cannot be read as JavaScript"],
    ["f = (map) => 1\nrequire('fs')\n", "fs cannot be imported here"],
  ]) {
    await run(page, code);
    await expect(outcome(page)).toContainText(words);
    await button(page, "Line 2").click();
    const selected = await box(page).evaluate((it) =>
      it.value.slice(it.selectionStart, it.selectionEnd),
    );
    expect(selected).toBe(code.split("\n")[1]);
  }
});

test("the code survives a reload, as the first release stored it, and does not run", async ({
  page,
}) => {
  const sample = JSON.parse(readFileSync("tests/data/solutions-v1.json", "utf8"));
  await open(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries), sample);
  await openJudge(page);
  await expect(box(page)).toHaveValue("// Mine\nf = (grid, hp) => 0");
  await expect(radio(page, "At a dead end")).toBeChecked();
  await box(page).fill("g = (grid) => 1");
  await page.reload();
  await openJudge(page);
  await expect(box(page)).toHaveValue("g = (grid) => 1");
  await radio(dialog(page), "Rogue").check();
  await expect(box(page)).toHaveValue('(map) => map.join("").length');
  await expect(outcome(page)).toContainText("Is it right?");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a solution reaches neither the network nor any storage", async ({ page }) => {
  const server = await listeningServer();
  await openOnMap(page);
  await page.evaluate(fillCache, server.url);
  await run(page, escaper(server.url));
  await expect(outcome(page)).toContainText("ways out: none");
  expect(server.asked).toEqual([]);
  expect(await page.evaluate(unguarded(server.url))).toMatch(/fetch .*database caches hoard/);
  server.close();
});

test("a loop is cancelled, or runs out of time, and memory cannot take the page", async ({
  page,
}) => {
  await openOnMap(page);
  await run(page, LOOP);
  await expect(outcome(page)).toContainText("The published examples");
  await expect(page.locator("iframe")).toHaveCount(1);
  await button(dialog(page), "Cancel").click();
  await expect(page.locator("iframe")).toHaveCount(0);
  for (const code of [LOOP, ...ALLOCATIONS]) {
    await run(page, code);
    await expect(outcome(page)).toContainText(/It threw|no answer/, { timeout: 40_000 });
    await expect(page.locator("iframe")).toHaveCount(0);
  }
  await run(page, wrong("rogue", "four-directions"));
  await expect(outcome(page)).toContainText("four directions");
  await page.keyboard.press("Escape");
  await expectPuzzle(page, MAP);
});

test("a solution that runs out of memory takes only its own process with it", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  // Desktop Chromium isolates sites by default, and its headless shell does not.
  const args = ["--site-per-process", "--js-flags=--max-old-space-size=100"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ baseURL });
  await openOnMap(page);
  // Playwright gives up on a page once any of its frames crashes, so Chromium is asked directly.
  const session = await page.context().newCDPSession(page);
  const expression = 'document.querySelector(".judge .spoken").textContent';
  const crash = page.waitForEvent("crash");
  await run(page, ALLOCATIONS[1]);
  await crash;
  await expect
    .poll(async () => (await session.send("Runtime.evaluate", { expression })).result.value)
    .toContain("no answer");
  await browser.close();
});
