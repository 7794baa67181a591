// A daily's record, its answer, and what earlier releases stored.

import { readFileSync } from "node:fs";
import { encode, format, formatPath, solve } from "goldtrail";
import { day, figures, of, TODAYS, walk, win } from "./daily.js";
import { entry, importFile, library, openWithStorage, stored } from "./library.js";
import {
  board,
  button,
  command,
  dialog,
  downloadFrom,
  expect,
  expectMode,
  expectPuzzle,
  open,
  paste,
  radio,
  test,
} from "./page.js";

const DAY = "2031-03-04";
const frozen = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url));
const pathOf = (page) => board(page).evaluate((element) => element.path);

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.install({ time: `${DAY}T12:00Z` }));

async function openToday(page) {
  await open(page, TODAYS);
  await expectPuzzle(page, of(DAY));
  await expect(figures(page)).toHaveCount(4);
}

test("a daily that is won in a copy, even after a reload, is in the archive and the streak", async ({
  page,
}) => {
  await openToday(page);
  await walk(page, solve(of(DAY)).path.slice(0, 2));
  await command(page, "Edit");
  await button(page, "Edit a copy").click();
  await page.reload();
  await command(page, "Try it");
  await win(page, DAY, 1);
  await expect.poll(async () => `${Object.values(await stored(page))}`).toContain('"perfect"');
  await page.clock.fastForward("24:00:00");
  await open(page, TODAYS);
  await expect(await day(page, "March 4, 2031: perfect")).toBeVisible();
  await expect(figures(page)).toHaveText(["1", "1", "1", "1"]);
});

test("a daily that was won before it was known as one counts once it is opened", async ({
  page,
}) => {
  await open(page, `play=${encode(of(DAY))}`);
  await win(page, DAY);
  await openToday(page);
  await expect(figures(page)).toHaveText(["1", "1", "1", "1"]);
});

test("a daily begun at 23:58 and finished at 00:01 keeps the streak", async ({ page }) => {
  await page.clock.setSystemTime(`${DAY}T23:58Z`);
  await openToday(page);
  await walk(page, solve(of(DAY)).path.slice(0, 2));
  await page.clock.setSystemTime("2031-03-05T00:01Z");
  await open(await page.goto("about:blank").then(() => page), `date=${DAY}&generator=2&${TODAYS}`);
  await win(page, DAY, 1);
  await expect(figures(page)).toHaveText(["1", "1", "1", "1"]);
});

test("finishing without a move earns no streak, and one move does", async ({ page }) => {
  await openToday(page);
  for (const name of ["Finish", "Yes, finish"]) await button(page, name).click();
  await expect(figures(page)).toHaveText(["1", "0", "0", "0"]);
  await button(page, "Restart").click();
  await walk(page, solve(of(DAY)).path.slice(0, 2));
  await button(page, "Finish").click();
  await expect(figures(page)).toHaveText(["1", "0", "1", "1"]);
});

test("an import keeps the better result and attempt, and says what it added", async ({ page }) => {
  await openToday(page);
  await win(page, DAY);
  const { bytes } = await downloadFrom(page, button(page, "Export all"));
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.reload();
  await expectPuzzle(page, of(DAY));
  await walk(page, solve(of(DAY)).path.slice(0, 2));
  await expect(await day(page, "March 4, 2031: started")).toBeVisible();
  for (const toast of ["Added 1 daily result and 1 attempt", "You have all of these already"]) {
    await importFile(page, bytes, "Open");
    await expect(page.locator("#toast")).toHaveText(toast);
  }
  await expect(figures(page)).toHaveText(["1", "1", "1", "1"]);
  await page.reload();
  await expect(board(page).locator("[part=result]")).toContainText("Perfect!");
});

test.describe("an unfinished daily's answer is asked about", () => {
  test.beforeEach(({ page }) => openToday(page));

  test("in the Figure dialog", async ({ page }) => {
    const askToSolve = async () => {
      for (const name of ["Share", "Figure, printed sheet or replay…", "Solve"])
        await button(page, name).click();
      await expect(dialog(page).getByRole("alert")).toContainText("not finished this daily");
      expect(await board(page).evaluate((element) => element.solution)).toBeNull();
    };
    await askToSolve();
    await button(page, "Keep playing").click();
    await askToSolve();
    await button(page, "Yes, show it").click();
    await expect(button(page, "Download replay (GIF)")).toBeVisible();
  });

  test("when its path is pasted", async ({ page }) => {
    await paste(page, formatPath(solve(of(DAY)).path));
    await button(dialog(page), "Keep playing").click();
    await expectMode(page, "play");
    expect(await pathOf(page)).toBeNull();
  });

  test("when its text is opened, and that copy has no preview to watch", async ({ page }) => {
    await paste(page, format(of(DAY)));
    await expect(figures(page)).toHaveCount(0);
    await command(page, "Edit");
    await button(dialog(page), "Keep playing").click();
    await button(page, "Embed").click();
    await expect(radio(page, "A daily rogue")).toBeChecked();
    await expect(radio(page, "This puzzle")).toBeHidden();
  });

  test("when a link shows its path, in another tab", async ({ context }) => {
    const { path } = solve(of(DAY));
    const other = await open(
      await context.newPage(),
      `${encode(of(DAY))}&path=${formatPath(path)}`,
    );
    await expect(dialog(other)).toContainText("not finished this daily");
    expect(await pathOf(other)).toBeNull();
    await button(other, "Edit a copy").click();
    await expect.poll(() => pathOf(other)).toEqual(path);
  });

  test("until it is finished", async ({ page }) => {
    await win(page, DAY);
    await command(page, "Edit");
    await expect(button(page, "Solve")).toBeVisible();
  });
});

for (const [name, restore] of [
  ["storage", (page) => openWithStorage(page, JSON.parse(frozen("storage-caef5a4.json")))],
  [
    "library file",
    async (page) => {
      await importFile(await open(page), frozen("library-caef5a4.json"));
      await expect(page.locator("#toast")).toHaveText(
        "Added 2 puzzles, 3 daily results, 3 attempts and 1 puzzle for the bin",
      );
    },
  ],
]) {
  test(`the frozen ${name} of caef5a4 opens whole`, async ({ page }) => {
    await restore(page);
    await entry(page, "Cellar").click();
    await expect(board(page)).toContainText("The cellar by Zoë");
    await library(page).getByText("Bin (1)").click();
    await button(page, "Restore Attic").click();
    await entry(page, "Attic").click();
    await expectPuzzle(page, { kind: "rogue", map: ["@.$"] });
    await open(page, "daily=rogue&difficulty=hard&generator=2");
    await expect(await day(page, "March 4, 2031: started")).toBeVisible();
    await expect(board(page).locator("[part=status]")).toContainText("Turn 2");
    await expect(figures(page)).toHaveText(["2", "1", "2", "2"]);
  });
}

test("an embedded daily that was half played when version 1 was the default is still there", async ({
  page,
}) => {
  await openWithStorage(page, JSON.parse(frozen("storage-caef5a4.json")));
  const tag = '<gold-trail mode="play" daily="rogue" difficulty="easy" storage-key="news">';
  const body = `<script src="goldtrail.js"></script>${tag}</gold-trail>`;
  await page.route("**/news", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/news");
  await expectPuzzle(page, of(DAY, { version: 1 }));
  expect(await board(page).evaluate((element) => element.step)).toBe(2);
  await button(page, "A new puzzle is ready").click();
  await expectPuzzle(page, of(DAY, { version: 2 }));
  await page.reload();
  await expectPuzzle(page, of(DAY, { version: 2 }));
});
