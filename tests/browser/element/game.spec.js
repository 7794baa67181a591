// What makes playing a game: par, walking to a cell, the review of a miss, sets and lessons.

import AxeBuilder from "@axe-core/playwright";
import { encode } from "goldtrail";
import { DUNGEON_TEXT, expect, lightScript, ROGUE, test } from "./host.js";

const PLAY = 'mode="play"';
const par = (widget) => widget.element.locator("[part=par]");
const lastStep = async (widget) => (await widget.events("step")).at(-1);
const code = (...map) => encode({ kind: "rogue", map });

test("par is shown unless the host hides it or the solution", async ({ widget }) => {
  await widget.open(ROGUE, PLAY);
  await expect(par(widget)).toHaveText("Par: 7 turns");
  await widget.run((element) => element.setAttribute("no-reveal", ""));
  await expect(par(widget)).toBeHidden();
  await widget.run((element) => element.setAttribute("par", "show"));
  await expect(par(widget)).toBeVisible();
  await widget.open(DUNGEON_TEXT, `${PLAY} par="hide"`);
  await widget.drag([0, 0], [0, 1], [1, 1]);
  await expect(widget.result).toContainText("Perfect!");
  await expect(par(widget)).toBeHidden();
});

test("the light element fetches par when it is asked for, and that is no help", async ({
  widget,
}) => {
  await widget.host(`${lightScript}<gold-trail ${PLAY}>@.$</gold-trail>`);
  await widget.press("Show par");
  await expect(par(widget)).toHaveText("Par: 2 turns");
  await widget.keys("l", "l");
  await expect.poll(() => widget.events("finish")).toMatchObject([{ hints: 0, revealed: false }]);
});

test("Finish becomes the main button with the first move", async ({ widget }) => {
  await widget.open(ROGUE, PLAY);
  await expect(widget.button("Finish")).toHaveAttribute("part", "button");
  await widget.keys("l");
  await expect(widget.button("Finish")).toHaveAttribute("part", "button primary");
});

test("the vi keys step all ways, and barred steps are crossed and spoken", async ({ widget }) => {
  await widget.open("....$\n.@...\n...g.", PLAY);
  for (const [key, cell] of Object.entries({
    y: [0, 0],
    j: [1, 0],
    n: [2, 1],
    h: [2, 0],
    u: [1, 1],
    k: [0, 1],
    b: [1, 0],
    l: [1, 1],
  })) {
    await widget.keys(key);
    expect((await lastStep(widget)).cell, key).toEqual(cell);
  }
  await widget.keys("l");
  await expect(widget.spoken).toContainText("Barred: b4, c3.");
  await expect
    .poll(async () => {
      const [red, green] = await widget.pixel([1, 3], { layer: 1 });
      return red > 2 * green && (await widget.pixel([1, 3], { layer: 1 }))[3] > 200;
    })
    .toBe(true);
});

test("a rogue's route to a distant cell is shown, and then walked", async ({ widget }) => {
  await widget.open(`${ROGUE}\n######$#\n$#######`, PLAY);
  await widget.drag([1, 7]);
  await expect(widget.status).toHaveText("7 turns to b8. Pick it again to go.");
  expect(await widget.get("step")).toBe(0);
  await widget.drag([5, 0]);
  await expect(widget.status).toHaveText("No legal route leads to f1.");
  await widget.drag([1, 7]);
  await widget.drag([1, 7]);
  expect(await lastStep(widget)).toMatchObject({ step: 7, cell: [1, 7], gold: 1 });
  await widget.press("Undo");
  expect(await widget.get("step")).toBe(6);
});

test("a route ends at the last coin, and in a dungeon is walked at once", async ({ widget }) => {
  await widget.open("@.$..", PLAY);
  await widget.keys("Shift+ArrowRight", "End", "Enter", "Enter");
  await expect(widget.result).toContainText("1 coin in 2 turns");
  await widget.open("hp 3\n1 0/5 4 0\n1 1/1 1 0", PLAY);
  await widget.drag([0, 0]);
  await widget.drag([0, 2]);
  expect(await lastStep(widget)).toMatchObject({ step: 4, gold: 8, health: 2 });
});

