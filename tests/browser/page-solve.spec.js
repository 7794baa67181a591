import AxeBuilder from "@axe-core/playwright";
import { daily, encode, solve } from "goldtrail";
import { hardDungeon, readCases } from "../node/cases.js";
import {
  board,
  button,
  centreOf,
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
  openPuzzle,
  paste,
  puzzleOf,
  radio,
  setting,
  test,
  textBox,
} from "./page.js";

async function startBlank(page, rows, cols) {
  await command(page, "Size, difficulty or a blank grid");
  await dialog(page).getByLabel("Rows").fill(`${rows}`);
  await dialog(page).getByLabel("Columns").fill(`${cols}`);
  await button(page, "Start blank").click();
}

async function setNumber(page, label, value) {
  await button(board(page), label === "Damage" ? "Monster" : "Gold").click();
  const field =
    label === "Health"
      ? await setting(page, label)
      : board(page).getByRole("spinbutton", { name: label });
  await field.fill(`${value}`);
  await field.press("Enter");
  await field.press("Escape");
}

/** Presses Solve, and returns the gold shown at each step as the animation runs by itself. */
async function solveAndWatch(page, length) {
  await board(page).evaluate((element) => {
    window.goldByStep = [];
    element.addEventListener("goldtrail-step", ({ detail }) => {
      window.goldByStep[detail.step] = detail.gold;
    });
  });
  await button(page, "Solve").click();
  await expect(board(page).locator("[part=result]")).toContainText("Proven best");
  await expect.poll(() => board(page).evaluate((element) => element.step)).toBe(length - 1);
  return page.evaluate(() => window.goldByStep);
}

test("a dungeon drawn with the mouse is solved, and its path is walked", async ({ page }) => {
  await open(page);
  await startBlank(page, 1, 4);
  await setNumber(page, "Gold amount", 5);
  await draw(page, "Gold", [0, 0], [0, 3]);
  await setNumber(page, "Damage", 4);
  await draw(page, "Monster", [0, 2], [0, 3]);
  await setNumber(page, "Health", 5);
  const grid = [[{ g: 5 }, { g: 5 }, { g: 5, m: 4 }, { g: 5, m: 4 }]];
  await expectPuzzle(page, { kind: "dungeon", grid, hp: 5 });
  expect((await solveAndWatch(page, 3)).at(-1)).toBe(15);
  await expect(board(page).locator("[part=hud]")).toContainText("15");
});

test("a rogue map drawn with the mouse is solved, and its path is walked", async ({ page }) => {
  await open(page);
  await radio(page, "Rogue").check();
  await startBlank(page, 3, 6);
  await draw(page, "Wall", [0, 2], [1, 2]);
  await draw(page, "Coin", [0, 3]);
  await draw(page, "Coin", [1, 5]);
  await draw(page, "Coin", [2, 0]);
  await draw(page, "Monster", [1, 4]);
  await expect(textBox(page)).toHaveValue(/^@\.#\$\.\.\n\.\.#\.\w\$\n\$\.\.\.\.\.\s*$/);
  const goldByStep = await solveAndWatch(page, 3);
  expect(goldByStep.at(-1)).toBe(1);
  await expect(board(page).locator("[part=result]")).toContainText("1 coin in 2 turns");
});

test("the page opens on an example, under any base path and a strict policy", async ({ page }) => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src 'self' blob:";
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => {
    if (!/\/some\/base\/|^blob:/.test(request.url())) complaints.push(request.url());
  });
  await page.route("**/some/base/", async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": policy };
    await route.fulfill({ response, headers });
  });
  await page.goto("/some/base/");
  await button(page, "Solve").click();
  await expect(board(page).locator("[part=result]")).toContainText("Proven best");
  await button(page, "Share").click();
  await page.getByRole("button", { name: /Figure/ }).click();
  await page.getByRole("button", { name: /^Print/ }).click();
  await expect(page.frameLocator("#sheet").locator("img")).toHaveCount(2);
  expect(complaints).toEqual([]);
});

