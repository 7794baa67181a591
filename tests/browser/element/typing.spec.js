// Typing works as in a spreadsheet, on any layout, and the focus is never dropped.

import { expect, hardDungeon, test } from "./host.js";

const ROOMS = "hp 9\n1/1 2/2\n7/4 0";
const rooms = async (widget) => (await widget.get("puzzle")).grid;
const room = async (widget, row, col) => (await rooms(widget))[row][col];

/** Presses a key as another layout reports it. */
const pressAs = (widget, key, code, held) =>
  widget.board.dispatchEvent("keydown", { key, code, bubbles: true, ...held });

test("Enter ends an entry and goes down, Backspace takes one key, and Escape all", async ({
  widget,
}) => {
  await widget.open(ROOMS);
  await widget.keys(..."12/3", "Enter", ..."45/67", "Backspace");
  expect((await rooms(widget)).map(([first]) => first)).toEqual([
    { g: 12, m: 3 },
    { g: 45, m: 6 },
  ]);
  await widget.keys("Backspace");
  expect(await room(widget, 1, 0)).toEqual({ g: 45, m: 4 });
  await widget.keys("Escape");
  expect(await room(widget, 1, 0)).toEqual({ g: 7, m: 4 });
  await widget.keys("Control+z");
  expect(await room(widget, 0, 0)).toEqual({ g: 1, m: 1 });
});

test("a click that typing follows only picks the room", async ({ widget, page }) => {
  await widget.open(ROOMS);
  await widget.drag([1, 0]);
  expect(await room(widget, 1, 0)).toEqual({ g: 5, m: 4 });
  await page.keyboard.type("/3");
  expect(await room(widget, 1, 0)).toEqual({ g: 7, m: 3 });
});

for (const tool of ["Freehand", "Select and pan"]) {
  test(`with ${tool}, typing after a solve and a click starts a new number`, async ({
    widget,
    page,
  }) => {
    await widget.open(ROOMS);
    await widget.press(tool);
    await widget.keys("8");
    await widget.press("Solve");
    await widget.drag([0, 0]);
    await page.keyboard.type("4");
    expect(await room(widget, 0, 0)).toEqual({ g: 4, m: 1 });
  });
}

test("with Select, the status line stays with the room that typing goes to", async ({
  widget,
  page,
}) => {
  await widget.open(ROOMS);
  await widget.press("Select and pan");
  await widget.drag([0, 1]);
  await widget.hover([1, 0]);
  await expect(widget.status).toContainText("a2");
  await page.keyboard.type("9");
  expect(await room(widget, 0, 1)).toEqual({ g: 9, m: 2 });
});

