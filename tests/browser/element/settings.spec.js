// Attributes as people and frameworks write them, other languages, and browsers as they are.

import { encode } from "goldtrail";
import { origin } from "../origins.js";
import { DUNGEON_TEXT, expect, ROGUE, script, test } from "./host.js";

const warning = (widget) => widget.element.locator("[part=warning]");

test("attribute values ignore case", async ({ widget }) => {
  await widget.open(
    "",
    'mode=" Play" no-reveal daily="Rogue" difficulty="EASY" theme="Dark" time-limit="2S"',
  );
  await expect(widget.button("Hint")).toBeVisible();
  await expect(widget.element.locator("[part=frame]")).toHaveCSS("color-scheme", "dark");
  expect(await widget.events("error")).toEqual([]);
});

test("an unknown mode is reported, and reveals nothing", async ({ widget }) => {
  await widget.open(ROGUE, 'mode="solve"');
  await expect(warning(widget)).toContainText(
    'mode attribute must be edit, watch or play, not "solve"',
  );
  await expect(
    widget.element.getByRole("button", { name: /^(Solve|Show the best path)$/ }),
  ).toHaveCount(0);
  expect(await widget.events("error")).toMatchObject([{ code: "invalid-argument" }]);
  await widget.set("mode", "edit");
  await expect(warning(widget)).toBeHidden();
  await expect(widget.button("Solve")).toBeVisible();
});

test("a src that fails or hangs takes the old puzzle away, and can be retried", async ({
  widget,
  page,
}) => {
  await widget.open("@.$", 'mode="play"');
  await page.clock.install();
  await page.route("**/map.txt", () => {});
  const request = page.waitForRequest("**/map.txt");
  await widget.run((element) => element.setAttribute("src", "map.txt"));
  await request;
  await page.clock.runFor(31_000);
  await expect(widget.element.getByRole("alert")).toContainText("nothing came for 30 seconds");
  await expect(widget.board).toBeHidden();
  await page.unroute("**/map.txt");
  widget.files.set("/map.txt", { body: "@$$" });
  await widget.press("Retry");
  await expect(widget.board).toBeVisible();
  expect(await widget.map()).toEqual(["@$$"]);
});

test("strings add up, and null restores English", async ({ widget }) => {
  await widget.open(ROGUE);
  await widget.set("strings", { solve: "Go" });
  await widget.set("strings", { more: "Oops" });
  await expect(widget.button("Go").or(widget.button("Oops"))).toHaveCount(2);
  await widget.set("strings", null);
  await expect(widget.button("Solve")).toBeVisible();
});

test("numbers and plurals follow lang", async ({ widget }) => {
  await widget.open("hp 5\n12345", 'lang="de"');
  await widget.press("Solve");
  await expect(widget.result).toContainText("12.345 gold");
  await widget.open("@$$...", 'lang="ru"');
  await widget.set("strings", { resultCoins: "{gold} {gold:монета|монеты|монет}" });
  await widget.press("Solve");
  await expect(widget.result).toContainText("2 монеты");
});

test("with every string replaced, no English is left, in errors and warnings either", async ({
  widget,
}) => {
  for (const [text, attributes] of [
    ["@.|", ""],
    ["@.$\n\n...", ""],
    ["", 'code="1abc"'],
    ["", 'mode="watch"'],
    [DUNGEON_TEXT, 'theme="sepia" autoplay'],
  ]) {
    await widget.host(`${script}<gold-trail ${attributes}>${text}</gold-trail>`);
    await widget.run(async (element) => {
      const hide = (it) => it.replace(/{[^}]*:[^}]*}|({\w+})|[a-z]+/gi, (_, blank) => blank ?? "§");
      element.strings = Object.fromEntries(
        Object.entries(element.strings).map(([key, it]) => [key, hide(it)]),
      );
      await element.ready.catch(() => {});
    });
    const frame = widget.element.locator("[part=frame]");
    await expect(frame.locator("[part=warning], [part=error]")).toBeVisible();
    const words = async () => (await frame.ariaSnapshot()).replace(/^\s*- '?\w+|\[.*?]/gm, "");
    // The step list is drawn only ten times a second.
    await expect.poll(words, text).not.toMatch(/[a-z]{3}/i);
  }
});

test("controls follow dir=rtl, and the board does not mirror", async ({ widget }) => {
  await widget.open("@..", 'dir="rtl"');
  const left = async (name) => (await widget.button(name).boundingBox()).x;
  expect(await left("Wall")).toBeGreaterThan(await left("Erase"));
  expect((await widget.rect([0, 0])).x).toBeLessThan((await widget.rect([0, 2])).x);
  await widget.drag([0, 2]);
  expect(await widget.map()).toEqual(["@.#"]);
});

test("printing shows the whole of a board that is off screen, without controls", async ({
  widget,
  page,
}) => {
  await widget.host(
    `${script}<div style="height: 3000px"></div><gold-trail theme="dark">${ROGUE}</gold-trail>`,
  );
  await widget.run((element) => element.ready);
  await page.emulateMedia({ media: "print" });
  const picture = widget.element.locator("canvas:visible");
  await expect(picture).toHaveClass("portrait");
  await expect(widget.element.getByRole("button")).toHaveCount(0);
  const { sharpness, corner } = await picture.evaluate((canvas) => ({
    sharpness: canvas.width / canvas.clientWidth,
    corner: [...canvas.getContext("2d").getImageData(1, 1, 1, 1).data],
  }));
  expect(sharpness).toBeGreaterThanOrEqual(2);
  expect(Math.min(...corner)).toBeGreaterThan(200);
  await page.emulateMedia({ media: "screen" });
  await expect(widget.button("Solve")).toBeVisible();
});

test("the board is painted again when its canvas gets its context back", async ({ widget }) => {
  await widget.open("@#$");
  await widget.frames();
  const wall = await widget.pixel([0, 1]);
  await widget.run((element) => {
    for (const canvas of element.shadowRoot.querySelectorAll("canvas")) {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    }
  });
  await expect.poll(() => widget.pixel([0, 1])).toEqual(wall);
  expect(wall[3]).toBe(255);
});

test("page translators are told to leave the live text alone", async ({ widget }) => {
  await widget.open(ROGUE);
  expect(await widget.result.evaluate((line) => line.translate)).toBe(false);
});

test("a dark iframe has no corners for its backing to show through", async ({ page }) => {
  await page.goto(`${origin}/embed.html#theme=dark&code=${encode({ kind: "rogue", map: ["@$"] })}`);
  await expect(page.locator("[part=frame]")).toHaveCSS("border-radius", "0px");
});

test("with no clipboard, Copy result shows its text", async ({ widget, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await widget.open("@$", 'mode="play"');
  await widget.keys("ArrowRight");
  await widget.press("Copy result");
  await expect(widget.status).toContainText(/Copying is blocked.*Perfect!/s);
  await expect(widget.button("Copy result")).toBeFocused();
});

test("a browser that is too old gets a plain message, in the widget and on the page", async ({
  widget,
  page,
}) => {
  await page.addInitScript(() => {
    delete window.OffscreenCanvas;
  });
  await widget.host(`${script}<gold-trail>${ROGUE}</gold-trail>`);
  await expect(widget.element.getByRole("alert")).toContainText("too old");
  await page.goto(origin);
  await expect(widget.element.getByRole("alert")).toContainText("too old");
});