test("the gallery has each published example in order, with its picture and true answer", async ({
  page,
}) => {
  await open(page);
  const seen = [];
  await command(page, "Examples");
  await expect(dialog(page)).toBeVisible();
  const names = await dialog(page)
    .locator(".gallery button")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect(names.map((name) => name.match(/\d+/)[0]).join(" ")).toBe(
    "1 2 3 3 4 5 5 1 2 3 4 5 6 7 8 9 10 11",
  );
  for (const name of names) {
    const isPainted = (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    expect(await button(page, name).locator("canvas").evaluate(isPainted)).toBe(true);
    await button(page, name).click();
    const puzzle = await puzzleOf(page);
    expect(name).toContain(`: ${solve(puzzle).gold} gold`);
    seen.push(encode(puzzle));
    await command(page, "Examples");
    await expect(button(page, name)).toHaveAttribute("aria-current", "true");
  }
  const published = readCases("examples").filter(({ name }) =>
    /^(rogue-\d+|dungeon-\d-anywhere|dungeon-[35]-dead-end)$/.test(name),
  );
  expect(seen.sort()).toEqual(published.map(({ puzzle }) => encode(puzzle)).sort());
});

test("switching puzzles keeps each drawing, and shows its rules", async ({ page }) => {
  await open(page);
  await draw(page, "Wall", [0, 0]);
  const dungeon = await puzzleOf(page);
  await radio(page, "Rogue").check();
  await expect(page.getByText("two turns in a row. That is forbidden")).toBeVisible();
  await draw(page, "Coin", [1, 2]);
  const rogue = await puzzleOf(page);
  await radio(page, "Dungeon").check();
  await expectPuzzle(page, dungeon);
  await page.goBack();
  await expectPuzzle(page, rogue);
  await expect(radio(page, "Rogue")).toBeChecked();
});

test("New puzzle makes another each time, at the chosen size", async ({ page }) => {
  await open(page);
  await command(page, "Size, difficulty or a blank grid");
  await dialog(page).getByLabel("Rows").fill("200");
  await button(page, "Generate").click();
  await expect(dialog(page).getByRole("alert")).toContainText("12");
  await dialog(page).getByLabel("Rows").fill("5");
  await button(page, "Generate").click();
  await expect(dialog(page)).toBeHidden();
  const first = await puzzleOf(page);
  await command(page, "New puzzle");
  await expect.poll(() => puzzleOf(page)).not.toEqual(first);
  const second = await puzzleOf(page);
  expect([first.grid.length, second.grid.length]).toEqual([5, 5]);
  await page.reload();
  await expectPuzzle(page, second);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the daily puzzle survives a reload halfway", async ({ page }) => {
    await page.clock.setSystemTime("2031-05-04T12:00:00Z");
    const puzzle = daily({ kind: "dungeon", date: "2031-05-04", difficulty: "easy" });
    const { path } = solve(puzzle);
    const walk = async (cells) => {
      for (const cell of cells) await page.touchscreen.tap(...(await centreOf(board(page), cell)));
    };
    await open(page);
    await button(page, "Daily").tap();
    await button(page, "Skip").tap();
    await expectPuzzle(page, puzzle);
    await walk(path.slice(0, 3));
    await button(page, "Hint").tap();
    await expect(board(page).locator("[part=status]")).toContainText("Try");
    await page.reload();
    await expectMode(page, "play");
    await expect.poll(() => board(page).evaluate((element) => element.step)).toBe(2);
    await page.evaluate(() => scrollTo(0, 0));
    await walk(path.slice(3));
    await expect(board(page).locator("[part=hud]")).toContainText(`${solve(puzzle).gold}`);
  });

  test("nothing is wider than the screen", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page);
    const overflow = (element) => element.scrollWidth - element.clientWidth;
    expect(await page.locator("html").evaluate(overflow)).toBe(0);
    for (const name of ["Share", "Embed", "Chart gold against health"]) {
      await command(page, name);
      expect(await dialog(page).evaluate(overflow), name).toBe(0);
      await page.keyboard.press("Escape");
    }
  });
});

