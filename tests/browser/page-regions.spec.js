// The region tool on the page, and how each build downloads it.

import { test as hosted, lightScript } from "./element/host.js";
import { layoutFaults, SCREENS } from "./fit.js";
import {
  board,
  button,
  centreOf,
  DUNGEON,
  expect,
  expectPuzzle,
  MAP,
  openPuzzle,
  paste,
  test,
} from "./page.js";

async function openTool(page) {
  for (const name of ["More", "Edit regions"]) await button(board(page), name).click();
}

async function selectCell(page, cell) {
  await button(page, "Done").waitFor();
  await page.mouse.click(...(await centreOf(board(page), cell)));
}

test("a region goes from one tab to another", async ({ page, context }) => {
  const other = await openPuzzle(await context.newPage(), MAP);
  await openTool(other);
  await selectCell(other, [1, 1]);
  for (const key of ["Shift+ArrowDown", "Shift+End", "Control+c"]) await other.keyboard.press(key);
  await openPuzzle(page, { kind: "rogue", map: ["@."] });
  await openTool(page);
  await selectCell(page, [0, 1]);
  await page.locator("#rules").click();
  await page.keyboard.press("Control+v");
  await expectPuzzle(page, { kind: "rogue", map: ["@$.g...", "...#.#$"] });
});

test("with nothing selected, a paste opens a whole puzzle", async ({ page }) => {
  await openPuzzle(page, MAP);
  await openTool(page);
  await selectCell(page, [1, 1]);
  await page.keyboard.press("Escape");
  await paste(page, JSON.stringify(DUNGEON));
  await expectPuzzle(page, DUNGEON);
});

test("the tool leaves the board, the main button and the result on every screen", async ({
  page,
}) => {
  await openPuzzle(page, DUNGEON);
  await openTool(page);
  await selectCell(page, [1, 1]);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(layoutFaults), `${width} x ${height}`).toEqual([]);
  }
});

/** Uses the tool for the first time while `files` cannot be had. */
async function expectRetry(page, files) {
  await page.route(files, (route) => route.abort());
  await openTool(page);
  await expect(board(page).locator("[part=status]")).toContainText("could not be downloaded");
  await page.unroute(files);
  // A browser never asks twice for a script that it failed to import.
  if (files.includes("_bg")) await button(board(page), "Retry").click();
  else {
    await Promise.all([page.waitForEvent("load"), button(board(page), "Reload").click()]);
    await openTool(page);
  }
  await expect(board(page).locator("[part=status]")).not.toContainText("could not");
  await button(page, "Flip left to right").click();
  expect(await board(page).evaluate(({ puzzle }) => puzzle.map)).toEqual(["$.@"]);
}

test("the site recovers from a failed download of a tool", async ({ page }) => {
  await openPuzzle(page, { kind: "rogue", map: ["@.$"] });
  await expectRetry(page, "**/regions-*");
});

for (const [part, files] of [
  ["tool", "**/regions-*"],
  ["reader", "**/reader_bg*"],
]) {
  hosted(
    `the light element recovers from a failed download of the ${part}`,
    async ({ widget, page }) => {
      await widget.host(`${lightScript}<gold-trail>@.$</gold-trail>`);
      await expectRetry(page, files);
    },
  );
}
