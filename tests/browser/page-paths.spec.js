// Paths that reach the page by link or by paste.

import { encode } from "goldtrail";
import {
  board,
  button,
  clipboard,
  DUNGEON,
  dialog,
  downloadFrom,
  draw,
  expect,
  expectPuzzle,
  MAP,
  notices,
  open,
  openPuzzle,
  paste,
  test,
} from "./page.js";

const result = (page) => board(page).locator("[part=result]");
const pathOf = (page) => board(page).evaluate((element) => element.path);

test("a link carries the found path, which opens with no solver and no proof", async ({
  page,
  context,
}) => {
  await openPuzzle(page, MAP);
  const { path } = await board(page).evaluate((element) => element.solve());
  await button(page, "Share").click();
  await dialog(page).getByLabel("Open with the path on show").check();
  await expect(dialog(page).getByLabel("Link", { exact: true })).toHaveValue(/&path=a1\./);
  await button(page, "Copy link").click();
  const link = await clipboard(page);

  const other = await context.newPage();
  await other.route("**/solver_bg*.wasm", () => {});
  await other.goto(link);
  await expect(result(other)).toContainText("Given path");
  await other.reload();
  await expect.poll(() => pathOf(other)).toEqual(path);
  await draw(other, "Wall", [0, 1]);
  await expect(other).not.toHaveURL(/path/);

  await paste(other, `Look (${link}).`);
  await expect.poll(() => pathOf(other)).toEqual(path);
});

test("a damaged path leaves the puzzle open, and says so", async ({ page }) => {
  await open(page, `${encode(MAP)}&path=a1.2q`);
  await expect(notices(page)).toContainText('"2q" is not a cell');
  await expectPuzzle(page, MAP);
});

test("a pasted route is shown on the puzzle that is open", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  for (const [text, gold] of [
    ["a1 a2 b2", 18],
    ["[[2,0],[2,1],[1,1]]", 13],
    ["a3 WW", 9],
  ]) {
    await paste(page, text);
    await expect(result(page)).toContainText(`${gold} gold Given path`);
  }
  await paste(page, "a1 a3 a4");
  await expect(result(page)).toContainText("Step 1: a3 is not one room");
  await expectPuzzle(page, DUNGEON);
});

test("an export's claim to be proven is not believed", async ({ page }) => {
  await openPuzzle(page, MAP);
  const solution = { gold: 99, path: [[0, 0]], bound: 99, optimal: true };
  await paste(page, JSON.stringify({ ...DUNGEON, solution }));
  await expectPuzzle(page, DUNGEON);
  await expect(result(page)).toContainText("3 gold Given path");
});

test("an export holds the given path that hides the solution, and says so", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await board(page).evaluate((element) => element.solve());
  await paste(page, "a3 WW");
  await expect(result(page)).toContainText("Given path");
  const path = await pathOf(page);
  await button(page, "Share").click();
  await page.getByLabel("Include the given path").check();
  const json = await downloadFrom(page, button(page, "Download JSON"));
  expect(JSON.parse(json.bytes)).toEqual({ ...DUNGEON, solution: { path } });
  await page.keyboard.press("Escape");
  await openPuzzle(page, MAP);
  await paste(page, `${json.bytes}`);
  await expectPuzzle(page, DUNGEON);
  await expect.poll(() => pathOf(page)).toEqual(path);
  await expect(notices(page)).toBeEmpty();
});
