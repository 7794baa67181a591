import { readFileSync } from "node:fs";
import { encode, parse } from "goldtrail";
import {
  board,
  button,
  DUNGEON,
  downloadFrom,
  draw,
  expect,
  expectPuzzle,
  MAP,
  notices,
  open,
  openPuzzle,
  paste,
  puzzleOf,
  test,
} from "./page.js";

const library = (page) => page.locator("#library");
const entry = (page, name) => library(page).getByRole("button", { name: new RegExp(`^${name}`) });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function storedCodes(page) {
  const entries = Object.entries(await stored(page));
  return entries.flatMap(([key, raw]) => (key.includes(":puzzle:") ? JSON.parse(raw).code : []));
}

/** Draws a wall, waits until that is saved, and returns the puzzle. */
async function drawWall(page, cell) {
  await draw(page, "Wall", cell);
  const puzzle = await puzzleOf(page);
  await expect.poll(() => storedCodes(page)).toContain(encode(puzzle));
  return puzzle;
}

async function saveAs(page, name) {
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Save").click();
}

async function openWithStorage(page, entries) {
  await page.goto("/icon.svg");
  await page.evaluate((all) => Object.assign(localStorage, all) && undefined, entries);
  await open(page);
}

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
  await draw(page, "Coin", [0, 1]);
  await button(page, "Solve").click();
  await expect(board(page).locator("[part=result]")).toContainText("3 coins");
});

test("with storage full, the user is told, keeps what is there, and gets a file", async ({
  page,
}) => {
  await open(page);
  const draft = await drawWall(page, [0, 0]);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await paste(page, MAP.map.join("\n"));
  await expect(notices(page)).toContainText("storage is full");
  const { bytes } = await downloadFrom(page, button(page, "Download puzzle"));
  expect(parse(bytes).puzzle).toEqual(MAP);
  expect(await storedCodes(page)).toEqual([encode(draft)]);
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
  await expectPuzzle(page, draft);
  await entry(page, "The cellar").click();
  await expectPuzzle(page, named);
  await expect(notices(page)).toBeEmpty();
});
