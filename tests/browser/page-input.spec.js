import { writeFileSync } from "node:fs";
import { encode, format } from "goldtrail";
import { readCases } from "../node/cases.js";
import {
  board,
  button,
  command,
  DUNGEON,
  dialog,
  expect,
  expectMode,
  expectPuzzle,
  MAP,
  notices,
  open,
  openPuzzle,
  paste,
  puzzleOf,
  radio,
  test,
  textBox,
} from "./page.js";

const mapText = MAP.map.join("\n");
const chooseFile = async (page, buffer) => {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), command(page, "Open")]);
  await chooser.setFiles({ name: "level.txt", mimeType: "text/plain", buffer });
};

async function dropFile(target, puzzle) {
  const dataTransfer = await target.evaluateHandle((_, text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "puzzle.json"));
    return transfer;
  }, JSON.stringify(puzzle));
  await target.dispatchEvent("drop", { dataTransfer });
}

test("a paste anywhere opens the puzzle, whatever its kind, and Back leaves it", async ({
  page,
}) => {
  await openPuzzle(page, DUNGEON);
  await paste(page, mapText);
  await expectPuzzle(page, MAP);
  await expect(radio(page, "Rogue")).toBeChecked();
  await page.goBack();
  await expectPuzzle(page, DUNGEON);
  await paste(page, `https://example.org/goldtrail/#play=${encode(MAP)}`);
  await expectPuzzle(page, MAP);
  await expectMode(page, "play");
});

test("a paste into a field stays in the field", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  const name = page.getByRole("textbox", { name: "Name" });
  await name.click();
  await paste(page, "@.$");
  await expect(name).toHaveValue("@.$");
  await expectPuzzle(page, DUNGEON);
});

test("a file can be opened or dropped", async ({ page }) => {
  await open(page);
  await chooseFile(page, Buffer.from(`\ufeff${mapText}`, "utf16le"));
  await expectPuzzle(page, MAP);
  await dropFile(page.locator("aside"), DUNGEON);
  await expectPuzzle(page, DUNGEON);
});

test("a file dropped on a dialog closes it, since it is about the old puzzle", async ({ page }) => {
  await openPuzzle(page, MAP);
  await command(page, "Scatter coins and monsters");
  await dropFile(dialog(page), DUNGEON);
  await expectPuzzle(page, DUNGEON);
  await expect(dialog(page)).toHaveCount(0);
});

test("a file past the limit is refused by name", async ({ page }) => {
  await openPuzzle(page, MAP);
  const path = test.info().outputPath("level.txt");
  writeFileSync(path, Buffer.alloc(16 * 2 ** 20 + 1, "."));
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(notices(page)).toContainText("level.txt is past the limit of 16 MiB");
  await expectPuzzle(page, MAP);
});

test("the text box follows the board, and loads what is typed", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await expect(textBox(page)).toHaveValue(format(DUNGEON));
  await textBox(page).fill(mapText);
  await button(page, "Load").click();
  await expectPuzzle(page, MAP);
});

test("an error keeps the puzzle and the text, and points at the place", async ({ page }) => {
  const text = "dungeonCrawl([\n  [{ g: 1 }],\n  [{ g: 1.5 }]\n], 3)";
  await openPuzzle(page, MAP);
  await paste(page, text);
  await expect(notices(page).getByRole("alert")).toContainText(/line 3, column \d+/i);
  await expectPuzzle(page, MAP);
  await button(page, "Show me").click();
  await expect(textBox(page)).toBeFocused();
  expect(await textBox(page).evaluate((field) => field.selectionStart)).toBe(text.indexOf("1.5"));
  await expect(textBox(page)).toHaveValue(text);
  await button(page, "Revert").click();
  await expect(textBox(page)).toHaveValue(format(await puzzleOf(page)));
  await expect(notices(page)).toBeEmpty();
});

test("markup in a paste stays text", async ({ page }) => {
  await open(page);
  await paste(page, `<img src=x> title\n\n${mapText}`);
  await expect(notices(page)).not.toBeEmpty();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a map with no start opens as a draft, with a warning", async ({ page }) => {
  await open(page);
  await paste(page, "..$\n.#.");
  await expectPuzzle(page, { kind: "rogue", map: ["..$", ".#."] });
  await expect(notices(page)).toContainText("@");
});

test("a bare map can be populated at random, and its warning then goes", async ({ page }) => {
  await open(page);
  await paste(page, "#....\n#....\n#....");
  await expect(notices(page)).toContainText("@");
  await command(page, "Scatter coins and monsters");
  await dialog(page).getByLabel("Coins").fill("8");
  await dialog(page).getByLabel("Monsters").fill("3");
  await button(page, "Scatter").click();
  await expect(dialog(page)).toBeHidden();
  const cells = [...(await puzzleOf(page)).map.join("").replace(/[a-z]/g, "m")];
  expect(cells.sort().join("")).toBe("###$$$$$$$$@mmm");
  await button(page, "Solve").click();
  await expect(notices(page)).toBeEmpty();
});

test("a missing hp is asked for", async ({ page }) => {
  await openPuzzle(page, MAP);
  await paste(page, JSON.stringify(DUNGEON.grid));
  await expect(dialog(page).getByLabel("Starting health")).toBeFocused();
  await page.keyboard.press("Escape");
  await expectPuzzle(page, MAP);
  await button(page, "Give the health").click();
  await dialog(page).getByLabel("Starting health").fill("7");
  await page.keyboard.press("Enter");
  await expectPuzzle(page, DUNGEON);
  await expect(notices(page)).toBeEmpty();
});

test("a legend says what another game's characters mean, with a preview", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await paste(page, "@@@@@\n@<.|@\n@..$@");
  await expect(button(page, "Open map")).toBeDisabled();
  await dialog(page).getByLabel("Meaning of @").selectOption("Wall");
  await dialog(page).getByLabel("Meaning of <").selectOption("Start");
  const preview = dialog(page).getByRole("img", { name: "Preview: Rogue 3 × 5" }).locator("canvas");
  const picture = () => preview.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await dialog(page).getByLabel("Meaning of |").selectOption("Gold");
  await expect.poll(picture).not.toBe(before);
  await expectPuzzle(page, DUNGEON);
  await button(page, "Open map").click();
  await expectPuzzle(page, { kind: "rogue", map: ["#####", "#@.$#", "#..$#"] });
});

test("a stated answer is confirmed, disputed, or explained by the other rule", async ({ page }) => {
  const { puzzle } = readCases("examples").find(({ name }) => name === "dungeon-5-anywhere");
  const call = `dungeonCrawl(${JSON.stringify(puzzle.grid)}, 5)`;
  await open(page);
  await paste(page, `${call} ➞ 27`);
  await expect(notices(page)).toContainText("27, matches ours");
  await paste(page, `${call} ➞ 20`);
  await expect(notices(page)).toHaveText("The pasted answer is 20, but ours is 27.");
  await paste(page, `${mapText}  -> 4`);
  await expect(notices(page)).toHaveText("The pasted answer is 4, but ours is 2.");
  await paste(page, `${call} ➞ 18`);
  await expect(notices(page)).toContainText("The other stopping rule explains it");
  await button(page, "Use the dead-end rule").click();
  await expectPuzzle(page, { ...puzzle, stop: "dead-end" });
  await button(page, "Solve").click();
  await expect(board(page).locator("[part=result]")).toContainText("18 gold");
});
