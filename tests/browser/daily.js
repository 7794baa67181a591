// What the tests of the page's dailies share.

import { daily, solve } from "goldtrail";
import { board, button, centreOf, expect, expectPuzzle } from "./page.js";

export const TODAYS = "difficulty=easy&daily=rogue";
export const of = (date, more) => daily({ kind: "rogue", difficulty: "easy", date, ...more });
/** Finished, perfect, streak and best streak. */
export const figures = (page) => page.locator(".statistics dd");

/** Opens the archive, and gives one of its days. */
export async function day(page, name) {
  const archive = page.locator("#daily details");
  if ((await archive.getAttribute("open")) === null) await archive.locator("summary").click();
  return button(page, name);
}

/** Walks on from the first cell of `path`. */
export async function walk(page, path) {
  for (const cell of path.slice(1)) await page.mouse.click(...(await centreOf(board(page), cell)));
}

export async function win(page, date, from = 0) {
  await expectPuzzle(page, of(date));
  await walk(page, solve(of(date)).path.slice(from));
  await expect(board(page).locator("[part=result]")).toContainText("Perfect!");
}
