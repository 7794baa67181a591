// The page's dialogs lose no choice, and refuse only with a reason.

import { encode, rogueGold } from "goldtrail";
import {
  board,
  button,
  command,
  dialog,
  downloadFrom,
  expect,
  expectPuzzle,
  MAP,
  notices,
  open,
  openExample,
  openPuzzle,
  paste,
  puzzleOf,
  test,
  textBox,
} from "./page.js";

const rooms = (side) => ({
  kind: "dungeon",
  grid: Array(side).fill(Array(side).fill({ g: 1, m: 1 })),
  hp: 3,
});

test("the legend keeps its choices through a click beside it, and through Escape", async ({
  page,
}) => {
  await open(page);
  await paste(page, "@.|\n%.$");
  const choice = page.getByLabel("Meaning of |");
  await choice.selectOption("gold");
  await page.mouse.click(3, 3);
  await expect(choice).toHaveValue("gold");
  await page.keyboard.press("Escape");
  await button(notices(page), "Edit the legend").click();
  await expect(choice).toHaveValue("gold");
});

test("a double click leaves open the dialog that it opened", async ({ page }) => {
  await open(page);
  await button(page, "Share").dblclick();
  await expect(dialog(page)).toBeVisible();
  await page.mouse.click(3, 3);
  await expect(dialog(page)).toBeHidden();
});

test("the picture has the path only when the solution is included", async ({ page }) => {
  await openPuzzle(page, MAP);
  const picture = async () =>
    (await downloadFrom(page, button(page, "Download picture (PNG)"))).bytes;
  await button(page, "Share").click();
  const unsolved = await picture();
  await board(page).evaluate((element) => element.solve());
  expect((await picture()).equals(unsolved)).toBe(true);
  await page.getByLabel("Include the solution").check();
  expect((await picture()).equals(unsolved)).toBe(false);
});

test("Scatter fills exactly what the start can reach, and says when more will not fit", async ({
  page,
}) => {
  await openPuzzle(page, { kind: "rogue", map: ["@...#....."] });
  await command(page, "Scatter coins and monsters");
  await dialog(page).getByLabel("Coins").fill("4");
  await button(dialog(page), "Scatter").click();
  await expect(dialog(page).getByRole("alert")).toContainText("only 3");
  await dialog(page).getByLabel("Coins").fill("3");
  await dialog(page).getByLabel("Monsters").fill("2");
  await button(dialog(page), "Scatter").click();
  await expect(dialog(page)).toBeHidden();
  const { map } = await puzzleOf(page);
  expect([rogueGold(map), map[0].match(/[a-z]/g).length]).toEqual([3, 2]);
});

test("the health prompt refuses a negative health", async ({ page }) => {
  await open(page);
  await paste(page, "[[{g: 1}]]");
  const field = dialog(page).getByRole("spinbutton");
  await field.fill("-3");
  await field.press("Enter");
  await field.fill("3");
  await field.press("Enter");
  await expectPuzzle(page, { kind: "dungeon", grid: [[{ g: 1 }]], hp: 3 });
});

for (const [side, says] of [
  [33, "Greedy: always"],
  [65, "Greedy play is left out above 4,096 rooms"],
]) {
  test(`the chart of ${side} x ${side} rooms has greedy play, or says why not`, async ({
    page,
  }) => {
    await openPuzzle(page, rooms(side));
    await command(page, "Chart gold against health");
    await expect(dialog(page).locator(".chart :is(.proven, .unproven)").first()).toBeAttached();
    await expect(dialog(page)).toContainText(says);
  });
}

test("after a large blank, New puzzle still generates, and Load has nothing to refuse", async ({
  page,
}) => {
  await openPuzzle(page, MAP);
  await command(page, "Size, difficulty or a blank grid");
  for (const side of ["Rows", "Columns"]) await dialog(page).getByLabel(side).fill("300");
  await button(page, "Start blank").click();
  await expect(textBox(page)).toHaveAttribute("placeholder", /Too large/);
  await button(page, "Load").click();
  await expect(page.locator("#toast")).toContainText("already shows");
  await expect(notices(page)).toBeEmpty();
  await command(page, "New puzzle");
  await expect.poll(async () => (await puzzleOf(page)).map.length).toBe(14);
  await expect(dialog(page)).toBeHidden();
});

async function define(page, legend) {
  for (const [token, meaning] of Object.entries(legend)) {
    await page.getByLabel(`Meaning of ${token}`, { exact: true }).selectOption(meaning);
  }
  await button(page, "Open map").click();
}

test("the legend is within reach of a map whose every symbol is ours", async ({ page }) => {
  await open(page);
  await paste(page, "#####\n#@*$#\n#####");
  await button(page, "Legend").click();
  await define(page, { "*": "gold" });
  await expectPuzzle(page, { kind: "rogue", map: ["#####", "#@$$#", "#####"] });
});

