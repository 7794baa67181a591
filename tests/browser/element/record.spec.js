// A player can take back whatever destroys, and a finished result stays as it was earned.

import { fillStorage } from "../library.js";
import { DUNGEON, expect, test, Widget } from "./host.js";

const STORED = 'mode="play" storage-key="column"';
const right = (times) => Array(times).fill("ArrowRight");

async function secondTab(widget) {
  const other = new Widget(await widget.page.context().newPage());
  await other.page.goto(widget.url);
  await other.run((element) => element.ready);
  return other;
}

test("Restart can be undone, after a reload too, and steps can be redone", async ({
  widget,
  page,
}) => {
  await widget.open("@...$", STORED);
  await widget.keys(...right(3), "Backspace", "Control+z", "Control+y");
  expect(await widget.get("step")).toBe(2);
  await widget.press("Redo", "Restart", "Undo", "Redo");
  expect(await widget.get("step")).toBe(0);
  await page.reload();
  await widget.press("Undo");
  expect(await widget.get("step")).toBe(3);
});

test("a finish comes back whole after a restart, and fires only once", async ({ widget }) => {
  await widget.open("@.$", 'mode="play"');
  await widget.keys(...right(2));
  await expect(widget.result).toContainText("Perfect!");
  await widget.keys("r", "Shift+H");
  await expect(widget.status).toContainText("Try");
  await widget.press("Undo");
  await expect(widget.result).toContainText(/Perfect!.*0 hints used/s);
  expect(await widget.events("finish")).toHaveLength(1);
});

test("the solution is shown only when that is confirmed", async ({ widget }) => {
  await widget.open("@..$", STORED);
  await widget.button("Show the best path").dblclick();
  await expect(widget.result).toContainText("Show the best path?");
  await widget.press("Keep playing");
  await expect(widget.board).toBeFocused();
  await widget.keys(...right(3));
  await expect(widget.result).toContainText("Perfect!");
  await expect(widget.result).not.toContainText("Solution seen");
});

test("Finish asks before any move, and a double click cannot reach it", async ({ widget }) => {
  await widget.open("@..$", STORED);
  await widget.press("Finish");
  await expect(widget.result).toContainText("Finish without moving?");
  await widget.keys("ArrowRight");
  await widget.press("Show the best path", "Yes, show it");
  await expect(widget.result).toContainText("Proven best");
  await widget.button("Back to my path").dblclick();
  await widget.frames();
  await expect(widget.button("Hint")).toBeVisible();
  expect(await widget.events("finish")).toEqual([]);
});

test("a dungeon that cannot be entered is won by staying outside", async ({ widget }) => {
  await widget.open("hp 1\n5/3", 'mode="play"');
  await widget.press("Finish", "Yes, finish");
  await expect(widget.result).toContainText("Perfect!");
});

test("a look at the solution after a win leaves the win clean", async ({ widget, page }) => {
  await widget.open("@.$", STORED);
  await widget.keys(...right(2));
  await expect(widget.result).toContainText("Perfect!");
  await widget.press("Show the best path");
  await expect(widget.result).toContainText("Proven best");
  await page.reload();
  for (const tab of [widget, await secondTab(widget)]) {
    await expect(tab.result).toContainText("Perfect!");
    await expect(tab.result).not.toContainText("Solution seen");
  }
});

test("a solution seen in another mode is owned up to, with no storage", async ({ widget }) => {
  await widget.open("@.$");
  await widget.run((element) => element.solve());
  await widget.set("mode", "play");
  await widget.keys(...right(2));
  await expect(widget.result).toContainText(/Perfect!.*Solution seen/s);
});

test("a hint keeps its marker through a reload, and counts once", async ({ widget, page }) => {
  await widget.open("@...$", STORED);
  const ring = async () => {
    await widget.frames();
    return widget.run((element) => element.shadowRoot.querySelectorAll("canvas")[1].toDataURL());
  };
  const bare = await ring();
  await widget.press("Hint");
  await expect(widget.status).toContainText("Try a2");
  await page.reload();
  await expect.poll(ring).not.toBe(bare);
  await widget.press("Hint");
  await expect(widget.status).toContainText("Try a2");
  await widget.keys(...right(4));
  await expect(widget.result).toContainText("1 hint used");
});

test("a poor finish in one tab does not replace a win in another", async ({ widget }) => {
  await widget.open("@..$", STORED);
  const other = await secondTab(widget);
  await widget.keys(...right(3));
  await expect(widget.result).toContainText("Perfect!");
  await other.keys("ArrowRight", "f");
  await expect(other.result).toContainText(/Finished.*Your best so far: 1 coin in 3 turns/s);
  for (const tab of [widget, other]) {
    await tab.page.reload();
    await expect(tab.result).toContainText(/^\s*Perfect!\s+1 coin in 3 turns/);
  }
});

test("a poor finish in one tab does not stop another from saving", async ({ widget }) => {
  await widget.open("@....$", STORED);
  const other = await secondTab(widget);
  await widget.keys("ArrowRight", "f");
  await expect(widget.result).toContainText("Finished");
  await other.keys(...right(3));
  await other.page.reload();
  for (const tab of [other, await secondTab(widget)]) {
    await expect(tab.status).toContainText("Turn 3");
  }
  await other.press("Show it");
  await expect(other.result).toContainText("Finished");
});

test("full storage is told for as long as it lasts", async ({ widget, page }) => {
  await widget.open("@....$", STORED);
  await page.evaluate(fillStorage);
  await widget.keys(...right(2));
  await expect(widget.status).toContainText(/Turn 2.*cannot be saved/);
  await page.evaluate(() => localStorage.clear());
  await widget.keys("ArrowRight");
  await expect(widget.status).toHaveText("Turn 3, a4: 0 coins.");
});

test("beating an unproven best says so", async ({ widget, page }) => {
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", {
      get() {
        const data = get.call(this);
        if (data?.figures) Object.assign(data.figures, { gold: 8, value: 8, optimal: false });
        return data;
      },
    });
  });
  await widget.open(JSON.stringify(DUNGEON), 'mode="play"');
  await widget.drag([0, 0], [0, 1], [1, 1]);
  await expect(widget.result).toContainText("Better than the best path found!");
});

test("Enter on the hero's own cell says where the hero is", async ({ widget }) => {
  await widget.open("@.$", 'mode="play"');
  await widget.keys("Enter");
  await expect(widget.status).toContainText("You are at a1 already");
});
