import { DUNGEON, DUNGEON_TEXT, expect, hardDungeon, ROGUE, test } from "./host.js";

const BLANK = "@....\n.....\n.....";

test("a rogue map is drawn, solved and replayed to its gold", async ({ widget }) => {
  await widget.open(BLANK);
  await widget.drag([0, 2], [1, 2]);
  await widget.press("Coin");
  await widget.drag([0, 4], [1, 4]);
  await widget.press("Monster");
  await widget.element.getByLabel("Letter").press("D");
  await widget.drag([2, 0]);
  expect(await widget.map()).toEqual(["@.#.$", "..#.$", "D...."]);
  await widget.press("Solve");
  await expect(widget.result).toContainText("2 coins in 5 turns Proven best");
  await expect
    .poll(async () => (await widget.events("step")).at(-1))
    .toMatchObject({ step: 5, gold: 2 });
});

test("a dungeon is drawn, solved and replayed to its gold", async ({ widget }) => {
  await widget.open(JSON.stringify({ kind: "dungeon", grid: [[{}, {}, {}, {}]], hp: 1 }));
  await widget.enter("Gold amount", 7);
  await widget.drag([0, 0], [0, 3]);
  await widget.press("Monster");
  await widget.element.getByRole("spinbutton", { name: "Damage" }).fill("4");
  await widget.drag([0, 1]);
  await expect(widget.board).toBeFocused();
  await widget.press("Wall");
  await widget.drag([0, 3]);
  await widget.enter("Health", 5);
  expect(await widget.get("puzzle")).toMatchObject({
    grid: [[{ g: 7 }, { g: 7, m: 4 }, { g: 7 }, null]],
    hp: 5,
  });
  await widget.press("Solve");
  await expect(widget.element.locator("[part=hud]")).toContainText(/Gold21\s+Health1/);
});

for (const [tool, map] of [
  ["Freehand", ["@.#..", "...#.", "#####"]],
  ["Line", ["@.#..", ".#...", "#...."]],
  ["Rectangle", ["@##..", "###..", "###.."]],
  ["Fill", ["@####", "#####", "#####"]],
]) {
  test(`a fast ${tool} drag leaves no gaps and is one change`, async ({ widget }) => {
    await widget.open(BLANK);
    await widget.press(tool);
    await widget.drag([2, 0], [2, 4], [0, 2]);
    expect(await widget.events("change")).toEqual([{ puzzle: { kind: "rogue", map } }]);
    await widget.press("Undo");
    expect(await widget.map()).toEqual(BLANK.split("\n"));
    await expect(widget.button("Undo")).toBeDisabled();
    await widget.press("Redo");
    expect(await widget.map()).toEqual(map);
  });
}

test("the start is dragged, and the right button erases", async ({ widget, page }) => {
  await widget.open("@#$.\n....");
  await widget.drag([0, 0], [0, 1], [0, 2], [1, 3]);
  const { x, y } = await widget.point([0, 1]);
  await page.mouse.click(x, y, { button: "right" });
  expect(await widget.map()).toEqual(["..$.", "...@"]);
});

test("a pen draws", async ({ widget, page }) => {
  await widget.open(BLANK);
  const session = await page.context().newCDPSession(page);
  for (const [type, col] of [
    ["mousePressed", 0],
    ["mouseMoved", 3],
    ["mouseReleased", 3],
  ]) {
    const pen = {
      pointerType: "pen",
      button: "left",
      buttons: type === "mouseReleased" ? 0 : 1,
      clickCount: 1,
    };
    await session.send("Input.dispatchMouseEvent", {
      type,
      ...pen,
      ...(await widget.point([1, col])),
    });
  }
  expect((await widget.map())[1]).toBe("####.");
});

test("the keyboard draws, shapes, erases and undoes", async ({ widget }) => {
  await widget.open(BLANK);
  await widget.keys("ArrowRight", "Enter", "g", "ArrowRight", "Shift+ArrowRight");
  await widget.keys("w", "l", "ArrowDown", "ArrowDown", "Enter", "Home", "Enter", "Delete");
  expect(await widget.map()).toEqual(["@#$$.", ".....", ".###."]);
  await widget.keys("r", "Enter", "ArrowUp", "End", "Escape", "Control+z");
  expect(await widget.map()).toEqual(["@#$$.", ".....", "####."]);
  await widget.keys("Control+y", "Control+Enter");
  await expect(widget.result).toContainText("2 coins in 3 turns");
});

test("a room's gold and damage are typed, as one step", async ({ widget }) => {
  await widget.open(DUNGEON_TEXT);
  await widget.keys("ArrowRight", "1", "2", "/", "3", "4");
  expect((await widget.get("puzzle")).grid[0][1]).toEqual({ g: 12, m: 34 });
  await widget.press("Undo");
  expect(await widget.get("puzzle")).toMatchObject(DUNGEON);
  await widget.press("Select and pan");
  await widget.drag([1, 0]);
  await widget.enter("Damage", 2);
  expect((await widget.get("puzzle")).grid[1][0]).toEqual({ g: 9, m: 2 });
});

test("resizing from any side keeps the contents, and can be undone", async ({ widget }) => {
  await widget.open("@#\n$.");
  await widget.element.getByLabel("More").click();
  await widget.press("Grow: Top", "Grow: Left", "Grow: Right", "Grow: Bottom");
  expect(await widget.map()).toEqual(["....", ".@#.", ".$..", "...."]);
  await widget.press("Trim: Left", "Trim: Bottom", "Clear the board");
  expect(await widget.map()).toEqual(["...", "@..", "..."]);
  await widget.press("Undo");
  await expect(widget.button("Clear the board")).toBeHidden();
  await widget.enter("Columns", 2);
  await widget.enter("Rows", 5000);
  await expect(widget.status).toHaveText("Enter a whole number from 1 to 2048.");
  expect(await widget.map()).toEqual(["..", "@#", "$."]);
});

