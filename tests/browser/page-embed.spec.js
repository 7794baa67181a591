// The Embed dialog's colours, sets and paths, as they come out on another site.

import AxeBuilder from "@axe-core/playwright";
import { decode, encode } from "goldtrail";
import { board, button, DUNGEON, dialog, expect, MAP, openPuzzle, radio, test } from "./page.js";
import { publish, snippetOf } from "./publish.js";

/** Whether the middle of the board's first cell is painted light. */
function hasLightRooms(scope) {
  return board(scope).evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const [cell, whole] = [element.cellRect(0, 0), canvas.getBoundingClientRect()];
    const at = [cell.x - whole.x, cell.y - whole.y].map((it) => it + cell.width / 2);
    const [, green, , alpha] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
    return alpha > 0 ? green > 128 : undefined;
  });
}

async function openEmbed(page) {
  await button(page, "Embed").click();
  await page.getByLabel("I will put goldtrail.js").uncheck();
}

test("the colours reach the preview, the script tag and the iframe", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await openEmbed(page);
  await radio(page, "Watch").check();
  await page.getByLabel("Start by itself").uncheck();
  await radio(page, "My own").check();
  await page.getByLabel("Background").fill("#30124a");
  await page.getByLabel("Accent").fill("#0050c8");
  const expectColours = async (scope) => {
    await expect(scope.locator("gold-trail [part=frame]")).toHaveCSS(
      "background-color",
      "rgb(48, 18, 74)",
    );
    await expect(button(scope, "Solve")).toHaveCSS("background-color", "rgb(0, 80, 200)");
    await expect(button(scope, "Solve")).toHaveCSS("color", "rgb(255, 255, 255)");
    await expect.poll(() => hasLightRooms(scope)).toBe(false);
  };
  await expectColours(dialog(page));
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await expectColours(await publish(page));
  await radio(page, "Iframe").check();
  await expectColours((await publish(page)).frameLocator("iframe"));
  await radio(dialog(page), "Try it").check();
  await expect(dialog(page)).toContainText("Safari forgets");
});

test("a host that sets only a surface gets the scheme that suits it", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/embed.html#color-surface=fffaf0&code=broken");
  await expect(page.locator("[part=frame]")).toHaveCSS("color", "rgb(26, 34, 51)");

  await page.goto("/demo.html");
  await board(page).scrollIntoViewIfNeeded();
  await board(page).evaluate((element, puzzle) => {
    for (const sheet of document.styleSheets) sheet.disabled = true;
    element.removeAttribute("theme");
    Object.assign(element, { mode: "watch", puzzle });
    element.scrollIntoView();
  }, DUNGEON);
  const expectRooms = async (surface, isLight) => {
    await board(page).evaluate(
      ({ style }, it) => style.setProperty("--goldtrail-surface", it),
      surface,
    );
    await expect.poll(() => hasLightRooms(page)).toBe(isLight);
  };
  await expectRooms("ivory", true);
  await expectRooms("transparent", false);
  await expectRooms("oklch(0.95 0.02 90)", true);
  await expectRooms("light-dark(white, black)", false);
  await page.emulateMedia({ colorScheme: "light" });
  await expectRooms("light-dark(white, black)", true);
  await expectRooms("navy", false);
  await board(page).evaluate((element) => element.setAttribute("theme", "light"));
  await expectRooms("navy", true);
});

test("a set is chosen, generated, named and ordered, and players see the names", async ({
  page,
}) => {
  await page.addInitScript((code) => {
    const entry = { version: 1, code, name: "Attic <b>", savedAt: 1 };
    localStorage.setItem("goldtrail:puzzle:a", JSON.stringify(entry));
  }, encode(MAP));
  await openPuzzle(page, DUNGEON);
  await openEmbed(page);
  await radio(page, "A set").check();
  await expect(button(page, "Copy snippet")).toBeHidden();
  await button(page, "Add 5 new, from easy to hard").click();
  await page.getByLabel("Name of puzzle 5").fill("The last door");
  await button(page, "Remove Easy dungeon 2").click();
  await page.getByLabel("Add a saved puzzle").selectOption("Attic <b>");
  await button(page, "Move Attic <b> up").focus();
  for (let moves = 0; moves < 5; moves++) await page.keyboard.press("Enter");
  const codes = /codes="(.*?)"/.exec(await snippetOf(page))[1].split(" ");
  expect(codes.map((code) => decode(code).title)).toEqual([
    "Attic <b>",
    "Easy dungeon 1",
    "Medium dungeon 1",
    "Medium dungeon 2",
    "The last door",
  ]);
  const host = await publish(page);
  await expect(board(host)).toContainText(/Puzzle 1 of 5.*Attic <b>/s);
  await button(host, "Next puzzle").click();
  await expect(board(host).locator("[part=caption]")).toHaveText("Easy dungeon 1");
});

test("a path on the board goes with the puzzle, but never to a player", async ({ page }) => {
  const path = [
    [0, 0],
    [1, 0],
    [1, 1],
  ];
  await openPuzzle(page, DUNGEON);
  await board(page).evaluate(
    (element, cells) => void Object.assign(element, { path: cells }),
    path,
  );
  await expect(board(page)).toContainText("Not allowed");
  await openEmbed(page);
  const expectPath = (scope) =>
    expect.poll(() => board(scope).evaluate((it) => it.path)).toEqual(path);
  await expectPath(await publish(page));
  await radio(page, "Iframe").check();
  await expectPath((await publish(page)).frameLocator("iframe"));
  await radio(dialog(page), "Try it").check();
  expect(await snippetOf(page)).not.toContain("path=");
});
