import { readFileSync } from "node:fs";
import { DUNGEON, DUNGEON_TEXT, expect, hardDungeon, ROGUE, test } from "./host.js";

const PLAY = 'mode="play"';
const STORED = `${PLAY} storage-key="column"`;
const samples = JSON.parse(
  readFileSync(new URL("../../data/attempts-v1.json", import.meta.url), "utf8"),
);

async function finish(widget) {
  await expect.poll(async () => (await widget.events("finish")).length).toBeGreaterThan(0);
  return (await widget.events("finish")).at(-1);
}

test("any optimal route wins, by click or by drag", async ({ widget }) => {
  await widget.open(DUNGEON_TEXT, PLAY);
  for (const cell of [
    [0, 0],
    [0, 1],
    [1, 1],
  ])
    await widget.drag(cell);
  expect(await finish(widget)).toEqual({
    path: [
      [0, 0],
      [0, 1],
      [1, 1],
    ],
    gold: 12,
    score: 12,
    optimum: 12,
    proven: true,
    won: true,
    hints: 0,
    revealed: false,
  });
  await widget.press("Restart");
  await widget.drag([1, 1], [0, 1], [1, 1], [0, 1], [0, 0]);
  await expect(widget.result).toContainText("Perfect! 12 gold");
  expect((await finish(widget)).path).toEqual([
    [1, 1],
    [0, 1],
    [0, 0],
  ]);
  expect(await widget.get("solution")).toBeNull();
});

test("an illegal move is refused with its reason", async ({ widget }) => {
  await widget.open("@....\n#..g$", PLAY);
  for (const [keys, reason] of [
    [["ArrowUp"], "That is off the board."],
    [["ArrowDown"], "There is a wall at b1."],
    [["ArrowRight", "d", "ArrowRight"], "This wakes the monster at b4."],
    [["c"], "The monster at b4 is in the way."],
  ]) {
    await widget.keys(...keys);
    await expect(widget.status).toHaveText(reason);
    await expect(widget.spoken).toHaveText(reason);
  }
  expect(await widget.get("step")).toBe(2);
  await widget.set("puzzle", DUNGEON);
  await widget.drag([1, 0]);
  await expect(widget.status).toHaveText("The 9 damage at b1 would kill a hero with 5 health.");
});

