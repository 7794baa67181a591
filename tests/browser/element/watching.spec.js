import { DUNGEON_TEXT, expect, hardDungeon, ROGUE, test } from "./host.js";

const corridor = (length) => `@${".".repeat(length - 1)}$`;

async function solveAndPause(widget) {
  return widget.run(async (element) => {
    const solution = await element.solve();
    element.pause();
    return solution;
  });
}

test("solve gives the solution, fires it, and replays every cell", async ({ widget, page }) => {
  await page.clock.install();
  await widget.open(ROGUE, 'mode="watch"');
  expect([await widget.get("solution"), await widget.get("step")]).toEqual([null, -1]);
  await page.clock.pauseAt(Date.now() + 600_000);
  const solution = await widget.run((element) => element.solve());
  expect(solution).toMatchObject({ gold: 1, bound: 7, optimal: true });
  expect([await widget.get("solution"), ...(await widget.events("solve"))]).toEqual([
    solution,
    solution,
  ]);
  await page.clock.runFor(3000);
  expect((await widget.events("step")).map((step) => step.cell)).toEqual(solution.path);
  await expect(widget.button("Play")).toBeVisible();
  await expect(widget.button("Wall")).toBeHidden();
});

test("a long path takes about 20 s, less at a higher speed", async ({ widget, page }) => {
  await page.clock.install();
  await widget.open(corridor(1000), 'mode="watch"');
  await solveAndPause(widget);
  await page.clock.pauseAt(Date.now() + 600_000);
  for (const [speed, steps] of [
    ["1", 100],
    ["4", 400],
  ]) {
    await widget.element.getByLabel("Speed").selectOption(speed);
    await widget.run((element) => {
      element.seek(0);
      element.play();
    });
    await page.clock.runFor(2000);
    expect(Math.abs((await widget.get("step")) / steps - 1)).toBeLessThan(0.05);
  }
});

test("buttons, the slider, the step list and keys move the hero", async ({ widget, page }) => {
  await widget.open(corridor(200), 'mode="watch"');
  await solveAndPause(widget);
  const stepAfter = async (action) => {
    await action;
    return widget.get("step");
  };
  expect(await stepAfter(widget.press("Jump to the end", "Previous step"))).toBe(199);
  const selected = widget.element.getByRole("listbox").getByRole("option", { selected: true });
  await expect(selected).toHaveAccessibleName("Turn 199, a200: 0 coins.");
  await expect(selected).toBeInViewport();
  expect(await stepAfter(widget.element.getByRole("option", { name: "Turn 198," }).click())).toBe(
    198,
  );
  expect(await stepAfter(page.keyboard.press("ArrowUp"))).toBe(197);
  expect(await stepAfter(widget.press("Jump to the beginning", "Next step"))).toBe(1);
  expect(await stepAfter(widget.element.getByRole("slider").fill("50"))).toBe(50);
  expect(await stepAfter(widget.keys(".", ".", ","))).toBe(51);
  expect(await stepAfter(widget.set("step", -9))).toBe(0);
  await widget.press("Play");
  await expect.poll(() => widget.get("step")).toBeGreaterThan(0);
  await widget.press("Pause");
  const paused = await widget.get("step");
  expect(await stepAfter(widget.frames(20))).toBe(paused);
});

test("in a narrow column the steps open on the hero's", async ({ widget }) => {
  await widget.open(corridor(200), 'mode="watch" style="width: 340px"');
  await solveAndPause(widget);
  await widget.set("step", 120);
  await widget.press("See why");
  await widget.element.getByRole("listbox").scrollIntoViewIfNeeded();
  await expect(widget.element.getByRole("option", { name: "Turn 120," })).toBeInViewport();
});

test("the view follows the hero when zoomed in", async ({ widget }) => {
  await widget.open(corridor(200), 'mode="watch"');
  await solveAndPause(widget);
  await widget.keys("+", "+", "+", "+", "]");
  const [board, hero] = [await widget.board.boundingBox(), await widget.point([0, 200])];
  expect(hero.x).toBeLessThan(board.x + board.width);
  expect((await widget.point([0, 0])).x).toBeLessThan(board.x);
});

