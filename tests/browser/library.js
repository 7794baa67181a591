// What the tests of saved puzzles share.

import { encode } from "goldtrail";
import { button, command, draw, expect, open, puzzleOf } from "./page.js";

export const library = (page) => page.locator("#library");
export const entry = (page, name) =>
  library(page).getByRole("button", { name: new RegExp(`^${name}`) });
export const nameField = (page) => page.getByRole("textbox", { name: "Name" });
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export async function openWithStorage(page, entries) {
  await page.goto("/icon.svg");
  await page.evaluate((all) => Object.assign(localStorage, all) && undefined, entries);
  await open(page);
}

export async function importFile(page, buffer, control = "Import") {
  const chooser = page.waitForEvent("filechooser");
  await command(page, control);
  await (await chooser).setFiles({ name: "library.json", mimeType: "application/json", buffer });
}

export async function storedCodes(page) {
  const entries = Object.entries(await stored(page));
  return entries.flatMap(([key, raw]) => (key.includes(":puzzle:") ? JSON.parse(raw).code : []));
}

/** Draws a wall, waits until that is saved, and returns the puzzle. */
export async function drawWall(page, cell) {
  await draw(page, "Wall", cell);
  const puzzle = await puzzleOf(page);
  await expect.poll(() => storedCodes(page)).toContain(encode(puzzle));
  return puzzle;
}

export async function saveAs(page, name) {
  await nameField(page).fill(name);
  await button(page, "Save").click();
}

/** Runs in the page. */
export function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(`${count++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}
