// Showing any path, and comparing it with the best.

import { DUNGEON_TEXT, expect, hardDungeon, lightScript, test } from "./host.js";

const cells = (text) => text.split(" ").map(([row, col]) => [row.charCodeAt(0) - 97, col - 1]);

test("the attribute's path is shown by `ready`, with no search", async ({ widget }) => {
  await widget.host(
    `${lightScript}<gold-trail mode="watch" path="a1 a2">${DUNGEON_TEXT}</gold-trail>`,
  );
  const shown = await widget.run((it) => it.ready.then(() => [it.path, it.step, it.solution]));
  expect(shown).toEqual([cells("a1 a2"), 1, null]);
  await expect(widget.result).toContainText("8 gold Given path");
  expect((await widget.events("step")).at(-1)).toMatchObject({ gold: 8, health: 3 });
  await widget.run((element) => element.removeAttribute("path"));
  await expect(widget.result).toContainText("No path yet");
});

test("autoplay replays the given path, and play mode hides it", async ({ widget }) => {
  await widget.open("@..$", 'mode="watch" path="2E" autoplay');
  await expect.poll(async () => (await widget.events("step")).map(({ step }) => step)).toContain(2);
  expect([(await widget.events("step"))[0].step, await widget.events("solve")]).toEqual([0, []]);
  await widget.set("mode", "play");
  expect([await widget.get("path"), await widget.get("step")]).toEqual([null, 0]);
  await widget.set("mode", "watch");
  await expect(widget.result).toContainText("0 coins in 2 turns");
});

test("the property acts at once, and leaves the solution to come back", async ({ widget }) => {
  await widget.open(DUNGEON_TEXT);
  const state = await widget.run(async (element, path) => {
    await element.solve();
    element.path = path;
    element.seek(0);
    return [element.step, element.solution.gold];
  }, cells("b2 a2"));
  expect(state).toEqual([0, 12]);
  await expect(widget.result).toContainText("7 gold Given path");
  await widget.press("Hide this path");
  await expect(widget.result).toContainText("12 gold Proven best");
  await expect(widget.set("path", [[0]])).rejects.toThrow("path[0] must be");
});

test("a caption keeps it, and an edit or a search puts it away", async ({ widget }) => {
  await widget.open("@..$", 'path="E"');
  await widget.run((it) => Object.assign(it, { puzzle: { ...it.puzzle, title: "Hall" } }).seek(1));
  expect(await widget.get("path")).toEqual(cells("a1 a2"));
  await widget.drag([0, 2]);
  expect(await widget.get("path")).toBeNull();
  await widget.set("path", cells("a1 a2"));
  await widget.press("Solve");
  await expect(widget.result).toContainText("Proven best");
  expect(await widget.get("path")).toBeNull();
});

test("an illegal path ends before its bad step, which is explained", async ({ widget }) => {
  await widget.open(DUNGEON_TEXT, 'mode="watch"');
  for (const [path, step, reason] of [
    [cells("a1 b1 b2"), 0, "Step 1: The 9 damage at b1 would kill"],
    [cells("b1"), -1, "Step 0: The 9 damage"],
    [[...cells("a1 a2"), [-1, 1]], 1, "Step 2: That is off the board."],
  ]) {
    await widget.set("path", path);
    await expect(widget.result).toContainText(`Not allowed ${reason}`);
    expect(await widget.get("step")).toBe(step);
  }
  await widget.run(
    (it) => Object.assign(it, { puzzle: { ...it.puzzle, stop: "dead-end" }, path: [[0, 0]] }).step,
  );
  await expect(widget.result).toContainText("must end at a dead end");
});

test("unreadable text is reported with its place", async ({ widget }) => {
  await widget.open("@.$", 'path="a1 up"');
  await expect(widget.status).toContainText('column 4: "up" is not a cell');
  expect(await widget.events("error")).toMatchObject([{ code: "syntax" }]);
});

test("a comparison finds the first real mistake, and its cost", async ({ widget }) => {
  await widget.open("....\n@..$\n....", 'mode="watch"');
  for (const [path, verdict] of [
    ["NE S E E", "That is 1 turn fewer. They part after step 1, at a2"],
    ["SE N E E", "That is 1 turn fewer. They part after step 1, at c2"],
    ["SE E", "misses 1 coin. The gold line goes on from c3 to b4."],
    ["3E W", "It ends at b4, after step 3."],
    ["SE E NE", "1 coin in 3 turns Proven best"],
  ]) {
    await widget.set("path", path);
    await widget.press("Compare with the best");
    await expect(widget.result).toContainText(verdict);
  }
});

test("a beginning from which no dead end can be reached is a proven mistake", async ({
  widget,
}) => {
  await widget.open("hp 5\nstop dead-end\n1 1 0/9", 'mode="watch" path="a1 a2"');
  await widget.press("Compare with the best");
  await expect(widget.result).toContainText("The gold line begins at a2 instead.");
});

test("a cancelled comparison claims no proof", async ({ widget }) => {
  await widget.open("", 'time-limit="600s"');
  await widget.set("puzzle", hardDungeon());
  await widget.set("path", cells("a1 a2"));
  await widget.press("Compare with the best", "Cancel");
  await expect(widget.result).toContainText("The best found is");
  await expect(widget.result).toContainText("Where this path goes wrong is not proven");
  await expect(widget.button("Search longer")).toBeVisible();
});

/** While `window.withholds`, a search that finds more than 3 turns seems to end without a proof. */
function withholdProofs() {
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
  window.withholds = true;
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      const data = get.call(this);
      const isLonger = data?.figures?.value > 3;
      if (window.withholds && isLonger) Object.assign(data.figures, { optimal: false, bound: 3 });
      return data;
    },
  });
}

test("a comparison blames no step without a proof, and can search longer", async ({
  widget,
  page,
}) => {
  await page.addInitScript(withholdProofs);
  await widget.open("....\n@..$\n....", 'mode="watch" path="NE S E E"');
  await widget.press("Compare with the best");
  await expect(widget.result).toContainText(
    "1 turn fewer. Where this path goes wrong is not proven.",
  );
  await page.evaluate(() => Object.assign(window, { withholds: false }) && undefined);
  await widget.press("Search longer");
  await expect(widget.result).toContainText("They part after step 1, at a2");
});

test("the dialog keeps a path that it cannot read, and replays one that it can", async ({
  widget,
  page,
}) => {
  await widget.open(DUNGEON_TEXT);
  await widget.press("More", "Show a path");
  const field = page.getByRole("textbox", { name: "Path" });
  await field.fill("E S");
  await widget.press("Show");
  await expect(page.getByRole("alert")).toContainText("need a first cell");
  await field.fill("a1 E S");
  await widget.press("Show");
  await expect(widget.result).toContainText("12 gold Given path");
  await expect(widget.board).toBeFocused();
});

test("a path that came before its element was attached, or its map had a start, is shown", async ({
  widget,
  page,
}) => {
  await widget.open("..$", 'path="a1 a2"');
  await widget.press("Start");
  await widget.drag([0, 0]);
  await expect.poll(() => widget.get("path")).toEqual(cells("a1 a2"));
  await page.evaluate(async () => {
    const element = Object.assign(document.createElement("gold-trail"), { textContent: "@.$" });
    element.setAttribute("path", "a1 a2 a3");
    await element.ready;
    document.querySelector("gold-trail").replaceWith(element);
  });
  await expect.poll(() => widget.get("path")).toEqual(cells("a1 a2 a3"));
});