test("a longer walk is compared with the optimum, and shared without spoilers", async ({
  widget,
  context,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await widget.open("@..$\n....", PLAY);
  await widget.keys("s", "Numpad9", "ArrowLeft", "Backspace", "d", "d");
  expect(await finish(widget)).toMatchObject({ gold: 1, score: 4, optimum: 3, won: false });
  await expect(widget.result).toContainText("The best is 1 coin in 3 turns.");
  await widget.press("Copy result");
  await expect(widget.status).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(
    /^Goldtrail Rogue · \d+ × \d+\n■■■■■■■□□□ 75%\n1 try. 0 hints used.\nhttp\S+\/$/,
  );
});

test("a player may stop anywhere, or only at a dead end", async ({ widget }) => {
  await widget.open(DUNGEON_TEXT, PLAY);
  await widget.keys("Enter", "f");
  expect(await finish(widget)).toMatchObject({ score: 5, optimum: 12, won: false });
  await widget.set("puzzle", { ...DUNGEON, stop: "dead-end" });
  await widget.keys("Enter", "f");
  await expect(widget.status).toContainText("must end at a dead end");
  await widget.keys("Shift+H");
  await expect(widget.status).toContainText("No dead end can be reached");
  await widget.keys("ArrowRight", "ArrowDown");
  await expect(widget.status).toContainText("You cannot go on");
  expect(await widget.events("finish")).toHaveLength(1);
});

test("hints continue from where the player stands, and say when the best is lost", async ({
  widget,
}) => {
  await widget.open(".@.$", PLAY);
  await widget.press("Hint");
  await expect(widget.status).toHaveText("Try a3.");
  await widget.press("Hint");
  await expect(widget.status).toHaveText("Try a3.");
  await widget.keys("ArrowLeft", "Shift+H");
  await expect(widget.status).toHaveText("The best result is out of reach from here. Try a2.");
  await widget.press("Undo");
  await widget.keys("ArrowRight", "ArrowRight");
  expect(await finish(widget)).toMatchObject({ won: true, hints: 2 });
});

test("the solution can be watched and left, unless no-reveal is set", async ({ widget }) => {
  await widget.open(ROGUE, PLAY);
  await widget.keys("ArrowDown");
  await widget.press("Show the best path", "Yes, show it");
  await expect.poll(() => widget.get("step")).toBe(7);
  await widget.press("Back to my path");
  expect(await widget.get("step")).toBe(1);
  await widget.keys("f");
  expect(await finish(widget)).toMatchObject({ gold: 0, won: false, revealed: true });

  await widget.open(ROGUE, `${PLAY} no-reveal`);
  await expect(widget.button("Show the best path")).toBeHidden();
  await widget.keys("Control+Enter", "k", "]");
  expect(await widget.run(async (element) => (await element.solve()).gold)).toBe(1);
  expect([await widget.get("solution"), await widget.get("step")]).toEqual([null, 0]);
});

test("cancel ends a hidden search too", async ({ widget }) => {
  await widget.open(JSON.stringify(hardDungeon()), `${PLAY} no-reveal time-limit="600s"`);
  const optimal = await widget.run(async (element) => {
    const outcome = element.solve();
    element.cancel();
    return (await outcome).optimal;
  });
  expect(optimal).toBe(false);
});

test("switching to play hides the solution, and editing brings it back", async ({ widget }) => {
  await widget.open(ROGUE);
  await widget.run((element) => element.solve());
  await widget.set("mode", "play");
  expect(await widget.get("solution")).toBeNull();
  await widget.drag([1, 1]);
  await widget.set("mode", "edit");
  expect([(await widget.get("solution")).gold, await widget.map()]).toEqual([1, ROGUE.split("\n")]);
});

test("an attempt survives a reload, for its own puzzle only", async ({ widget, page }) => {
  await widget.open("@..$", STORED);
  await widget.keys("ArrowRight", "Shift+H");
  await expect(widget.status).toHaveText("Try a3.");
  await widget.open("@...$", STORED);
  expect(await widget.get("step")).toBe(0);
  await widget.open("@..$", STORED);
  await widget.keys("ArrowRight", "ArrowRight");
  expect(await finish(widget)).toMatchObject({ score: 3, hints: 1 });
  await page.reload();
  await expect(widget.result).toContainText("Perfect!");
  expect(await widget.events("finish")).toEqual([]);
});

for (const { puzzle, key, value, shows } of samples) {
  test(`a frozen ${puzzle.kind} attempt still opens`, async ({ widget, page }) => {
    await page.addInitScript((entry) => localStorage.setItem(...entry), [key, value]);
    await widget.open(JSON.stringify(puzzle), STORED);
    // A perfect finish does not repeat its score as the best.
    await expect(widget.element).toContainText(shows.replace(/^The best is .*?\. /, ""));
    expect(await widget.get("step")).toBe(JSON.parse(value).path.length - 1);
  });
}

for (const value of ["{broken", '{"version":2,"moves":"ee"}']) {
  test(`the unreadable attempt ${value} is kept, and the player told`, async ({ widget, page }) => {
    const [{ puzzle, key }] = samples;
    await page.addInitScript((entry) => localStorage.setItem(...entry), [key, value]);
    await widget.open(JSON.stringify(puzzle), STORED);
    await widget.keys("ArrowDown");
    await expect(widget.status).toContainText("cannot be saved");
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(value);
  });
}

test("the daily puzzle follows the UTC date and its difficulty, and hints alone win it", async ({
  widget,
  page,
}) => {
  await page.clock.setFixedTime("2031-03-04T23:59:00Z");
  await widget.open("", `${PLAY} daily="dungeon" difficulty="easy"`);
  const expected = () =>
    Goldtrail.daily({ kind: "dungeon", difficulty: "easy", date: "2031-03-04" });
  expect(await widget.get("puzzle")).toEqual(await page.evaluate(expected));
  while (await widget.button("Hint").isVisible()) {
    await widget.press("Hint");
    await expect(widget.status).toHaveText(/^Try|^Finish/);
    const [, row, col] = (await widget.status.textContent()).match(/Try (.)(\d+)/) ?? [];
    await (row ? widget.drag([row.charCodeAt(0) - 97, col - 1]) : widget.press("Finish"));
  }
  expect(await finish(widget)).toMatchObject({ won: true, proven: true });
});

/** Makes every worker's answer look as if the time limit had come before a proof. */
function withholdProofs() {
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      const data = get.call(this);
      if (data?.figures) Object.assign(data.figures, { optimal: false, bound: 1000 });
      if (data?.error?.code === "impossible") data.error.code = "unproven";
      return data;
    },
  });
}

