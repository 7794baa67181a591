// What a stranger meets, and what appears only when it applies.

import { encode, solve } from "goldtrail";
import { of, TODAYS, walk, win } from "./daily.js";
import {
  board,
  button,
  clipboard,
  command,
  DUNGEON,
  draw,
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
  setting,
  test,
  textBox,
} from "./page.js";

test.use({ isNewcomer: true });

const result = (page) => board(page).locator("[part=result]");

/** Everything on the screen that can be pressed or focused, a screen reader's own controls included. */
function controlsInView(page) {
  return page
    .locator("a, button, input, select, textarea, summary, [tabindex]")
    .evaluateAll((all) =>
      all
        .filter((it) => it.checkVisibility() && it.getBoundingClientRect().top < innerHeight)
        .map((it) => it.ariaLabel ?? it.textContent),
    );
}

for (const [width, height, most] of [
  [1366, 768, 22],
  [390, 844, 16],
]) {
  test(`at ${width} px the first screen has the name, the goal, the board, Solve and at most ${most} controls`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    for (const kind of ["Dungeon", "Rogue"]) {
      await radio(page, kind).check();
      const needed = [
        page.getByRole("heading", { name: "Goldtrail" }),
        page.getByText("Draw, then press Solve."),
        button(page, "Wall"),
        button(page, "Solve"),
      ];
      for (const each of needed) await expect(each).toBeInViewport({ ratio: 1 });
      const controls = await controlsInView(page);
      test.info().annotations.push({ type: kind, description: `${controls.length} controls` });
      expect(controls.length, `${controls}`).toBeLessThanOrEqual(most);
      if (width < 400)
        expect(await board(page).evaluate((it) => it.cellRect(0, 0).top)).toBeLessThanOrEqual(180);
    }
  });
}

test("a path brings the replay and the next questions, and moves no cell", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  const corner = () => board(page).evaluate((it) => it.cellRect(5, 7).toJSON());
  const names = ["Next step", "See why", "Watch it think", "Examine"];
  for (const name of names) await expect(button(page, name)).toBeHidden();
  const before = await corner();
  await board(page).evaluate((it) => it.solve().then(() => it.pause()));
  for (const name of [...names, "Try it"]) await expect(button(page, name)).toBeVisible();
  expect(await corner()).toEqual(before);
  await draw(page, "Monster", [0, 0]);
  await expect(page.getByLabel("Damage").last()).toBeVisible();
  await expect(page.getByLabel("Gold amount")).toHaveCount(0);
  expect(await corner()).toEqual(before);
});

test("the text opens on request or to show a fault, and stays as it is left", async ({ page }) => {
  await open(page);
  await expect(textBox(page)).toBeHidden();
  await paste(page, "dungeonCrawl([[{ g: 1.5 }]], 3)");
  await button(page, "Show me").click();
  await expect(textBox(page)).toBeFocused();
  await page.reload();
  await button(page, "Hide puzzle text").click();
  await expect(textBox(page)).toBeHidden();
  await command(page, "Puzzle text");
  await expect(textBox(page)).toHaveValue(/1\.5/);
});

test("a player's rules have only the stopping rule that applies", async ({ page }) => {
  await open(page, `play=${encode(DUNGEON)}`);
  await expect(page.locator("#rules")).not.toContainText("dead end");
  await open(page, `play=${encode({ ...DUNGEON, stop: "dead-end" })}`);
  await expect(page.locator("#rules")).toContainText("only at a dead end");
  await expect(page.locator("#rules")).not.toContainText(/anywhere|Stop in any/);
});

test("Escape from any menu gives the focus back to its button", async ({ page }) => {
  await open(page);
  for (const name of ["Menu", "Shapes", "More", "Settings"]) {
    await button(page, name).press("Enter");
    await page.keyboard.press("Tab");
    await expect(button(page, name)).not.toBeFocused();
    await page.keyboard.press("Escape");
    await expect(button(page, name)).toBeFocused();
    await expect(button(page, name)).toHaveAttribute("aria-expanded", "false");
  }
});

test("Undo in a field brings back the rows, and the field agrees", async ({ page }) => {
  await openPuzzle(page, MAP);
  const rows = await setting(page, "Rows");
  await rows.fill("2");
  for (const key of ["Enter", "Control+z", "Tab"]) await page.keyboard.press(key);
  await expect(rows).toHaveValue("4");
  await expectPuzzle(page, MAP);
});