test("a miss is reviewed, and tried again from where it went wrong", async ({ widget, page }) => {
  await widget.open("@.$.$\n.....\n.....", PLAY);
  await widget.keys("l", "l", "j", "u", "l");
  await widget.press("Where did I go wrong?");
  await expect(widget.result).toContainText("The best was lost on step 3, to b3");
  await expect(widget.button("Try again from here")).toBeFocused();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await widget.press("Show the best way on");
  await expect(widget.result).toContainText(/The best way on: [ab]4, a5\./);
  await widget.press("Try again from here");
  expect(await widget.get("step")).toBe(2);
  await page.keyboard.type("ll");
  await expect
    .poll(() => widget.events("finish"))
    .toMatchObject([
      { won: false, hints: 0, revealed: false },
      { won: true, hints: 1, revealed: true },
    ]);
});

test("a review knows a wrong entry and an early finish, and obeys no-reveal", async ({
  widget,
}) => {
  await widget.open(DUNGEON_TEXT, `${PLAY} no-reveal`);
  await widget.drag([0, 0]);
  await widget.press("Finish", "Where did I go wrong?");
  await expect(widget.result).toContainText("You finished too soon");
  await expect(widget.button("Show the best way on")).toBeHidden();
  await widget.press("Restart");
  await widget.drag([0, 1]);
  await widget.press("Finish", "Where did I go wrong?");
  await expect(widget.result).toContainText("lost on entering at a2");
});

test("a set keeps each walk and the progress, and reopens at the first unsolved", async ({
  widget,
  page,
}) => {
  const codes = [code("@$"), code("@..$"), code("$.@")].join("\n ");
  await widget.open("", `${PLAY} codes="${codes}"`);
  const label = widget.element.locator("[part=label]");
  await widget.keys("l");
  await widget.press("Next");
  await page.keyboard.press("l");
  await widget.press("Previous puzzle");
  await expect(widget.result).toContainText("Perfect!");
  await widget.press("Next puzzle");
  await expect(label).toContainText("Puzzle 2 of 3 1 solved");
  expect([await widget.map(), await widget.get("step")]).toEqual([["@..$"], 1]);
  expect((await widget.events("finish")).length).toBe(1);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await widget.open("", `${PLAY} storage-key="set" codes="${codes}"`);
  await widget.keys("l");
  await expect(label).toContainText("1 solved");
  await page.reload();
  await expect(label).toContainText("Puzzle 2 of 3 1 solved");
});

test("a damaged code in a set is named by its place", async ({ widget }) => {
  await widget.host(
    `${lightScript}<gold-trail codes="${code("@$")} ${code("@$").slice(0, -1)}"></gold-trail>`,
  );
  await expect(widget.element.getByRole("alert")).toContainText("Puzzle 2 of the set: ");
});

for (const [kind, text, count] of [
  ["rogue", ROGUE, 4],
  ["dungeon", DUNGEON_TEXT, 3],
]) {
  test(`each ${kind} lesson ends by itself on its best path, unheard by the host`, async ({
    widget,
    page,
  }) => {
    await widget.open(text, `${PLAY} tutorial`);
    await widget.press("How to play");
    const lesson = widget.element.locator("gold-trail");
    for (let number = 1; number <= count; number++) {
      await expect(lesson).toContainText(`Lesson ${number} of ${count}`);
      const points = await lesson.evaluate((element) => {
        const { path } = Goldtrail.solve(element.puzzle);
        return path
          .slice(element.puzzle.map ? 1 : 0)
          .map((cell) => element.cellRect(...cell).toJSON());
      });
      for (const { x, y, width } of points) await page.mouse.click(x + width / 2, y + width / 2);
      await expect(lesson.locator("[part=result]")).toContainText("Perfect!");
      if (number < count) await widget.press("Next");
    }
    await expect(widget.button("Start playing")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(widget.board).toBeFocused();
    expect(await widget.events("finish")).toEqual([]);
  });
}

test("on a phone the result goes to the share sheet", async ({ widget, page }) => {
  await page.addInitScript(() => {
    const match = window.matchMedia;
    window.matchMedia = (query) => (query.includes("coarse") ? { matches: true } : match(query));
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await widget.open("@$", `${PLAY} label="Issue 12" share-url="https://example.org/goldtrail/"`);
  await widget.keys("l");
  await widget.press("Share result");
  const { text } = await page.evaluate(() => window.shared);
  expect(text.split("\n")).toEqual([
    "Goldtrail Rogue · Issue 12",
    "■■■■■■■■■■ Perfect!",
    "1 try. 0 hints used.",
    `https://example.org/goldtrail/#play=${code("@$")}`,
  ]);
});
