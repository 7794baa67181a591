import { readFileSync } from "node:fs";
import { encode, parse } from "goldtrail";
import {
  drawWall,
  entry,
  fillStorage,
  importFile,
  library,
  nameField,
  openWithStorage,
  saveAs,
  stored,
  storedCodes,
} from "./library.js";
import {
  board,
  button,
  command,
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
  textBox,
} from "./page.js";

test("an unfinished draft survives a reload, as one entry", async ({ page }) => {
  await open(page);
  await paste(page, "..$\n...");
  await expectPuzzle(page, { kind: "rogue", map: ["..$", "..."] });
  await draw(page, "Wall", [0, 0]);
  await page.reload();
  await expectPuzzle(page, { kind: "rogue", map: ["#.$", "..."] });
  await drawWall(page, [1, 1]);
  expect(await storedCodes(page)).toHaveLength(1);
});

test("opening a link and editing it leaves the draft alone", async ({ page }) => {
  await open(page);
  const draft = await drawWall(page, [0, 0]);
  await openPuzzle(page, DUNGEON);
  await expectPuzzle(page, DUNGEON);
  expect(await storedCodes(page)).toEqual([encode(draft)]);
  const edited = await drawWall(page, [1, 1]);
  await page.reload();
  await expectPuzzle(page, edited);
  await entry(page, "Dungeon 6 × 8 draft").click();
  await expectPuzzle(page, draft);
});

test("two tabs each keep their own work", async ({ page, context }) => {
  await open(page);
  const shared = await drawWall(page, [0, 0]);
  const second = await open(await context.newPage());
  await expectPuzzle(second, shared);
  const theirs = await drawWall(second, [5, 5]);
  const mine = await drawWall(page, [2, 2]);
  await Promise.all([page.reload(), second.reload()]);
  await expectPuzzle(page, mine);
  await expectPuzzle(second, theirs);
});

test("a duplicated tab does not overwrite the other's later edits", async ({ page, context }) => {
  await open(page);
  await drawWall(page, [0, 0]);
  // A window opened by script starts with a copy of sessionStorage, as a duplicated tab does.
  const [twin] = await Promise.all([
    context.waitForEvent("page"),
    page.evaluate(() => void window.open("/")),
  ]);
  await button(twin, "Share").waitFor();
  const mine = await drawWall(page, [2, 2]);
  await expect.poll(() => storedCodes(twin)).toContain(encode(mine));
  const theirs = await drawWall(twin, [5, 5]);
  expect((await storedCodes(twin)).sort()).toEqual([mine, theirs].map(encode).sort());
});

test("named puzzles are listed in every tab, and a deletion can be undone", async ({
  page,
  context,
}) => {
  const name = "<b>The cellar</b>";
  const second = await open(await context.newPage());
  await openPuzzle(page, MAP);
  await saveAs(page, name);
  await entry(second, name).click();
  await expectPuzzle(second, MAP);

  const edited = await drawWall(page, [0, 1]);
  await button(page, "Save").click();
  await expect(entry(page, name)).toHaveCount(1);
  await button(page, `Delete ${name}`).click();
  await expect(entry(second, name)).toHaveCount(0);
  await button(page, "Restore").click();
  await entry(second, name).click();
  await expectPuzzle(second, edited);
});

test("with storage blocked, the user is told and everything else works", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get });
  });
  await openPuzzle(page, MAP);
  await expect(notices(page)).toContainText("blocks storage");
  await command(page, "Your puzzles");
  await expect(library(page)).toContainText("nothing is kept");
  await expect(library(page)).not.toContainText("Drafts are kept");
  await draw(page, "Coin", [0, 1]);
  await button(page, "Solve").click();
  await expect(board(page).locator("[part=result]")).toContainText("3 coins");
});

test("with storage full, the user is told, keeps what is there, and gets a file", async ({
  page,
}) => {
  await open(page);
  const draft = await drawWall(page, [0, 0]);
  await page.evaluate(fillStorage);
  await paste(page, MAP.map.join("\n"));
  await expect(notices(page)).toContainText("storage is full");
  const { bytes } = await downloadFrom(page, button(page, "Download puzzle"));
  expect(parse(bytes).puzzle).toEqual(MAP);
  expect(await storedCodes(page)).toEqual([encode(draft)]);
  await expect(library(page)).toContainText("drafts are not being kept");
  await button(page, "Delete Dungeon 6 × 8 draft").click();
  await expect(library(page)).toContainText("Bin (1)");
});