test("setting the puzzle is one step, across kinds, and a bad one changes nothing", async ({
  widget,
}) => {
  await widget.open(BLANK);
  await widget.set("puzzle", DUNGEON);
  await expect(widget.set("puzzle", { kind: "rogue", map: ["@?"] })).rejects.toThrow("[0, 1]");
  await (await widget.setting("Path ends")).selectOption("dead-end");
  expect((await widget.get("puzzle")).stop).toBe("dead-end");
  await widget.press("Undo", "Undo");
  expect(await widget.map()).toEqual(BLANK.split("\n"));
  expect(await widget.events("change")).toHaveLength(4);
});

test("an edit clears the path, and cancels a running search", async ({ widget }) => {
  await widget.open(ROGUE, 'time-limit="600s"');
  await widget.run((element) => element.solve());
  await widget.drag([3, 0]);
  expect([await widget.get("solution"), await widget.get("step")]).toEqual([null, -1]);
  await widget.set("puzzle", hardDungeon());
  const outcome = widget.run((element) => element.solve().catch((error) => error.code));
  await expect(widget.result).toContainText("No path has more than");
  await widget.press("Wall");
  await widget.drag([40, 40]);
  expect(await outcome).toBe("cancelled");
  await expect(widget.result).toContainText("No path yet");
  expect(await widget.events("error")).toEqual([]);
});

test("an unfinished map says what it lacks", async ({ widget }) => {
  await widget.open(BLANK);
  await widget.press("Erase");
  await widget.drag([0, 0]);
  await expect(widget.result).toContainText("The map has no start.");
  expect(await widget.run((element) => element.solve().catch((error) => error.code))).toBe("draft");
  await widget.set("puzzle", { kind: "rogue", map: ["@.@g"] });
  await expect(widget.result).toContainText("second start at a3");
  await widget.press("Start");
  await widget.drag([0, 2]);
  await expect(widget.result).toContainText("beside the monster at a4");
});

test("live mode solves after each stroke, and the board stays put", async ({ widget }) => {
  await widget.open(BLANK, 'style="width: 400px; height: 680px"');
  await (await widget.setting("Live")).check();
  await widget.press("Coin");
  const before = await widget.rect([2, 4]);
  await widget.drag([0, 2]);
  await expect(widget.result).toContainText("1 coin in 2 turns");
  await widget.drag([0, 4]);
  await expect(widget.result).toContainText("2 coins in 4 turns");
  expect(await widget.rect([2, 4])).toEqual(before);
});

test("buttons and Ctrl+wheel zoom, a drag pans, and drawing still lands", async ({
  widget,
  page,
}) => {
  await widget.open(`@${".".repeat(29)}\n${`${".".repeat(30)}\n`.repeat(29)}`);
  const fitted = await widget.rect([15, 15]);
  await widget.press("Zoom in");
  const zoomed = await widget.rect([15, 15]);
  expect(zoomed.width).toBeGreaterThan(fitted.width * 1.4);
  await widget.hover([15, 15]);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await widget.rect([15, 15])).width).toBeGreaterThan(zoomed.width);
  await widget.press("Select and pan");
  const target = await widget.point([12, 15]);
  await widget.drag([15, 15], [12, 15]);
  expect((await widget.point([15, 15])).y).toBeCloseTo(target.y, -0.5);
  await widget.press("Wall");
  await widget.drag([16, 14]);
  expect((await widget.map())[16].indexOf("#")).toBe(14);
  await widget.press("Fit to view");
  expect(await widget.rect([15, 15])).toEqual(fitted);
});

test("the largest map is drawn on and solved", async ({ widget }) => {
  await widget.open(BLANK);
  await widget.run((element) => {
    const map = Array(2048).fill(".".repeat(2048));
    element.puzzle = {
      kind: "rogue",
      map: map.with(0, "@".padEnd(2048, ".")).with(2047, "$".padStart(2048, ".")),
    };
  });
  await widget.drag([1000, 1200], [1000, 1900]);
  expect(
    await widget.run((element) => element.puzzle.map.some((row) => row.includes("#".repeat(650)))),
  ).toBe(true);
  expect(await widget.run(async (element) => (await element.solve()).path.length)).toBe(2048);
});

test("giving up a shape is a change, since a host may have saved its preview", async ({
  widget,
  page,
}) => {
  await widget.open(BLANK);
  await widget.press("Line");
  await widget.hover([2, 0]);
  await page.mouse.down();
  await widget.hover([2, 4]);
  expect((await widget.map())[2]).toBe("#####");
  await widget.keys("Escape");
  await page.mouse.up();
  expect(await widget.events("change")).toEqual([
    { puzzle: { kind: "rogue", map: BLANK.split("\n") } },
  ]);
  await expect(widget.button("Undo")).toBeHidden();
});

test("a change event that is kept still holds the puzzle of its time", async ({ widget }) => {
  await widget.open(BLANK);
  const maps = await widget.run((element) => {
    const kept = [];
    element.addEventListener("goldtrail-change", ({ detail }) => kept.push(detail));
    for (const row of ["@$", "@.$"]) element.puzzle = { kind: "rogue", map: [row] };
    return kept.map(({ puzzle }) => puzzle.map);
  });
  expect(maps).toEqual([["@$"], ["@.$"]]);
});