test("Space and a drag pan without painting, and Space alone paints", async ({ widget, page }) => {
  await widget.open(`@${".".repeat(29)}\n${`${".".repeat(30)}\n`.repeat(29)}`);
  await widget.press("Zoom in", "Zoom in");
  const before = await widget.rect([15, 15]);
  await widget.hover([15, 15]);
  await page.keyboard.down("Space");
  await widget.drag([15, 15], [13, 15]);
  await page.keyboard.up("Space");
  expect((await widget.rect([15, 15])).y).toBeLessThan(before.y - before.height);
  expect((await widget.rect([15, 15])).width).toBe(before.width);
  expect(await widget.events("change")).toEqual([]);
  await widget.keys("ArrowRight", "Space");
  expect((await widget.map())[0]).toMatch(/^@#\.+$/);
});

test("the cursor keeps its place while the focus is away", async ({ widget, page }) => {
  await widget.open(ROOMS);
  await widget.keys("ArrowDown", "ArrowRight", "Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("6");
  expect(await room(widget, 1, 1)).toEqual({ g: 6 });
});

test("Ctrl+Enter in a field takes its value and solves", async ({ widget }) => {
  await widget.open(ROOMS);
  const field = await widget.setting("Health");
  await field.fill("2");
  await field.press("Control+Enter");
  await expect(widget.result).toContainText(/^\s*1 gold\s+Proven best/);
});

test("a wheel over a focused field changes nothing, and a refusal quotes no huge number", async ({
  widget,
  page,
}) => {
  await widget.open(ROOMS);
  const field = await widget.setting("Rows");
  await field.click({ position: { x: 10, y: 10 } });
  await page.mouse.wheel(0, 120);
  await widget.frames();
  await expect(field).toHaveValue("2");
  await widget.enter("Health", -3);
  await expect(widget.status).toHaveText("Enter a whole number, 0 or more.");
  expect(await widget.events("change")).toEqual([]);
});

test("a refused letter gives way to the next thing that is pointed at", async ({ widget }) => {
  await widget.open("@.$");
  await widget.press("Monster");
  await widget.element.getByRole("textbox", { name: "Letter" }).fill("7");
  await expect(widget.status).toContainText("one letter");
  await widget.hover([0, 2]);
  await expect(widget.status).toContainText("a3: coin");
});

test("a double click on Solve leaves the search running, and Search longer keeps the focus", async ({
  widget,
}) => {
  await widget.open(JSON.stringify(hardDungeon()), 'time-limit="600s"');
  await widget.button("Solve").dblclick();
  await expect(widget.result).toContainText(/Searching.*No path has more/s);
  await widget.press("Cancel");
  await widget.button("Search longer").press("Enter");
  await expect(widget.button("Cancel")).toBeFocused();
});

test("a player's focus follows the solution and comes back, and steps work after Hint", async ({
  widget,
  page,
}) => {
  await widget.open("@...$", 'mode="play"');
  await widget.press("Hint");
  await page.keyboard.press("ArrowRight");
  expect(await widget.get("step")).toBe(1);
  await widget.button("Show the best path").press("Enter");
  await expect(widget.button("Keep playing")).toBeFocused();
  await widget.button("Yes, show it").press("Enter");
  await expect(widget.button("Back to my path")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(widget.board).toBeFocused();
});

test("Colemak's F and R finish and restart, and a Russian Shift+H hints", async ({ widget }) => {
  await widget.open("....\n.@.$\n....", 'mode="play"');
  await pressAs(widget, "s", "KeyD");
  await pressAs(widget, "r", "KeyS");
  expect(await widget.get("step")).toBe(0);
  await pressAs(widget, "Р", "KeyH", { shiftKey: true });
  await expect(widget.status).toContainText("Try");
  await pressAs(widget, "e", "KeyK");
  await pressAs(widget, "f", "KeyE");
  await expect
    .poll(() => widget.events("finish"))
    .toMatchObject([
      {
        path: [
          [1, 1],
          [0, 2],
        ],
      },
    ]);
});

test("Persian digits are digits, on the board and in a field", async ({ widget, page }) => {
  await widget.open(ROOMS);
  for (const key of "۱۹/۰") await pressAs(widget, key, "Digit1");
  expect(await room(widget, 0, 0)).toEqual({ g: 19 });
  await (await widget.setting("Health")).selectText();
  await page.keyboard.insertText("۴۲");
  await page.keyboard.press("Enter");
  expect((await widget.get("puzzle")).hp).toBe(42);
});

test("the host page hears only the keys that the widget does not use", async ({ widget, page }) => {
  await widget.open(
    ROOMS,
    "",
    "<script>heard = []; onkeydown = ({ key }) => void heard.push(key)</script>",
  );
  await widget.keys("ArrowRight", "Space", "PageDown", "n");
  await (await widget.setting("Health")).press("ArrowLeft");
  await widget.button("Solve").press("Space");
  await widget.button("More").press("Enter");
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => heard)).toEqual(["n"]);
});

test("a map with no coins says so", async ({ widget }) => {
  await widget.open("@..");
  await widget.press("Solve");
  await expect(widget.element.locator("[part=explanation]")).toHaveText("This map has no coins.");
});