test("a hint says to stop or to turn back only with a proof", async ({ widget, page }) => {
  await page.addInitScript(withholdProofs);
  for (const puzzle of [
    { ...DUNGEON, stop: "dead-end" },
    { ...DUNGEON, grid: [[{ g: 5 }, { m: 1 }]] },
  ]) {
    await widget.open(JSON.stringify(puzzle), PLAY);
    await widget.drag([0, 0]);
    await widget.press("Hint");
    await expect(widget.status).toContainText("there may be one");
  }
});

/** Counts the runs that are asked of workers. */
function countRuns() {
  window.runs = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request, ...rest) {
    if (request.type === "run") window.runs++;
    postMessage.call(this, request, ...rest);
  };
}

test("a hidden search goes on after a cancel or an unproven result", async ({ widget, page }) => {
  await page.addInitScript(withholdProofs);
  await page.addInitScript(countRuns);
  await widget.open(DUNGEON_TEXT, `${PLAY} no-reveal`);
  await widget.run((element) => Promise.all([element.solve(), element.cancel()]));
  await widget.press("Hint");
  await expect(widget.status).toContainText("Try");
  expect(await page.evaluate(() => runs)).toBe(2);
  await widget.run((element) => element.solve());
  expect(await page.evaluate(() => runs)).toBe(3);
});

test("a hidden search of a draft fails like any other", async ({ widget }) => {
  await widget.open("..$", `${PLAY} no-reveal`);
  expect(await widget.run((element) => element.solve().catch(({ code }) => code))).toBe("draft");
  expect(await widget.events("error")).toMatchObject([{ code: "draft" }]);
});

test("a finish that a reload interrupts fires after it, once", async ({ widget, page }) => {
  await widget.open("@$", `${STORED} par="hide"`);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
    window.setInterval = () => 0;
  });
  await widget.keys("ArrowRight");
  expect(await widget.events("finish")).toEqual([]);
  await page.reload();
  expect(await finish(widget)).toMatchObject({ won: true });
  await page.reload();
  await expect(widget.result).toContainText("Perfect!");
  expect(await widget.events("finish")).toEqual([]);
});

test("a stale tab keeps another's finish, hints and look at the solution", async ({
  widget,
  page,
}) => {
  const stored = () => page.evaluate(() => JSON.parse(Object.values(localStorage)[0]));
  await widget.open("@..$", STORED);
  await widget.keys("ArrowRight");
  const path = [0, 1, 2, 3].map((col) => [0, col]);
  const theirs = { version: 1, path, hints: 2, finished: true, revealed: true };
  await page.evaluate(
    (value) => localStorage.setItem(localStorage.key(0), value),
    JSON.stringify(theirs),
  );
  await widget.keys("ArrowLeft", "ArrowRight");
  expect(await stored()).toMatchObject(theirs);
  await widget.keys("ArrowRight", "ArrowRight");
  expect(await finish(widget)).toMatchObject({ score: 5, hints: 2, revealed: true });
  await widget.press("Restart");
  expect(await stored()).toMatchObject(theirs);
});