test("the health chart has the best gold at each health, and can set one", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await command(page, "Chart gold against health");
  // On a starved machine even these searches can run out of time.
  await expect(async () => {
    if (await button(dialog(page), "Search longer").isVisible()) {
      await button(dialog(page), "Search longer").click();
    }
    expect(await dialog(page).textContent()).toContain("Every point is proven.");
  }).toPass({ timeout: 60_000 });
  await dialog(page).getByText("Figures").click();
  const figures = await dialog(page).locator("tbody td:nth-of-type(1)").allTextContents();
  const expected = Array.from(
    { length: 16 },
    (_, hp) => `${solve({ ...DUNGEON, hp: hp + 1 }).gold}`,
  );
  expect(figures).toEqual(expected);
  await expect(dialog(page).locator(".chart .proven")).toHaveCount(16);

  // The best greedy walk takes 3, 6, 9 and 1, then 0, and is stuck with 19 of the possible 23.
  await expect(dialog(page)).toContainText("7 health: 23 gold, proven. Greedy play falls 4 short.");
  await dialog(page).getByRole("slider").press("ArrowRight");
  await button(page, "Use 8 health").click();
  await expectPuzzle(page, { ...DUNGEON, hp: 8 });
});

test("the chart uses the health that its button names, though a range has just been typed", async ({
  page,
}) => {
  await openPuzzle(page, DUNGEON);
  await command(page, "Chart gold against health");
  await dialog(page).getByRole("spinbutton").last().fill("100");
  await button(page, "Use 7 health").click();
  await expect(dialog(page)).toBeHidden();
  await expectPuzzle(page, DUNGEON);
});

test("Ctrl+Enter solves and cancels from outside the board", async ({ page }) => {
  await openPuzzle(page, hardDungeon(64));
  await board(page).evaluate((element) => element.setAttribute("time-limit", "600000"));
  await button(page, "Share").press("Control+Enter");
  await expect(button(page, "Cancel")).toBeVisible();
  await button(page, "Share").press("Control+Enter");
  await expect(button(page, "Search longer")).toBeVisible();
});

test("the health chart marks points that are not proven", async ({ page }) => {
  await openPuzzle(page, hardDungeon(64));
  await command(page, "Chart gold against health");
  await expect(dialog(page).locator(".chart .unproven").first()).toBeVisible();
  await expect(dialog(page).locator("tbody")).toContainText("at most");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.html)}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page);
    await paste(page, `Level 3: the cellar\n\n${MAP.map.join("\n")}`);
    await expect(notices(page)).not.toBeEmpty();
    await audit();
    await paste(page, "@.|\n..$");
    await expect(dialog(page)).toBeVisible();
    await audit();
    await page.keyboard.press("Escape");
    await radio(page, "Dungeon").check();
    await board(page).evaluate((element) => element.solve().then(() => element.pause()));
    await audit();
    for (const name of [
      "Share",
      "Embed",
      "Examples",
      "Menu",
      "Chart gold against health",
      "Size, difficulty or a blank grid",
    ]) {
      await command(page, name);
      await audit();
      await page.keyboard.press("Escape");
    }
    await page.goto("/demo.html");
    await page.locator("gold-trail canvas").first().waitFor();
    await audit();
  });
}

test("the chosen theme outlasts a reload", async ({ page }) => {
  await open(page);
  await command(page, "Menu");
  await radio(page, "Dark").check();
  await page.reload();
  await expect(board(page)).toHaveAttribute("theme", "dark");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(16, 20, 28)");
});

test("a puzzle too small for generator 2 is still made", async ({ page }) => {
  await open(page);
  await command(page, "Size, difficulty or a blank grid");
  await dialog(page).getByLabel("Rows").fill("3");
  await button(page, "Generate").click();
  await expect.poll(async () => (await puzzleOf(page)).grid.length).toBe(3);
});
