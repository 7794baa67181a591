import AxeBuilder from "@axe-core/playwright";
import { parse } from "goldtrail";
import { clipboard, paste } from "../page.js";
import { DUNGEON, DUNGEON_TEXT, expect, test } from "./host.js";

const MAP = ["@.....", ".#$...", ".g#..$", "......"];

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function open(widget, text = MAP.join("\n")) {
  await widget.open(text);
  await widget.press("More", "Edit regions");
  await expect(widget.status).toContainText("Drag to select");
}

/** Opens the map with its block of walls, b2 to c3, selected. */
async function openSelected(widget) {
  await open(widget);
  await widget.drag([1, 1], [2, 2]);
}

const outline = (widget) => widget.element.locator(".outline");

test("selecting edits nothing, and the outline follows its cells", async ({ widget }) => {
  await open(widget);
  await widget.run((element) => element.solve().then(() => element.pause()));
  await widget.drag([2, 2], [1, 1]);
  await expect(widget.status).toHaveText("Selected b2 to c3, 2 by 2.");
  await widget.press("Zoom in");
  const { x, y, width } = await widget.rect([1, 1]);
  expect(await outline(widget).boundingBox()).toEqual({
    x,
    y,
    width: 2 * width,
    height: 2 * width,
  });
  expect(await widget.events("change")).toEqual([]);
  expect(await widget.get("solution")).not.toBeNull();
  await widget.set("mode", "watch");
  await expect(outline(widget)).toBeHidden();
});

test("a drag moves the selection in one step, and Escape gives it up", async ({ widget, page }) => {
  await openSelected(widget);
  await widget.hover([1, 1]);
  await page.mouse.down();
  await widget.hover([0, 4]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await widget.events("change")).toEqual([]);
  await widget.drag([1, 1], [1, 4], [3, 3]);
  expect(await widget.map()).toEqual(["@.....", "......", "...#$$", "...g#."]);
  await widget.press("Undo");
  expect(await widget.map()).toEqual(MAP);
});

test("what a selection passes over comes back, and the start is never covered", async ({
  widget,
}) => {
  await openSelected(widget);
  await widget.keys("Control+ArrowUp", "Control+ArrowLeft");
  await expect(widget.status).toHaveText("Moved to a1 to b2. The start at a1 was kept.");
  await widget.keys("Control+ArrowLeft");
  await expect(widget.status).toContainText("at the board's edge");
  await widget.keys("Control+ArrowDown", ...Array(4).fill("Control+ArrowRight"));
  await widget.keys(...Array(3).fill("Control+ArrowLeft"));
  expect(await widget.map()).toEqual(MAP);
});

const ACTIONS = [
  ["Delete", "Delete", "@...../....../.....$/......"],
  ["Cut", "Control+x", "@...../....../.....$/......"],
  ["Fill with the brush", "Enter", "@...../.##.../.##..$/......"],
  ["Flip left to right", "x", "@...../.$#.../.#g..$/......"],
  ["Flip top to bottom", "y", "@...../.g#.../.#$..$/......"],
  ["Rotate right", "t", "@...../.g#.../.#$..$/......"],
  ["Rotate left", "Shift+T", "@...../.$#.../.#g..$/......"],
];
const MENU_ACTIONS = [
  ["Move down", "Control+ArrowDown", "@...../....../.#$..$/.g#..."],
  ["Insert above", "i", "@...../....../....../.#$.../.g#..$/......"],
  ["Insert left", "Shift+I", "@......./...#$.../...g#..$/........"],
  ["Delete rows", "d", "@...../......"],
  ["Delete columns", "Shift+D", "@.../..../...$/...."],
];

for (const way of ["button", "key"]) {
  test(`each action by ${way} is one undo step`, async ({ widget, page }) => {
    await open(widget);
    for (const action of [...ACTIONS, ...MENU_ACTIONS]) {
      const [name, key, expected] = action;
      if (way === "key") {
        await widget.keys("PageUp", "Home", "ArrowDown", "ArrowRight");
        await widget.keys("Shift+ArrowDown", "Shift+ArrowRight", key);
      } else {
        await widget.drag([0, 0]);
        await widget.drag([1, 1], [2, 2]);
        if (MENU_ACTIONS.includes(action)) await widget.press("Move, insert or delete");
        await widget.press(name);
        await page.keyboard.press("Escape");
      }
      expect((await widget.map()).join("/"), name).toBe(expected);
      await widget.keys("Control+z");
      expect(await widget.map(), name).toEqual(MAP);
    }
  });
}

