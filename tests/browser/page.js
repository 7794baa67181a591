// What the tests of the main page share.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { decode, encode } from "goldtrail";

export { expect };

function openSections() {
  try {
    for (const name of ["text", "library"]) sessionStorage[`goldtrail:section:${name}`] ??= "open";
  } catch {}
}

/** The visitor keeps both sections open, unless `isNewcomer`. Every test fails on an uncaught error. */
export const test = base.extend({
  isNewcomer: [false, { option: true }],
  context: async ({ context, isNewcomer }, use) => {
    if (!isNewcomer) await context.addInitScript(openSections);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const MAP = { kind: "rogue", map: ["@..#..$", ".$.g...", "...#.#$", "$..#.h."] };
export const DUNGEON = {
  kind: "dungeon",
  grid: [
    [{ g: 3 }, { g: 6, m: 2 }, {}],
    [{ g: 2, m: 4 }, { g: 9, m: 3 }, { g: 1 }],
    [{ g: 4 }, { m: 1 }, { g: 7, m: 5 }],
  ],
  hp: 7,
  stop: "anywhere",
};

export const board = (page) => page.locator("gold-trail").first();
export const notices = (page) => page.locator("#notices");
export const dialog = (page) => page.locator("body > div > dialog[open]");
export const textBox = (page) => page.getByRole("textbox", { name: "Puzzle text" });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });
export const puzzleOf = (page) => board(page).evaluate((element) => element.puzzle);
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export const expectMode = (page, mode) => expect(board(page)).toHaveAttribute("mode", mode);

/** Presses one of the page's buttons, by way of the menu if it is not on the screen. */
export async function command(page, name) {
  await button(page, "Menu").waitFor();
  if (await button(page, name).isHidden()) await button(page, "Menu").click();
  await button(page, name).click();
}

export async function openExample(page, name) {
  await command(page, "Examples");
  await button(page, `Dungeon example ${name}`).click();
}

/** Opens Settings, and gives one of its number fields. */
export async function setting(page, name) {
  await button(board(page), "Settings").click();
  return board(page).getByRole("spinbutton", { name, exact: true });
}

export function skipLessons(page) {
  return page.addInitScript(() => {
    try {
      for (const kind of ["dungeon", "rogue"]) localStorage[`goldtrail:taught:${kind}`] = "1";
    } catch {}
  });
}

export async function open(page, fragment = "") {
  if (fragment.includes("daily=")) await skipLessons(page);
  await page.goto(fragment ? `/#${fragment}` : "/");
  await button(page, "Menu").waitFor();
  return page;
}

export const openPuzzle = (page, puzzle) => open(page, encode(puzzle));

export function expectPuzzle(page, puzzle) {
  return expect.poll(() => puzzleOf(page)).toEqual(decode(encode(puzzle)));
}

/** Pastes through the real clipboard, with the focus where it is. */
export async function paste(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export function centreOf(element, cell) {
  return element.evaluate((widget, [row, col]) => {
    const { x, y, width, height } = widget.cellRect(row, col);
    return [x + width / 2, y + height / 2];
  }, cell);
}

/** Picks a brush and drags the mouse through the cells. */
export async function draw(page, brush, first, ...rest) {
  await button(board(page), brush).click();
  await page.mouse.move(...(await centreOf(board(page), first)));
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...(await centreOf(board(page), cell)));
  await page.mouse.up();
}

/** Presses a control and returns the file that it downloads. */
export async function downloadFrom(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()), file };
}