test("unreadable entries are reported, kept and can be downloaded", async ({ page }) => {
  const code = encode(MAP);
  const entries = {
    "goldtrail:puzzle:cut": '{"version":1,"co',
    "goldtrail:puzzle:null": "null",
    "goldtrail:puzzle:code": JSON.stringify({ version: 1, code: code.slice(1), savedAt: 1 }),
    "goldtrail:puzzle:date": JSON.stringify({ version: 1, code, savedAt: 1e300 }),
    "goldtrail:puzzle:newer": JSON.stringify({ version: 2, code, savedAt: 1 }),
    "goldtrail:theme": "{",
  };
  await openWithStorage(page, entries);
  await expect(notices(page)).toContainText("5 saved puzzles could not be read");
  await draw(page, "Wall", [0, 0]);
  await expect(entry(page, "Dungeon 6 × 8 draft")).toBeVisible();
  expect(await stored(page)).toMatchObject(entries);
  const { bytes } = await downloadFrom(page, button(page, "Download unreadable data").first());
  expect(Object.values(entries)).toContain(`${bytes}`);
});

test("the frozen sample of version 1 still opens", async ({ page }) => {
  const sample = new URL("../data/storage-v1.json", import.meta.url);
  const { entries, draft, named } = JSON.parse(readFileSync(sample, "utf8"));
  await openWithStorage(page, entries);
  await expectPuzzle(page, named);
  await expect(nameField(page)).toHaveValue("The cellar");
  await entry(page, "Rogue.* draft").click();
  await expectPuzzle(page, draft);
  await expect(notices(page)).toBeEmpty();
});

test.describe("the bin", () => {
  test.beforeEach(async ({ page }) => {
    await openPuzzle(page, MAP);
    for (const name of ["Attic", "Cellar", "Loft"]) await saveAs(page, name);
  });

  test("takes one puzzle for a double click, and keeps it through a reload", async ({ page }) => {
    await button(page, "Delete Loft").dblclick();
    await expect(library(page)).toContainText("Bin (1)");
    await button(page, "Delete Cellar").click();
    await page.reload();
    await library(page).getByText("Bin (2)").click();
    for (const name of ["Loft", "Cellar"]) await button(page, `Restore ${name}`).click();
    await expect(entry(page, "(Attic|Cellar|Loft)")).toHaveCount(3);
  });

  test("holds the version that a save replaced", async ({ page }) => {
    await drawWall(page, [0, 1]);
    await button(page, "Save").click();
    await library(page).getByText("Bin (1)").click();
    await button(page, "Restore Loft").click();
    await entry(page, "Loft \\(2\\)").click();
    await expectPuzzle(page, MAP);
  });

  test("keeps the focus in the list, and is emptied only when that is confirmed", async ({
    page,
  }) => {
    await button(page, "Delete Loft").press("Enter");
    await expect(button(page, "Delete Cellar")).toBeFocused();
    await library(page).getByText("Bin (1)").click();
    await button(page, "Empty the bin").dblclick();
    await expect(library(page)).toContainText("Bin (1)");
    await button(dialog(page), "Delete for good").click();
    await expect(library(page)).not.toContainText("Bin");
  });
});

for (const [browser, asked] of [
  ["Chrome/140", 1],
  ["Firefox/140", 0],
]) {
  test.describe(browser, () => {
    test.use({ userAgent: browser });

    test("is asked to keep the storage on saving, and by a first draft if it will not prompt", async ({
      page,
    }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => window.asked++;
      });
      await open(page);
      await drawWall(page, [0, 0]);
      await drawWall(page, [2, 2]);
      expect(await page.evaluate(() => window.asked)).toBe(asked);
      await saveAs(page, "Attic");
      expect(await page.evaluate(() => window.asked)).toBe(asked + 1);
    });
  });
}

