// Links in a real tab. tests/node cuts each kind at every position.

import { readFileSync } from "node:fs";
import { encode } from "goldtrail";
import { origin } from "./origins.js";
import {
  board,
  button,
  DUNGEON,
  dialog,
  expect,
  expectPuzzle,
  MAP,
  notices,
  open,
  openPuzzle,
  radio,
  test,
} from "./page.js";

const linkField = (page) => dialog(page).getByLabel("Link", { exact: true });

async function goAfresh(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

test.use({ timezoneId: "UTC" });

test("the frozen links open whole", async ({ page }) => {
  await page.clock.setFixedTime("2031-03-04T12:00Z");
  const frozen = readFileSync(new URL("../data/frozen-links.jsonl", import.meta.url), "utf8");
  for (const { link, mode, puzzle, path = null } of frozen.trim().split("\n").map(JSON.parse)) {
    await goAfresh(page, `/${link}`);
    await expectPuzzle(page, puzzle);
    await expect.poll(() => board(page).evaluate((it) => [it.mode, it.path])).toEqual([mode, path]);
  }
});

for (const [name, fragment, prepare] of [
  [
    "a path",
    encode(MAP),
    async (page) => {
      await board(page).evaluate((element) => element.solve());
      await dialog(page).getByLabel("Open with the path on show").check();
      await expect(linkField(page)).toHaveValue(/path=/);
    },
  ],
  ["a daily", "date=2021-03-04&generator=2&difficulty=hard&daily=rogue", () => {}],
]) {
  test(`the link to ${name} opens in a sentence, and cut says that it is damaged`, async ({
    page,
  }) => {
    await open(page, fragment);
    if (name === "a daily") await expect(board(page)).toContainText("March 4, 2021");
    await button(page, "Share").click();
    await prepare(page);
    const link = await linkField(page).inputValue();
    const shown = () => board(page).evaluate((it) => [it.puzzle, it.path ?? it.solution?.path]);
    const whole = await shown();
    for (const ending of [".", ")", "&utm_source=x"]) {
      await goAfresh(page, link + ending);
      await expect.poll(shown).toEqual(whole);
    }
    for (const { index } of link.matchAll(/&|.$/g)) {
      await goAfresh(page, link.slice(0, index));
      await expect(notices(page)).toContainText("damaged");
    }
  });
}

test("a damaged link leaves no step in Back", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await openPuzzle(page, MAP);
  for (const [fragment, cause] of [
    [encode(DUNGEON).slice(0, -2), "damaged"],
    ["generator=2&date=2021-03", "damaged"],
    ["date=2999-01-01&daily=rogue", "not out yet"],
  ]) {
    await page.evaluate((hash) => location.assign(`#${hash}`), fragment);
    await expect(page).toHaveURL(`/#${encode(MAP)}`);
    await button(notices(page).filter({ hasText: cause }), "Dismiss").waitFor();
    await expectPuzzle(page, MAP);
  }
  await page.goBack();
  await expectPuzzle(page, DUNGEON);
  await expect(notices(page)).toBeEmpty();
});

test("Share leaves the page's query out, and the tab keeps it", async ({ page }) => {
  await page.goto(`/some/base/?token=secret#${encode(MAP)}`);
  await button(page, "Share").click();
  await expect(linkField(page)).toHaveValue(`${origin}/some/base/#${encode(MAP)}`);
  await expect(board(page)).toHaveAttribute("share-url", `${origin}/some/base/`);
  expect(page.url()).toContain("?token=secret");
});

test("an iframe's cut link says that it is damaged", async ({ page }) => {
  await openPuzzle(page, MAP);
  await button(page, "Embed").click();
  await radio(page, "Iframe").check();
  await radio(dialog(page), "Edit").check();
  const link = await dialog(page).locator("iframe").getAttribute("src");
  await goAfresh(page, `${link}).`);
  await expectPuzzle(page, MAP);
  await goAfresh(page, link.slice(0, link.lastIndexOf("&")));
  await expect(board(page).getByRole("alert")).toContainText("damaged");
});

test("a link opens a method of Watch it think, for its own puzzle alone", async ({ page }) => {
  await open(page, `think=nearest&code=${encode(MAP)}`);
  await expect(page.getByRole("combobox", { name: "Method" })).toHaveValue("nearest");
  await radio(page, "Dungeon").check();
  await expect(page.getByRole("combobox", { name: "Method" })).toHaveCount(0);
});
