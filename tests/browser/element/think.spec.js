import AxeBuilder from "@axe-core/playwright";
import { expect, hardDungeon, lightScript, test } from "./host.js";

/** The monster guards the only gap, so the coin behind it is out of reach. */
const GUARDED = "@..#..\n$.$g.$\n...#..";

function digits(hp = 70) {
  const { grid } = hardDungeon();
  const corner = grid.slice(0, 8).map((row) => row.slice(0, 8));
  return JSON.stringify({ kind: "dungeon", grid: corner, hp });
}

async function open(widget, text, attributes) {
  await widget.page.emulateMedia({ reducedMotion: "reduce" });
  await widget.open(text, attributes);
  await widget.press("More", "Watch it think");
  await expect(widget.result).toContainText("Stage 1 of");
}

const marks = (widget, name) => widget.element.locator(`.thoughts .${name}`);

/** Every sentence from the stage on show to the last. */
async function readOn(widget) {
  const sentences = [];
  for (;;) {
    sentences.push(await widget.result.locator(".sentence").innerText());
    if (await widget.button("Next step").isDisabled()) return sentences;
    await widget.press("Next step");
  }
}

test("a rogue's flood, barred steps, lost area and walk are stepped through", async ({
  widget,
  page,
}) => {
  await open(widget, GUARDED);
  await expect(widget.result).not.toContainText("Searching");
  const [front, cell] = [await marks(widget, "front").boundingBox(), await widget.rect([0, 0])];
  expect([front.x - cell.x, front.width - 2 * cell.width].map((it) => Math.abs(it) < 1)).toEqual([
    true,
    true,
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const sentences = await readOn(widget);
  expect(sentences.slice(0, 4)).toEqual([
    "1 turn reaches 4 cells and 1 coin.",
    "2 turns reach 9 cells and 2 coins.",
    "Monsters bar 4 steps: each would be a second turn beside one.",
    "6 cells are out of reach, with 1 coin.",
  ]);
  expect(sentences.at(-1)).toBe("No walk can beat 3 turns, so this one is the best.");
  await expect(widget.verdict).toContainText(sentences.at(-1));
  expect([await widget.events("change"), await widget.events("solve")]).toEqual([[], []]);
});

test("a dungeon's record shows the relaxation, and ends at the solver's answer", async ({
  widget,
}) => {
  await open(widget, digits());
  await expect(widget.result).toContainText("A quick first path");
  await expect(widget.result).not.toContainText("Searching");
  await widget.keys("]", ",");
  await expect(marks(widget, "unwanted")).toHaveAttribute("d", /^M/);
  await widget.keys(".");
  await expect(widget.result).toContainText("Proven best");
  const last = await widget.result.innerText();
  const { gold } = await widget.run((element) => element.solve());
  expect(last).toContain(`No path can beat ${gold}, so`);
  await expect(marks(widget, "unwanted")).toHaveCount(0);
});

test("it plays by itself, and gives a watcher's solution back", async ({ widget }) => {
  await widget.host(`${lightScript}<gold-trail mode="watch">${GUARDED}</gold-trail>`);
  await widget.press("Solve", "Watch it think");
  await expect(widget.result).toContainText("so this one is the best");
  await expect(widget.button("Play")).toBeVisible();
  await widget.element.getByRole("slider").fill("0");
  await expect(widget.result).toContainText("1 turn reaches");
  await widget.keys("Escape");
  await expect(widget.result).toContainText("2 coins in 3 turns");
});

test("a drag edits nothing, and a new puzzle closes it, as does a path", async ({ widget }) => {
  await open(widget, GUARDED);
  const map = await widget.map();
  await widget.drag([2, 0], [2, 2]);
  expect(await widget.map()).toEqual(map);
  await widget.set("puzzle", { kind: "rogue", map: map.with(2, "####..") });
  await expect(marks(widget, "front")).toHaveCount(0);
  await widget.press("More", "Watch it think");
  await expect(widget.result).toContainText("Stage 1 of");
  await widget.run((element) => element.setAttribute("path", "a1 b1"));
  await expect(widget.result).toContainText("1 coin in 1 turn");
});

test("a search that runs out of time claims no proof", async ({ widget }) => {
  await open(widget, JSON.stringify(hardDungeon()), 'time-limit="300"');
  await expect(widget.result).not.toContainText("Searching");
  await widget.keys("]");
  await expect(widget.result).not.toContainText("Proven");
  await widget.press("Search longer");
  await expect(widget.result).toContainText("Stage 1 of");
});

const ROW = "hp 6\n3  4/1  8/4  1/2";
const table = (widget) => widget.element.locator(".methods tbody tr");

async function openOn(widget, text, method) {
  await widget.page.emulateMedia({ reducedMotion: "reduce" });
  await widget.open(text, `mode="watch" think="${method}"`);
}

test("an attribute opens pruning, and each retreat has its reason", async ({ widget, page }) => {
  await openOn(widget, ROW, "pruning");
  await expect(widget.result).toContainText("Step 1 of");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const sentences = await readOn(widget);
  expect(sentences.slice(2, 7)).toEqual([
    "Try a3: 15 gold is the best so far.",
    "Back out of a3: every room beside it is visited or lethal.",
    "Back out of a2: every way on has been tried.",
    "Back out of a1: every way on has been tried.",
    "Try a2: 4 gold.",
  ]);
  expect(sentences).toContain("Back out of a3: 8 + at most 7 more cannot beat 15.");
  expect(sentences.at(-1)).toBe("Every path has been tried or ruled out, so 15 gold is the best.");
  await expect(table(widget).nth(2)).toContainText(`15 gold, proven${sentences.length - 1}`);
  await expect(table(widget).nth(0)).not.toContainText("proven");
  await widget.press("Done");
  await expect(table(widget)).toHaveCount(0);
});

test("a search with no end in sight can be scrubbed and sped up, and claims nothing", async ({
  widget,
}) => {
  await openOn(widget, digits(200), "backtracking");
  await expect(table(widget).nth(1)).toContainText("over 10M");
  const sentenceAt = async (step) => {
    await widget.element.getByRole("slider").fill(`${step}`);
    await expect(widget.result).toContainText(`Step ${(step + 1).toLocaleString("en")} of`);
    return widget.result.locator(".sentence").innerText();
  };
  const first = await sentenceAt(7_000_000);
  await sentenceAt(5);
  expect(await sentenceAt(7_000_000)).toBe(first);
  await sentenceAt(9_900_000);
  await widget.element.getByRole("combobox", { name: "Speed" }).selectOption("100000");
  await widget.press("Play");
  await expect(widget.result).toContainText("It is still not done");
  await expect(widget.result).not.toContainText("Proven");
  await widget.press("Done");
  await widget.run((element) => element.setAttribute("path", "a1 a2"));
  await expect(widget.element.getByRole("combobox", { name: "Speed" })).toHaveValue("1");
});

test("a map has the flood fill and nearest coin first, and no other method", async ({ widget }) => {
  await openOn(widget, "$...@.$...$", "greedy");
  await expect(widget.status).toContainText("flood, nearest, solver");
  await expect(table(widget).locator("td:nth-child(2)")).toHaveText([
    "3 coins, proven",
    "3 coins in 16 turns",
    "3 coins in 14 turns, proven",
  ]);
  await widget.element.getByRole("combobox", { name: "Method" }).selectOption("Nearest coin");
  await expect(widget.result).toContainText("towards the nearest coin, at a7: 1 turn to go");
  await widget.press("Flood fill");
  expect((await readOn(widget)).at(-1)).toContain("3 coins can be had");
});

test("a map past the limit is refused with the limit", async ({ widget }) => {
  await widget.open("@$");
  await widget.set("puzzle", {
    kind: "rogue",
    map: Array.from({ length: 257 }, (_, row) => (row ? "" : "@").padEnd(256, ".")),
  });
  await widget.press("More", "Watch it think");
  await expect(widget.status).toContainText("up to 65536 cells");
});