test("with nothing selected the whole board turns and shifts, and keeps its rules", async ({
  widget,
}) => {
  const [[a1, a2], [b1, b2]] = DUNGEON.grid;
  const rules = { ...DUNGEON, stop: "dead-end" };
  await open(
    widget,
    JSON.stringify({
      ...rules,
      grid: [
        [a1, a2, null],
        [b1, b2, {}],
      ],
    }),
  );
  await widget.press("Rotate right");
  await expect(widget.status).toContainText("The board is now 3 by 2.");
  await widget.keys("Control+ArrowDown", "Delete");
  await expect(widget.status).toHaveText("Select some cells first.");
  expect(await widget.get("puzzle")).toEqual({
    ...rules,
    grid: [
      [{}, null],
      [b1, a1],
      [b2, a2],
    ],
  });
});

test("rooms are copied as a sheet that parse reads, and a sheet is pasted", async ({
  widget,
  page,
}) => {
  await open(widget, DUNGEON_TEXT);
  await widget.keys("Control+a", "Control+c");
  // Bare, 3/2 would be a date in a spreadsheet.
  await expect.poll(() => clipboard(page)).toBe('5\t="3/2"\n="9/9"\t4\nhp 5');
  expect(parse(await clipboard(page)).puzzle).toMatchObject(DUNGEON);
  await widget.drag([1, 1]);
  await paste(page, "7\tx\r\n");
  await expect(widget.status).toHaveText("Pasted into b2 to b3. The board is now 2 by 3.");
  expect((await widget.get("puzzle")).grid[1]).toEqual([{ g: 9, m: 9 }, { g: 7 }, null]);
});

test("a paste says what it left out or guessed, or why it was refused", async ({
  widget,
  page,
}) => {
  await open(widget);
  await widget.drag([3, 4]);
  for (const [text, message] of [
    ["#".repeat(2048), /^Nothing was changed\..*limit of 2048/],
    ["1\t2", /^Nothing was changed\..*"1"/],
  ]) {
    await paste(page, text);
    await expect(widget.status).toHaveText(message);
  }
  expect(await widget.events("change")).toEqual([]);
  await paste(page, "@$");
  await expect(widget.status).toContainText("The start pasted at d5 was left out");
  expect(await widget.map()).toEqual(MAP.with(3, ".....$"));
  await paste(page, "..\n$");
  await expect(widget.status).toContainText("Short rows were filled with wall");
});

test("the start can be cut and pasted, even where the clipboard is blocked", async ({
  widget,
  page,
}) => {
  await open(widget);
  await page.evaluate(() => void Object.defineProperty(navigator, "clipboard", {}));
  await widget.drag([0, 0]);
  await widget.press("Paste");
  await expect(widget.status).toContainText("cannot be read");
  await widget.press("Cut");
  await expect(widget.status).toContainText("Copying is blocked");
  await expect(widget.result).toContainText("Unfinished map");
  await widget.drag([3, 5]);
  await widget.press("Paste");
  await expect.poll(() => widget.map()).toEqual(MAP.with(0, "......").with(3, ".....@"));
});

test("strings given before the tool loads replace its own, and Done goes back to drawing", async ({
  widget,
}) => {
  await widget.open(MAP.join("\n"));
  await widget.set("strings", { regionDone: "Fertig" });
  await widget.press("More", "Edit regions", "Fertig");
  expect((await widget.get("strings")).regionCut).toBe("Cut");
  await expect(widget.board).toBeFocused();
  await widget.drag([3, 0], [3, 1]);
  expect((await widget.map())[3]).toBe("##....");
});

test("the tool passes axe, and lists its keys", async ({ widget, page }) => {
  await openSelected(widget);
  await widget.press("Move, insert or delete");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await widget.keys("Escape", "?");
  await expect(widget.element.getByRole("dialog")).toContainText("Cut, copy, paste");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a finger selects and moves, and a pinch does neither", async ({ widget }) => {
    await open(widget);
    await widget.swipe([1, 1], [2, 2]);
    const { x, y } = await widget.point([1, 2]);
    await widget.touch(
      [20, 24, 28].map((gap) => [
        { x: x - gap, y },
        { x: x + gap, y },
      ]),
    );
    await widget.press("Fit to view");
    expect(await widget.map()).toEqual(MAP);
    await widget.swipe([2, 2], [3, 1]);
    expect(await widget.map()).toEqual(["@.....", "......", "#$...$", "g#...."]);
  });
});
