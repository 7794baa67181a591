import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { solve } from "goldtrail";
import { day, figures, of, TODAYS, walk, win } from "./daily.js";
import {
  board,
  button,
  clipboard,
  command,
  dialog,
  expect,
  expectMode,
  expectPuzzle,
  notices,
  open,
  radio,
  test,
} from "./page.js";

// At 03:00 UTC it is still the day before here.
test.use({ timezoneId: "America/Los_Angeles" });
test.beforeEach(({ page }) => page.clock.install({ time: "2031-03-05T03:00Z" }));

test("Daily is the local day's, teaches once, and remembers the difficulty", async ({ page }) => {
  await open(page);
  await button(page, "Daily").click();
  await button(page, "Skip").click();
  await expectPuzzle(page, of("2031-03-04", { kind: "dungeon" }));
  await radio(page, "Hard").check();
  await expect(board(page)).toContainText("Daily · March 4, 2031 · Hard");
  await radio(page, "Rogue").click();
  await button(page, "Skip").click();
  await expectPuzzle(page, of("2031-03-04", { difficulty: "hard" }));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goto("about:blank");
  await open(page, "");
  await radio(page, "Dungeon").click();
  await button(page, "Daily").click();
  await expect(board(page)).toContainText("Daily · March 4, 2031 · Hard");
  await button(page, "How to play").click();
  await expect(page.getByText("Lesson 1 of 3", { exact: true })).toBeVisible();
});

test("the streak counts days played on the day, and the archive shows every result", async ({
  page,
}) => {
  await open(page, TODAYS);
  await win(page, "2031-03-04");
  await page.clock.fastForward("24:00:00");
  await button(notices(page), "Play it").click();
  await win(page, "2031-03-05");
  await (await day(page, "March 3, 2031")).click();
  await win(page, "2031-03-03");
  await expect(figures(page)).toHaveText(["3", "3", "2", "2"]);
  await button(page, "Copy result").click();
  await expect.poll(() => clipboard(page)).toContain(`#generator=2&date=2031-03-03&${TODAYS}`);
  await expect(await day(page, "March 6, 2031")).toBeDisabled();
  await page.clock.fastForward("48:00:00");
  await page.reload();
  await expect(await day(page, "March 4, 2031: perfect")).toBeVisible();
  await expect(figures(page)).toHaveText(["3", "3", "0", "2"]);
});

test("a stored record of version 1 is read", async ({ page }) => {
  const sample = JSON.parse(readFileSync(new URL("../data/dailies-v1.json", import.meta.url)));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), sample);
  await open(page, TODAYS);
  await expect(figures(page)).toHaveText(["2", "1", "2", "2"]);
  await expect(await day(page, "March 1, 2031: started")).toBeVisible();
});

test("a half-played daily outlasts midnight and a reload", async ({ page }) => {
  await open(page, TODAYS);
  await expectPuzzle(page, of("2031-03-04"));
  await walk(page, solve(of("2031-03-04")).path.slice(0, 3));
  await page.clock.fastForward("24:00:00");
  await page.reload();
  await expect(notices(page)).toContainText("A new daily puzzle is ready");
  await expectPuzzle(page, of("2031-03-04"));
  expect(page.url()).toContain("date=2031-03-04");
  expect(await board(page).evaluate((element) => element.step)).toBe(2);
});

test("with no generator only a dated link is to version 1, and a future day says so", async ({
  page,
}) => {
  await open(page, "daily=rogue&difficulty=easy");
  await expectPuzzle(page, of("2031-03-04", { version: 2 }));
  await open(page, "daily=rogue&difficulty=easy&date=2031-03-04");
  await expectPuzzle(page, of("2031-03-04", { version: 1 }));
  await open(page, `${TODAYS}&date=2031-03-09`);
  await expect(notices(page)).toContainText("March 9, 2031 is not out yet");
});

test("a daily has no author's tools, and Edit asks first", async ({ page }) => {
  await open(page, "daily=dungeon&generator=2");
  await expect(figures(page)).toHaveCount(4);
  await command(page, "Menu");
  await expect(button(page, "Open")).toBeVisible();
  await expect(button(page, "Chart gold against health")).toBeHidden();
  await command(page, "Edit");
  await button(dialog(page), "Keep playing").click();
  await expectMode(page, "play");
  await expect(button(page, "Solve")).toBeHidden();
});

test("every daily has cells of 32 px on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const kind of ["rogue", "dungeon"]) {
    await open(page, `daily=${kind}&difficulty=hard&generator=2`);
    await expectPuzzle(page, of("2031-03-04", { kind, difficulty: "hard" }));
    expect(
      await board(page).evaluate((element) => element.cellRect(0, 0).width),
    ).toBeGreaterThanOrEqual(32);
  }
});

test("leaving a half-played daily marks no other day, and it stays protected", async ({ page }) => {
  await open(page, TODAYS);
  await expectPuzzle(page, of("2031-03-04"));
  await walk(page, solve(of("2031-03-04")).path.slice(0, 3));
  await (await day(page, "March 2, 2031")).click();
  await expectPuzzle(page, of("2031-03-02"));
  await (await day(page, "March 4, 2031: started")).click();
  await expectPuzzle(page, of("2031-03-04"));
  await expect(await day(page, "March 2, 2031")).toBeVisible();
  await page.clock.fastForward("24:00:00");
  await page.reload();
  await expect(notices(page)).toContainText("A new daily puzzle is ready");
});

test("Share links to the day, and Embed's preview is of another", async ({ page }) => {
  await open(page, TODAYS);
  await expectPuzzle(page, of("2031-03-04"));
  await button(page, "Share").click();
  await expect(dialog(page).getByLabel("Link", { exact: true })).toHaveValue(/&date=2031-03-04&/);
  await page.keyboard.press("Escape");
  await button(page, "Embed").click();
  await expect(dialog(page).getByLabel("Preview")).toContainText("January 1, 2020");
  await expect(radio(page, "This puzzle")).toBeHidden();
});
