import AxeBuilder from "@axe-core/playwright";
import { DUNGEON_TEXT, expect, ROGUE, test } from "./host.js";

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

for (const [theme, width] of [
  ["light", 1100],
  ["dark", 1100],
  ["light", 340],
  ["dark", 340],
]) {
  test(`axe finds nothing in any mode: ${theme}, ${width} px`, async ({ widget, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await widget.open(DUNGEON_TEXT, `theme="${theme}" style="width: ${width}px"`);
    await widget.run((element) => element.solve());
    if (width < 860) await widget.press("See why");
    await expectNoViolations(page);
    await widget.set("puzzle", { kind: "rogue", map: ["@.$#$", "..g##"] });
    await widget.run((element) => element.solve());
    await widget.element.getByLabel("More").click();
    await expectNoViolations(page);
    await widget.set("mode", "play");
    await widget.keys("ArrowUp");
    await expectNoViolations(page);
    await widget.keys("?");
    await expectNoViolations(page);
  });
}

test("a screen reader hears cells, steps and the result", async ({ widget }) => {
  await widget.open(DUNGEON_TEXT);
  await expect(widget.board).toHaveAccessibleName(/Dungeon board, 2 rows by 2 columns/);
  await widget.keys("ArrowRight");
  await expect(widget.spoken).toHaveText("a2: 3 gold, 2 damage.");
  await widget.keys("Control+Enter");
  await expect(widget.verdict).toHaveText("12 gold. Proven best. No path has more than 12 gold.");
  await widget.keys("[", ".");
  await expect(widget.spoken).toHaveText(/Step 1, a2: [78] gold, 3 health\./);
});

test("Tab passes through the widget, and the shortcuts are listed", async ({ widget, page }) => {
  await widget.open(ROGUE, "", "<button>After</button>");
  await widget.keys("?");
  await expect(widget.element.getByRole("dialog")).toContainText("Undo, redo");
  await page.keyboard.press("Escape");
  await expect(widget.board).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(widget.button("Solve")).toBeFocused();
  for (
    let left = 30;
    left && (await widget.run((element) => element.matches(":focus-within")));
    left--
  ) {
    await page.keyboard.press("Tab");
  }
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
});

test("with reduced motion a solution appears without a replay", async ({ widget, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await widget.open(ROGUE);
  await widget.run((element) => element.solve());
  expect((await widget.events("step")).map(({ step }) => step)).toEqual([7]);
});

test("the canvas follows the colour scheme, the theme, variables and forced colours", async ({
  widget,
  page,
}) => {
  await widget.open(ROGUE);
  const floor = () => expect.poll(() => widget.pixel([2, 1]));
  await floor().toEqual([255, 255, 255, 255]);
  await page.emulateMedia({ colorScheme: "dark" });
  await floor().toEqual([29, 37, 52, 255]);
  await widget.run((element) => element.setAttribute("theme", "light"));
  await floor().toEqual([255, 255, 255, 255]);
  await page.addStyleTag({ content: "main { --goldtrail-floor: oklch(62.8% 0.2577 29.23) }" });
  await floor().toEqual([255, 0, 0, 255]);
  await page.emulateMedia({ forcedColors: "active" });
  await floor().toEqual([0, 0, 0, 255]);
});

test("parts can be styled", async ({ widget, page }) => {
  await widget.open(ROGUE);
  await page.addStyleTag({ content: "gold-trail::part(primary) { background: rgb(1, 2, 3) }" });
  await expect(widget.button("Solve")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("every word that is shown or spoken comes from strings, as text", async ({ widget }) => {
  await widget.open(DUNGEON_TEXT);
  await widget.run((element) => {
    element.strings = Object.fromEntries(Object.keys(element.strings).map((key) => [key, "§"]));
  });
  const words = () =>
    widget.run(({ shadowRoot }) => {
      const labels = [...shadowRoot.querySelectorAll("*")].flatMap((node) => [
        node.ariaLabel,
        node.title,
      ]);
      return [shadowRoot.textContent, ...labels].join(" ").match(/[a-z]+/gi);
    });
  await widget.run((element) => element.solve());
  expect(await words()).toBeNull();
  await widget.set("puzzle", { kind: "rogue", map: ["@.$#$", "..g##"] });
  await widget.run((element) => element.solve());
  await widget.hover([0, 4]);
  expect(await words()).toBeNull();
  await widget.set("mode", "play");
  await widget.keys("ArrowUp");
  expect(await words()).toBeNull();
  await widget.run((element) => {
    element.strings = null;
    element.strings = { hint: "<b>Indice</b>", cellFloor: ({ cell }) => `sol en ${cell}` };
  });
  await expect(widget.button("<b>Indice</b>")).toHaveText("<b>Indice</b>");
  await widget.keys("Shift+ArrowDown");
  await expect(widget.status).toContainText("sol en b1 Steps to");
});

test("a touch screen reader has a control for each legal step, and for the cursor's cell", async ({
  widget,
}) => {
  const activate = (name) => widget.board.getByRole("button", { name }).dispatchEvent("click");
  const steps = widget.board.getByRole("button", { name: /^Step to/ });
  await widget.open(DUNGEON_TEXT, 'mode="play"');
  await expect(steps).toHaveCount(3);
  await activate("Step to a1: 5 gold, 0 damage.");
  await expect(steps).toHaveCount(1);
  expect(await steps.boundingBox()).toMatchObject({
    x: expect.closeTo((await widget.rect([0, 1])).x, 0),
  });
  for (const name of ["Step to a2", "Step to b2"]) await activate(name);
  await expect(widget.verdict).toHaveText("Perfect! 12 gold. 1 try. 0 hints used.");

  await widget.open("@..");
  for (const name of ["Look at a1", "Look at a2", "Pick a2"]) await activate(name);
  expect(await widget.map()).toEqual(["@#."]);
});

test("a letter's shortcut goes by the key's place on any layout that has no such letter", async ({
  widget,
}) => {
  await widget.open("@..");
  const layouts = { Hindi: ["ु", "ै"], Hebrew: ["ע", "'"], Thai: ["เ", "ไ"], Arabic: ["لا", "ص"] };
  for (const keys of Object.values(layouts)) {
    for (const [index, [code, brush]] of [
      ["KeyG", "Coin"],
      ["KeyW", "Wall"],
    ].entries()) {
      await widget.board.dispatchEvent("keydown", { key: keys[index], code });
      await expect(widget.button(brush)).toHaveAttribute("aria-pressed", "true");
    }
  }
  // On a Latin layout the letter wins.
  await widget.board.dispatchEvent("keydown", { key: "g", code: "KeyU" });
  await expect(widget.button("Coin")).toHaveAttribute("aria-pressed", "true");
});

test("a long label wraps on a narrow screen", async ({ widget }) => {
  await widget.open(ROGUE, 'mode="play" lang="de" style="width: 304px"');
  await widget.set("strings", {
    undo: "Rückgängig",
    redo: "Wiederholen",
    restart: "Neu beginnen",
    finish: "Abschließen",
  });
  const isCut = (all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
  await expect(widget.button("Rückgängig")).toBeVisible();
  expect(
    await widget.element
      .locator("[part=controls], [part=controls] :is(button, div, span)")
      .evaluateAll(isCut),
  ).toEqual([]);
});
