// A translator swaps text nodes for its own. The page must then read as it does without one.

import { saveAs } from "./library.js";
import {
  board,
  command,
  DUNGEON,
  dialog,
  draw,
  expect,
  MAP,
  openPuzzle,
  paste,
  test,
} from "./page.js";

/** Runs in the page. Like Chrome, it wraps all text, new text too, in two fonts. */
function translate() {
  const watched = new WeakSet();
  const visit = (node) => {
    if (node.translate === false || node.matches?.("font, script, style, textarea, svg")) return;
    if (node.shadowRoot) watch(node.shadowRoot);
    for (const child of [...node.childNodes]) visit(child);
    if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) return;
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).textContent = node.data;
    node.replaceWith(outer);
  };
  const watch = (root) => {
    const changes = { childList: true, characterData: true, subtree: true };
    if (!watched.has(root)) new MutationObserver(() => visit(root)).observe(root, changes);
    watched.add(root);
    visit(root);
  };
  watch(document.body);
}

/** Runs in the page. Toasts and times of saving depend on the clock. */
function wording() {
  const widget = document.querySelector("gold-trail").shadowRoot;
  const places = [
    ...document.querySelectorAll("header, #notices, aside, .dialog-body"),
    ...widget.querySelectorAll("[part=result], [part=hud]"),
  ];
  const text = places.map(({ textContent }) => textContent).join(" ");
  return text
    .replace(/\d+\/\d+\/\d+, \d+:\d+\s[AP]M/g, "")
    .split(/\s+/)
    .join(" ");
}

const press = (name) => (page) => page.getByRole("button", { name }).click();
const choose = (name) => (page) => page.getByRole("radio", { name }).check();
const solve = (page) =>
  board(page).evaluate((element) => element.solve().then(() => element.seek(Infinity)));
const drawWalls = async (page) => {
  for (const col of [1, 2, 4, 5]) await draw(page, "Wall", [0, col]);
};

const JOURNEYS = {
  "the board, the rules and the notices": [
    MAP,
    solve,
    (page) => draw(page, "Coin", [0, 1]),
    solve,
    choose("Dungeon"),
    (page) => paste(page, "@.$\n.."),
    (page) => paste(page, "A title\n@.$\n..$"),
  ],
  "the library": [
    MAP,
    (page) => command(page, "Your puzzles").then(() => saveAs(page, "Attic")),
    drawWalls,
    (page) => saveAs(page, "Cellar"),
    press("Delete Attic"),
    press("Delete Cellar"),
  ],
  "the Share dialog": [{ kind: "rogue", map: ["..$"] }, press("Share"), choose("Link to play")],
  "the health chart": [
    DUNGEON,
    (page) => command(page, "Chart gold against health"),
    (page) => dialog(page).getByRole("slider").press("Home"),
    (page) => dialog(page).getByRole("slider").press("End"),
  ],
};

// The plain page is a newcomer too, so both begin with the sections closed.
test.use({ reducedMotion: "reduce", isNewcomer: true });

for (const [name, [puzzle, ...steps]] of Object.entries(JOURNEYS)) {
  test(`live text follows in ${name}`, async ({ page, browser, baseURL }) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const plain = await browser.newPage({ baseURL, permissions, reducedMotion: "reduce" });
    for (const each of [plain, page]) await openPuzzle(each, puzzle);
    await page.evaluate(translate);
    await expect(page.locator("#rules h2 font font")).toBeVisible();
    for (const step of steps) {
      const before = await plain.evaluate(wording);
      for (const each of [plain, page]) await step(each);
      await expect.poll(() => plain.evaluate(wording)).not.toBe(before);
      await expect(async () =>
        expect(await page.evaluate(wording)).toBe(await plain.evaluate(wording)),
      ).toPass({ timeout: 10_000 });
    }
    await plain.close();
  });
}