test("a hard search shows its progress, stops with its best, and goes on", async ({ widget }) => {
  await widget.open("", 'time-limit="600s"');
  await widget.set("puzzle", hardDungeon());
  await widget.press("Solve");
  await expect(
    widget.element.getByRole("img", { name: /best value, \d+, and the bound/ }),
  ).toBeVisible();
  await widget.press("Cancel");
  await expect(widget.result).toContainText("Best found");
  const first = await widget.get("solution");
  expect(first.gold).toBeLessThan(first.bound);
  await expect(widget.result).toContainText(`No path has more than ${first.bound} gold.`);
  await widget.press("Search longer");
  await expect(widget.result).toContainText("Searching");
  await widget.run((element) => element.cancel());
  await expect.poll(async () => (await widget.events("solve")).length).toBe(2);
  const second = await widget.get("solution");
  expect(second.gold).toBeGreaterThanOrEqual(first.gold);
  expect(second.bound).toBeLessThanOrEqual(first.bound);
});

test("time-limit ends a search by itself", async ({ widget }) => {
  await widget.open(JSON.stringify(hardDungeon()), 'time-limit="50"');
  expect(await widget.run(async (element) => (await element.solve()).optimal)).toBe(false);
});

test("a dungeon path is explained: its entry, each step, and its end", async ({ widget }) => {
  await widget.open(
    JSON.stringify({
      kind: "dungeon",
      grid: [
        [
          { g: 5, m: 1 },
          { g: 1, m: 9 },
        ],
      ],
      hp: 5,
    }),
  );
  await solveAndPause(widget);
  await expect(
    widget.element.getByRole("option", { name: "Enter at a1: 5 gold, 4 health." }),
  ).toBeVisible();
  const explanation = widget.element.locator("[part=explanation]");
  await expect(explanation).toHaveText(
    "Why it ends at a1The 9 damage at a2 would kill a hero with 4 health.",
  );
  await widget.enter("Health", 1);
  await solveAndPause(widget);
  await expect(explanation).toContainText("the hero stays outside");
});

test("missed coins, stirring monsters and legal steps are explained", async ({ widget }) => {
  await widget.open("@....#.#\n.$.g$#$#\n..$..###", 'mode="watch"');
  await solveAndPause(widget);
  const explanation = widget.element.locator("[part=explanation]");
  await expect(explanation).toHaveText(
    "2 coins are out of reachb5 Blocked by the monster at b4.b7 Walled off.",
  );
  await widget.set("step", 2);
  await expect(widget.spoken).toHaveText("Turn 2, c3: 2 coins. Stirring: the monster at b4.");
  await expect.poll(async () => (await widget.pixel([0, 4], { layer: 1 }))[3]).toBeGreaterThan(0);
  await widget.set("step", 0);
  await expect.poll(async () => (await widget.pixel([0, 4], { layer: 1 }))[3]).toBe(0);
  expect(await widget.pixel([0, 4])).not.toEqual(await widget.pixel([0, 1]));
  await widget.hover([0, 2]);
  await expect(widget.status).toHaveText("a3: floor. Steps to b2, a2.");
});

test("autoplay solves at once, and replays when it is seen", async ({ widget }) => {
  await widget.open(ROGUE, 'mode="watch" autoplay style="margin-top: 3000px"');
  await expect.poll(() => widget.get("solution")).not.toBeNull();
  await widget.frames(30);
  expect(await widget.get("step")).toBe(0);
  await widget.element.scrollIntoViewIfNeeded();
  await expect.poll(() => widget.get("step")).toBe(7);
});

test("an idle widget draws nothing", async ({ widget, page }) => {
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.paints = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      window.paints++;
      clearRect.apply(this, box);
    };
  });
  await widget.open(DUNGEON_TEXT, "autoplay");
  await expect.poll(() => widget.get("step")).toBe(2);
  const paintsDuring = async (frames) => {
    const before = await page.evaluate("paints");
    await widget.frames(frames);
    return (await page.evaluate("paints")) - before;
  };
  await expect.poll(() => paintsDuring(30)).toBe(0);
  expect(await page.evaluate("paints")).toBeGreaterThan(0);
});

test("toBlob is a picture of the whole board and path, whatever the zoom", async ({ widget }) => {
  await widget.open(corridor(40), 'mode="watch" style="--goldtrail-path: #00ff00"');
  await solveAndPause(widget);
  await widget.keys("+", "+");
  const picture = await widget.run(async (element) => {
    const blob = await element.toBlob();
    const bitmap = await createImageBitmap(blob);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(bitmap.width * 0.92, 0, 1, bitmap.height);
    return { type: blob.type, hasPath: data.join().includes("0,255,0,255"), corner: data[3] };
  });
  expect(picture).toEqual({ type: "image/png", hasPath: true, corner: 255 });
  expect(await widget.get("step")).toBe(0);
});
