// Each open puzzle is one document, with its own name, history, result, messages and address.

import { encode } from "goldtrail";
import { hardDungeon } from "../node/cases.js";
import { drawWall, entry, nameField, saveAs } from "./library.js";
import {
  board,
  button,
  command,
  DUNGEON,
  dialog,
  draw,
  expect,
  expectMode,
  expectPuzzle,
  MAP,
  notices,
  open,
  openExample,
  openPuzzle,
  paste,
  puzzleOf,
  radio,
  setting,
  test,
  textBox,
} from "./page.js";

const result = (page) => board(page).locator("[part=result]");
const follow = (page, fragment) => page.evaluate((hash) => location.assign(`#${hash}`), fragment);

/** The board shows `puzzle`, any address names it, and a reload shows it too. */
async function expectAgreement(page, puzzle) {
  await expectPuzzle(page, puzzle);
  const code = new URL(page.url()).hash.replace(/^#(play=)?/, "");
  if (code) expect(code).toBe(encode(puzzle));
  await page.reload();
  await expectPuzzle(page, puzzle);
}

test("Undo after opening a saved puzzle cannot bring another under its name", async ({ page }) => {
  await openPuzzle(page, MAP);
  await saveAs(page, "Attic");
  await (await setting(page, "Rows")).fill("2");
  await saveAs(page, "Cellar");
  await entry(page, "Attic").click();
  await expect(button(board(page), "Undo")).toBeHidden();
  await page.keyboard.press("Control+z");
  await button(page, "Save").click();
  await entry(page, "Cellar").click();
  await expectPuzzle(page, { ...MAP, map: MAP.map.slice(0, 2) });
  await entry(page, "Attic").click();
  await expectPuzzle(page, MAP);
});

test("each kind keeps its own drawing and its own history", async ({ page }) => {
  await open(page);
  const before = await puzzleOf(page);
  const painted = await drawWall(page, [0, 0]);
  await radio(page, "Rogue").click();
  const map = await puzzleOf(page);
  await drawWall(page, [2, 2]);
  for (let times = 0; times < 3; times++) await page.keyboard.press("Control+z");
  await expectPuzzle(page, map);
  await radio(page, "Dungeon").click();
  await expectPuzzle(page, painted);
  await button(board(page), "Undo").click();
  await expectPuzzle(page, before);
});

test("a name outlasts a reload, and another puzzle's name is never taken", async ({ page }) => {
  await openPuzzle(page, MAP);
  await saveAs(page, "Cellar");
  await page.reload();
  await expect(nameField(page)).toHaveValue("Cellar");
  await drawWall(page, [0, 1]);
  await saveAs(page, "Cellar");
  await expect(entry(page, "Cellar")).toHaveCount(1);
  await follow(page, encode(DUNGEON));
  await expect(nameField(page)).toHaveValue("");
  await saveAs(page, "Cellar");
  await expect(nameField(page)).toHaveValue("Cellar (2)");
});

test("a generated puzzle is still there after a switch of kind and a reload", async ({ page }) => {
  await open(page);
  await command(page, "New puzzle");
  await page.waitForURL(/#./);
  const generated = await puzzleOf(page);
  await radio(page, "Rogue").click();
  await page.reload();
  await radio(page, "Dungeon").click();
  await expectPuzzle(page, generated);
});

test("a result returns whenever its puzzle does, even from a search cut short", async ({
  page,
}) => {
  await openPuzzle(page, hardDungeon());
  await button(page, "Solve").click();
  await expect(result(page)).toContainText("No path has more");
  await command(page, "Try it");
  await command(page, "Edit");
  await expect(result(page)).toContainText("Best found");
  const solution = () => board(page).evaluate((element) => element.solution);
  const found = await solution();

  await draw(page, "Wall", [3, 3]);
  expect(await solution()).toBeNull();
  await button(board(page), "Undo").click();
  expect(await solution()).toEqual(found);
  await radio(page, "Rogue").click();
  await page.goBack();
  await expect.poll(solution).toEqual(found);

  const longer = await board(page).evaluate((element) => {
    element.setAttribute("time-limit", "0");
    return element.solve();
  });
  expect(longer.gold).toBeGreaterThanOrEqual(found.gold);
  expect(longer.bound).toBeLessThanOrEqual(found.bound);
});

test.describe("Back and Forward", () => {
  test("go between a drawing and a link", async ({ page }) => {
    await open(page);
    const drawn = await drawWall(page, [0, 0]);
    await follow(page, encode(MAP));
    await expectPuzzle(page, MAP);
    await page.goBack();
    await expectAgreement(page, drawn);
    await page.goForward();
    await expectAgreement(page, MAP);
  });

  test("return to a link as it was edited", async ({ page }) => {
    await openPuzzle(page, DUNGEON);
    await follow(page, encode(MAP));
    await expectPuzzle(page, MAP);
    const edited = await drawWall(page, [0, 1]);
    await page.goBack();
    await expectPuzzle(page, DUNGEON);
    await page.goForward();
    await expectAgreement(page, edited);
  });

  test("keep an edit that was too recent to have been saved", async ({ page }) => {
    const large = {
      kind: "rogue",
      map: ["@".padEnd(120, "."), ...Array(119).fill(".".repeat(120))],
    };
    await openPuzzle(page, DUNGEON);
    await follow(page, encode(large));
    await expectPuzzle(page, large);
    const edited = { ...large, map: large.map.with(5, "$".repeat(120)) };
    await board(page).evaluate((element, puzzle) => {
      element.puzzle = puzzle;
      history.back();
    }, edited);
    await expectAgreement(page, DUNGEON);
    await page.goForward();
    await expectAgreement(page, edited);
  });

  for (const [name, leave] of [
    ["the daily's link", (page) => follow(page, "daily=rogue")],
    [
      "Daily",
      (page) =>
        button(page, "Daily")
          .click()
          .then(() => button(page, "Skip").click()),
    ],
    ["an example", (page) => openExample(page, "2: 6 gold")],
    ["New puzzle", (page) => command(page, "New puzzle")],
  ]) {
    test(`come back from ${name}`, async ({ page }) => {
      await open(page);
      const first = await puzzleOf(page);
      await leave(page);
      await expect.poll(() => puzzleOf(page)).not.toEqual(first);
      const second = await puzzleOf(page);
      await page.goBack();
      await expectMode(page, "edit");
      await expectAgreement(page, first);
      await page.goForward();
      await expectPuzzle(page, second);
    });
  }
});

test("a daily's address shows the new day's puzzle after a reload", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await open(page, "daily=rogue");
  await expectMode(page, "play");
  const yesterday = await puzzleOf(page);
  await page.clock.setFixedTime("2027-03-02T12:00Z");
  await page.reload();
  await expect.poll(() => puzzleOf(page)).not.toEqual(yesterday);
  expect(page.url()).toContain("#daily=rogue");
});

test.describe("a message goes with its cause", () => {
  test("a missing start, once Scatter adds one", async ({ page }) => {
    await open(page);
    await paste(page, "......\n..#...");
    await expect(notices(page)).toContainText("no @");
    await command(page, "Scatter coins and monsters");
    await button(dialog(page), "Scatter").click();
    await expect(notices(page)).toBeEmpty();
  });

  test("a stray paste, once another puzzle opens", async ({ page }) => {
    await open(page);
    await paste(page, "[[{g: oops");
    await expect(textBox(page)).toHaveValue("[[{g: oops");
    await openExample(page, "2: 6 gold");
    await expect(textBox(page)).toHaveValue("hp 5\n6/2");
    await expect(notices(page)).toBeEmpty();
    await page.goBack();
    await expect(textBox(page)).toHaveValue("[[{g: oops");
  });
});

test("the board's commands work with the focus elsewhere on the page", async ({ page }) => {
  await openPuzzle(page, MAP);
  await drawWall(page, [0, 1]);
  await page.getByRole("heading", { name: "Goldtrail" }).click();
  await page.keyboard.press("Control+z");
  await expectPuzzle(page, MAP);
  await nameField(page).press("Control+Enter");
  await expect(result(page)).toContainText("Proven best");
});

test("the step keys work straight after Daily", async ({ page }) => {
  await openPuzzle(page, MAP);
  await button(page, "Daily").click();
  await button(page, "Skip").click();
  await expect(board(page).getByRole("application")).toBeFocused();
});

test("solving a daily in Edit counts as seeing its solution, even after a reload", async ({
  page,
}) => {
  await open(page, "daily=rogue&difficulty=easy");
  await expectMode(page, "play");
  await command(page, "Edit");
  await button(page, "Edit a copy").click();
  const { path } = await board(page).evaluate((element) => element.solve());
  await page.reload();
  await command(page, "Try it");
  await board(page).getByRole("application").focus();
  for (const [step, [row, col]] of path.slice(1).entries()) {
    const key = 5 - 3 * (row - path[step][0]) + col - path[step][1];
    await page.keyboard.press(`Numpad${key}`);
  }
  await expect(result(page)).toContainText(/Perfect!.*Solution seen/s);
});
