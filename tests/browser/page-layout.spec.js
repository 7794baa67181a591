import { encode } from "goldtrail";
import { layoutFaults, SCREENS } from "./fit.js";
import { fillStorage, saveAs } from "./library.js";
import {
  board,
  button,
  centreOf,
  DUNGEON,
  expect,
  expectMode,
  MAP,
  notices,
  open,
  openExample,
  openPuzzle,
  paste,
  puzzleOf,
  setting,
  test,
  textBox,
} from "./page.js";

const TALL = { kind: "rogue", map: ["@..........$", ...Array(23).fill("............")] };
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } };
const expectFit = (page) => expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
const isClipped = (locator) =>
  locator.evaluate((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight);

test.describe("on any screen", () => {
  test.use({ hasTouch: true, reducedMotion: "reduce" });

  for (const [name, fragment, prepare] of [
    ["a first visit", ""],
    ["24 rows, solved", encode(TALL), (page) => board(page).evaluate((element) => element.solve())],
    ["the daily", "daily=dungeon", (page) => expectMode(page, "play")],
  ]) {
    test(`${name} shows the board, the main button and the result together`, async ({ page }) => {
      await open(page, fragment);
      await prepare?.(page);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await test.step(`${width} x ${height}`, () => expectFit(page));
      }
    });
  }
});

test("the default iframe on a phone has rooms large enough for their numbers", async ({ page }) => {
  await open(page);
  const code = encode(await puzzleOf(page));
  await page.setViewportSize({ width: 390, height: 620 });
  for (const mode of ["edit", "watch", "play"]) {
    await page.goto(`/embed.html?${mode}#mode=${mode}&code=${code}`);
    await expect(board(page).locator("[part=controls]")).toBeVisible();
    await expectFit(page);
    expect(await board(page).evaluate((element) => element.cellRect(0, 0).width)).toBeGreaterThan(
      30,
    );
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a failed Save is told where the person is looking", async ({ page }) => {
    await open(page);
    await page.evaluate(fillStorage);
    await saveAs(page, "Attic");
    await expect(notices(page).getByText("storage is full")).toBeInViewport();
    await expect(button(page, "Save")).toBeInViewport();
  });

  test("a tapped example brings the board into view", async ({ page }) => {
    await open(page);
    await openExample(page, "3, anywhere: 33 gold");
    await expectFit(page);
  });

  test("a toast leaves the navigation and the board clear", async ({ page }) => {
    await open(page);
    await paste(page, "@.$");
    await expect(page.locator("#toast")).not.toBeEmpty();
    const [toast, cells] = [page.locator("#toast"), board(page).getByRole("application")];
    const { y, height } = await cells.boundingBox();
    expect((await toast.boundingBox()).y).toBeGreaterThan(y + height);
  });

  test("the tap that closes the More menu does not paint", async ({ page }) => {
    await openPuzzle(page, MAP);
    await button(page, "More").tap();
    await expect(button(page, "Clear the board")).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(...(await centreOf(board(page), [2, 0])));
    await expect(button(page, "Clear the board")).toBeHidden();
    expect(await puzzleOf(page)).toEqual(MAP);
  });
});

test("Escape and a click elsewhere close the More menu", async ({ page }) => {
  await open(page);
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => page.getByRole("heading").first().click(),
  ]) {
    await button(page, "More").click();
    await expect(button(page, "Clear the board")).toBeVisible();
    await close();
    await expect(button(page, "Clear the board")).toBeHidden();
  }
});

test("at 1366 x 620, the explanation, large numbers and long rows are whole", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 620 });
  await open(page);
  await expect(textBox(page)).not.toBeEmpty();
  expect(await isClipped(textBox(page))).toBe(false);
  await board(page).evaluate((element) => element.solve());
  const explanation = board(page).locator("[part=explanation]");
  await expect(explanation).toBeInViewport({ ratio: 0.99 });
  expect(await isClipped(explanation)).toBe(false);

  await openPuzzle(page, { ...DUNGEON, hp: 123_456_789_012 });
  await page.getByRole("spinbutton", { name: "Gold amount" }).fill("1000000");
  expect(await isClipped(page.getByRole("spinbutton", { name: "Gold amount" }))).toBe(false);
  expect(await isClipped(await setting(page, "Health"))).toBe(false);
});