test("a saved puzzle has no twin draft, and keeps its name however it is reopened", async ({
  page,
  context,
}) => {
  await open(page);
  const puzzle = await drawWall(page, [0, 0]);
  const copy = await open(await context.newPage());
  await saveAs(copy, "Attic");
  expect(await storedCodes(copy)).toEqual([encode(puzzle)]);
  await drawWall(copy, [2, 2]);
  await button(board(copy), "Undo").click();
  await expect.poll(() => storedCodes(copy)).toEqual([encode(puzzle)]);
  for (const fragment of ["", encode(puzzle)]) {
    const tab = await open(await context.newPage(), fragment);
    await expectPuzzle(tab, puzzle);
    await expect(nameField(tab)).toHaveValue("Attic");
  }
  const tab = await open(await context.newPage());
  const edited = await drawWall(tab, [2, 2]);
  await button(tab, "Save").click();
  await expect(tab.locator("#toast")).toHaveText("Saved as Attic");
  expect(await storedCodes(tab)).toEqual([encode(edited)]);
});

test("text that is not loaded outlasts a reload, and Save asks about it", async ({ page }) => {
  await openPuzzle(page, MAP);
  await saveAs(page, "Attic");
  await textBox(page).fill("[[{g: oops");
  await page.reload();
  await expect(textBox(page)).toHaveValue("[[{g: oops");
  for (const name of ["Save", "Load and save the text"]) await button(page, name).click();
  await expect(page.locator("#toast")).toContainText("Not saved");
  for (const name of ["Save", "Save the board"]) await button(page, name).click();
  await expect(page.locator("#toast")).toHaveText("Saved as Attic");
  expect(await storedCodes(page)).toEqual([encode(MAP)]);

  await textBox(page).fill("@.$\n..$");
  for (const name of ["Save", "Load and save the text"]) await button(page, name).click();
  await expect(library(page)).toContainText("Bin (1)");
  await expect(nameField(page)).toHaveValue("Attic");
  expect(await storedCodes(page)).toEqual([encode({ kind: "rogue", map: ["@.$", "..$"] })]);
});

test("with storage full, following the advice saves the puzzle", async ({ page }) => {
  await open(page);
  await drawWall(page, [0, 0]);
  await page.evaluate(fillStorage);
  await paste(page, MAP.map.join("\n"));
  await expectPuzzle(page, MAP);
  await saveAs(page, "Attic");
  await expect(notices(page)).toContainText("delete some puzzles and empty the bin");
  await button(page, "Delete Dungeon 6 × 8 draft").click();
  await library(page).getByText("Bin (1)").click();
  for (const name of ["Empty the bin", "Delete for good"]) await button(page, name).click();
  await expect(entry(page, "Attic")).toBeVisible();
  await expect(notices(page)).toBeEmpty();
  expect(await storedCodes(page)).toEqual([encode(MAP)]);
});

test("the whole library goes to a file, and joins another without replacing anything", async ({
  page,
}) => {
  await openPuzzle(page, MAP);
  await saveAs(page, "Attic");
  const draft = await drawWall(page, [1, 0]);
  const daily = "goldtrail:daily:2031-03-01:rogue:easy";
  await page.evaluate((key) => localStorage.setItem(key, "kept"), daily);
  const { bytes } = await downloadFrom(page, button(page, "Export all"));

  await page.evaluate(() => localStorage.clear());
  await openPuzzle(page, DUNGEON);
  await saveAs(page, "Attic");
  for (const toast of ["Added 2 puzzles and 1 daily result", "You have all of these already"]) {
    await importFile(page, bytes);
    await expect(page.locator("#toast")).toHaveText(toast);
  }
  expect((await storedCodes(page)).sort()).toEqual([MAP, draft, DUNGEON].map(encode).sort());
  expect(await page.evaluate((key) => localStorage.getItem(key), daily)).toBe("kept");
  await importFile(page, bytes.subarray(0, 90));
  await expect(notices(page)).toContainText("library file is damaged");
});

test("the frozen library file of version 1 still opens", async ({ page }) => {
  await open(page);
  await importFile(page, readFileSync(new URL("../data/library-v1.json", import.meta.url)));
  await entry(page, "The cellar").click();
  await expectPuzzle(page, { kind: "rogue", map: ["@. $", "...."] });
  await expect(library(page)).toContainText("Bin (1)");
  await command(page, "Try it");
  await expect(board(page).locator("[part=status]")).toContainText("Turn 1, b2");
});