test("a number that is typed counts when a press elsewhere closes Settings", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await (await setting(page, "Health")).fill("9");
  await page.getByRole("heading", { name: "Goldtrail" }).click();
  await expectPuzzle(page, { ...DUNGEON, hp: 9 });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 568, height: 260 } });

  test("held sideways, each tool shows all of its own buttons and none of the others'", async ({
    page,
  }) => {
    await openPuzzle(page, MAP);
    for (const tool of ["", "Edit regions", "Examine", "Watch it think"]) {
      if (tool) for (const name of ["More", tool]) await button(page, name).click();
      await expect(button(page, tool ? "Done" : "Solve")).toBeInViewport({ ratio: 0.99 });
      for (const each of await board(page).locator("[part=toolbar] button").all())
        await expect(each).toBeInViewport({ ratio: 0.99 });
      if (!tool) continue;
      await expect(button(page, "Solve")).toBeHidden();
      await button(page, "Done").tap();
    }
  });

  test("only the grid itself keeps a finger from scrolling", async ({ page }) => {
    await openPuzzle(page, DUNGEON);
    const actionAt = (by) =>
      board(page).evaluate((it, by) => {
        const { left, top } = it.cellRect(1, 0);
        return getComputedStyle(it.shadowRoot.elementFromPoint(left + by, top)).touchAction;
      }, by);
    await expect.poll(() => actionAt(5)).toBe("none");
    expect(await actionAt(-30)).not.toBe("none");
  });
});

test.describe("the daily", () => {
  test.use({ timezoneId: "UTC" });
  test.beforeEach(({ page }) => page.clock.install({ time: "2031-03-04T21:30:10Z" }));

  test("teaches whoever comes by a link, in lessons that end on Next or Retry", async ({
    page,
  }) => {
    await page.goto("/#daily=rogue&difficulty=hard");
    const lesson = board(page).locator("gold-trail");
    await expect(lesson.getByRole("application")).toBeFocused();
    await expect(lesson.getByRole("status").first()).toContainText("Step to any dotted cell");
    for (const key of ["d", "f"]) await page.keyboard.press(key);
    await expect(button(lesson, "Retry")).toBeVisible();
    await expect(button(lesson, "Copy result")).toBeHidden();
    await button(lesson, "Retry").click();
    for (const key of ["d", "c", "c"]) await page.keyboard.press(key);
    await button(lesson, "Next").click();
    await expect(lesson.getByRole("status").first()).toContainText("Two turns in a row");
    await button(page, "Skip").click();
    await button(notices(page), "Start on Easy").click();
    await expectPuzzle(page, of("2031-03-04"));
  });

  test("ends on a card, counts the tries, and leads to the next puzzle", async ({ page }) => {
    await open(page, TODAYS);
    await expectPuzzle(page, of("2031-03-04"));
    await walk(page, solve(of("2031-03-04")).path.slice(0, 2));
    await button(page, "Restart").click();
    await win(page, "2031-03-04");
    await expect(board(page).locator(".cheer")).toBeAttached();
    await expect(page.locator(".card dd")).toHaveText(["#1531", "2", "1", /^2h (29|30)m$/]);
    await button(page, "Copy result").click();
    await expect.poll(() => clipboard(page)).toContain("Perfect!\n2 tries.");
    await page.reload();
    await expect(result(page)).toContainText("2 tries.");
    await expect(board(page).locator(".cheer")).toHaveCount(0);
    await button(page, "Play the medium rogue").click();
    await expectPuzzle(page, of("2031-03-04", { difficulty: "medium" }));
  });

  test("has no shower of coins under reduced motion, and greets a player who returns", async ({
    page,
    context,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, TODAYS);
    await win(page, "2031-03-04");
    await expect(board(page).locator(".cheer")).toHaveCount(0);
    await page.clock.fastForward("03:00:00");
    const next = await open(await context.newPage());
    await expect(notices(next)).toContainText("Your streak is 1 day.");
    await button(notices(next), "Play it").click();
    await expectMode(next, "play");
  });

  test("gives the arrows to the hero after a click on Rogue, and Draw goes back to the drawing", async ({
    page,
  }) => {
    await open(page, "difficulty=easy&daily=dungeon");
    await expectMode(page, "play");
    await radio(page, "Rogue").click();
    await expectPuzzle(page, of("2031-03-04"));
    await expect(board(page).getByRole("application")).toBeFocused();
    await page.keyboard.press("ArrowLeft");
    await expect(radio(page, "Rogue")).toBeChecked();
    await button(page, "Draw").click();
    await expectMode(page, "edit");
    expect(await puzzleOf(page)).not.toEqual(of("2031-03-04"));
  });

  test.describe("in Persian", () => {
    test.use({ locale: "fa-IR" });

    test("has Gregorian months", async ({ page }) => {
      await open(page, TODAYS);
      await expect(page.locator(".months h3")).toHaveText("مارس ۲۰۳۱");
      await expect(board(page).locator("[part=label]")).toContainText("مارس");
    });
  });
});