test("a grid of numbers asks whether it is gold or tiles", async ({ page }) => {
  await open(page);
  await paste(page, "1,1,1\n2,0,13");
  await page.getByLabel("A map’s tiles").check();
  await define(page, { 0: "floor", 1: "wall", 2: "start", 13: "gold" });
  await expectPuzzle(page, { kind: "rogue", map: ["###", "@.$"] });
});

test("a Tiled map asks which layers to read, and then what its tiles are", async ({ page }) => {
  const layer = (name, data) => ({ type: "tilelayer", name, width: 3, height: 1, data });
  const layers = [
    layer("Ground", [1, 1, 1]),
    layer("Things", [2, 0, 3]),
    layer("Clouds", [9, 9, 9]),
  ];
  const size = { width: 3, height: 1, tilewidth: 16, tileheight: 16 };
  await open(page);
  await paste(
    page,
    JSON.stringify({ type: "map", orientation: "orthogonal", infinite: false, ...size, layers }),
  );
  await page.getByLabel("Clouds").uncheck();
  await define(page, { 1: "floor", 2: "start", 3: "gold" });
  await expectPuzzle(page, { kind: "rogue", map: ["@.$"] });
});

test("a text with two readings shows each, and opens the one that is chosen", async ({ page }) => {
  await open(page);
  await paste(page, "Cave\n@..$\n####");
  await expect(page.getByRole("img", { name: "Preview: Rogue 2 × 4" })).toBeVisible();
  await page.getByLabel('"Cave" is the first row').check();
  await expect(page.getByRole("img", { name: "Preview: Rogue 3 × 4" })).toBeVisible();
  await button(page, "Open map").click();
  await expectPuzzle(page, { kind: "rogue", map: ["Cave", "@..$", "####"] });
});

test("a file of a thousand levels lists them, and one opens under a legend", async ({ page }) => {
  const level = (index) =>
    `; ${index + 1}\n######\n#@${"*".repeat(1 + (index % 3)).padEnd(3)}#\n######\n`;
  await open(page);
  await paste(page, Array.from({ length: 1000 }, (_, index) => level(index)).join("\n"));
  const list = page.getByRole("listbox", { name: "Which puzzle?" });
  await expect(list.getByRole("option")).toHaveCount(1000);
  await list.selectOption("Puzzle 998");
  await page.getByText("What does each symbol mean?").click();
  await define(page, { "*": "gold" });
  await expectPuzzle(page, { kind: "rogue", map: ["######", "#@$$ #", "######"] });
});

test("a map of letters with nothing to play for asks for a legend", async ({ page }) => {
  await open(page);
  await paste(page, "XXXX\nXS.G");
  await define(page, { X: "wall", S: "start", G: "gold" });
  await expectPuzzle(page, { kind: "rogue", map: ["####", "#@.$"] });
});

test("a dungeon's doubts and its health are settled together", async ({ page }) => {
  await open(page);
  await paste(page, "[[(3, 1), (4, 2)], [(5, 0), (6, 9)]]");
  await page.getByLabel("A room is damage and then gold").check();
  await expect(button(page, "Open dungeon")).toBeDisabled();
  await page.getByLabel("Starting health").fill("12");
  await button(page, "Open dungeon").click();
  const grid = [
    [
      { g: 1, m: 3 },
      { g: 2, m: 4 },
    ],
    [{ m: 5 }, { g: 9, m: 6 }],
  ];
  await expectPuzzle(page, { kind: "dungeon", grid, hp: 12, stop: "anywhere" });
});

test("a link opens from a sentence, but not from beside a whole puzzle", async ({ page }) => {
  const link = `example.org/goldtrail/#${encode(MAP)}`;
  for (const [text, puzzle] of [
    [`Try this (${link}).`, MAP],
    [`Hello,\n\nhave a go at <https://${link}>\nand tell me.`, MAP],
    [
      `// From https://${link}\ndungeonCrawl([[{g: 1}]], 3)`,
      { kind: "dungeon", grid: [[{ g: 1 }]], hp: 3 },
    ],
  ]) {
    await openPuzzle(page, rooms(2));
    await paste(page, text);
    await expectPuzzle(page, puzzle);
  }
});

test("the caption's fields take a paste, and its dialog does not outlast its puzzle", async ({
  page,
}) => {
  await open(page);
  await openExample(page, "2: 6 gold");
  await button(page, "Settings").click();
  await button(page, "Title, author and note").click();
  const title = page.getByLabel("Title", { exact: true });
  await title.focus();
  await paste(page, "@.$");
  await expect(title).toHaveValue("@.$");
  await page.goBack();
  await expect(title).toBeHidden();
});
