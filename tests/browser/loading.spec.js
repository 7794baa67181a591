// What the site and the light element download, when, and what happens if they cannot.

import { gzipSync } from "node:zlib";
import { encode } from "goldtrail";
import { DUNGEON, expect, lightScript, ROGUE, test } from "./element/host.js";
import {
  board,
  button,
  command,
  dialog,
  draw,
  expectPuzzle,
  MAP,
  notices,
  open,
  openPuzzle,
  paste,
  textBox,
} from "./page.js";

const fileOf = (part) => `**/${part}_bg*.wasm`;

/** The responses so far, as a file's name and its size when gzipped. */
function watchDownloads(page) {
  const downloads = [];
  page.on("response", (response) => {
    const name = response.url().split("/").at(-1);
    if (response.url().startsWith("blob:")) return;
    downloads.push(response.body().then((body) => ({ name, size: gzipSync(body).length })));
  });
  return {
    parts: async () =>
      (await Promise.all(downloads)).flatMap(({ name }) => /^(\w+)_bg/.exec(name)?.[1] ?? []),
    size: async () => (await Promise.all(downloads)).reduce((sum, { size }) => sum + size, 0),
  };
}

/** Makes a part's download fail, until the returned function is called. */
async function block(page, part, answer = (route) => route.abort()) {
  await page.route(fileOf(part), answer);
  return () => page.unroute(fileOf(part));
}

async function expectAtMost(downloads, ceiling) {
  console.log(`    ${await downloads.size()} bytes`);
  expect(await downloads.size()).toBeLessThanOrEqual(ceiling);
}

test.describe("a first visit @size", () => {
  test.use({ isNewcomer: true });

  test("can draw on the site with the board alone", async ({ page }) => {
    // What it fetches while idle then never comes, and so cannot be needed.
    await page.addInitScript(() => Object.assign(window, { requestIdleCallback() {} }));
    const downloads = watchDownloads(page);
    await openPuzzle(page, { kind: "rogue", map: ["@.."] });
    await draw(page, "Coin", [0, 2]);
    await expectPuzzle(page, { kind: "rogue", map: ["@.$"] });
    expect(await downloads.parts()).toEqual(["board"]);
    await expectAtMost(downloads, 130_000);
  });

  test("can play in the iframe with the board alone", async ({ page }) => {
    const downloads = watchDownloads(page);
    await page.goto(`/embed.html#mode=play&code=${encode(MAP)}`);
    await button(page, "Hint").waitFor();
    await page.getByRole("application").press("ArrowRight");
    await expect(board(page).locator("[part=status]")).toContainText("Turn 1");
    expect(await downloads.parts()).toEqual(["board"]);
    await expectAtMost(downloads, 114_000);
  });
});

test.describe("the site", () => {
  test("fetches the solver while idle, from a server that knows no wasm type", async ({ page }) => {
    await page.route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
    );
    const downloads = watchDownloads(page);
    await openPuzzle(page, MAP);
    await expect.poll(downloads.parts).toContain("solver");
    await button(page, "Solve").click();
    await expect(board(page).locator("[part=result]")).toContainText("Proven best");
  });

  test("says that the board did not load, and starts on Retry", async ({ page }) => {
    const mend = await block(page, "board");
    await page.goto(`/#${encode(MAP)}`);
    await expect(notices(page)).toContainText("could not be downloaded");
    await mend();
    await button(notices(page), "Retry").click();
    await expectPuzzle(page, MAP);
  });

  test("offers Reload for a dialog that did not load, and keeps the drawing", async ({ page }) => {
    await page.route("**/embed-dialog*", (route) => route.abort());
    await openPuzzle(page, { kind: "rogue", map: ["@.."] });
    await draw(page, "Coin", [0, 2]);
    await button(page, "Embed").click();
    await expect(notices(page)).toContainText("could not be downloaded");
    await expect(notices(page)).not.toContainText("http");
    await page.unroute("**/embed-dialog*");
    await Promise.all([page.waitForEvent("load"), button(notices(page), "Reload").click()]);
    await button(page, "Embed").click();
    const code = encode({ kind: "rogue", map: ["@.$"] });
    await expect(dialog(page).getByLabel("Snippet")).toHaveValue(new RegExp(code));
  });

  test("keeps a paste until the reader has loaded", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const mend = await block(page, "reader", (route) => route.fulfill({ body: "<p>Sign in</p>" }));
    await open(page);
    await paste(page, "@.$\n..$");
    await expect(notices(page)).toContainText("could not be downloaded");
    await command(page, "Puzzle text");
    await expect(textBox(page)).toHaveValue("@.$\n..$");
    await mend();
    await button(notices(page), "Retry").click();
    await expectPuzzle(page, { kind: "rogue", map: ["@.$", "..$"] });
  });
});

test.describe("the light element", () => {
  const light = async (widget, attributes, text = "") => {
    await widget.host(`${lightScript}<gold-trail ${attributes}>${text}</gold-trail>`);
  };

  for (const [source, attributes, text] of [
    ["a code", `code="${encode(MAP)}"`],
    ["a plain map", "", "\n  @.$\n  #.$\n"],
  ]) {
    test(`plays ${source} with the board alone @size`, async ({ widget, page }) => {
      const downloads = watchDownloads(page);
      await light(widget, `mode="play" ${attributes}`, text);
      await widget.keys("ArrowRight");
      await expect(widget.status).toContainText("Turn 1");
      expect(await downloads.parts()).toEqual(["board"]);
      await expectAtMost(downloads, 111_000);
    });
  }

  test("loads the reader for other text, and the solver for a daily", async ({ widget, page }) => {
    const downloads = watchDownloads(page);
    await light(widget, "", JSON.stringify(DUNGEON));
    await expect(widget.board).toHaveAccessibleName(/^Dungeon/);
    expect(await downloads.parts()).toEqual(["board", "reader"]);
    await widget.run((element) => element.setAttribute("daily", "rogue"));
    await expect(widget.board).toHaveAccessibleName(/^Rogue/);
    expect(await downloads.parts()).toEqual(["board", "reader", "solver"]);
  });

  test("holds a puzzle that is set before the board loads, even through a failure", async ({
    widget,
    page,
  }) => {
    const mend = await block(page, "board");
    await light(widget, "", ROGUE);
    await widget.set("puzzle", DUNGEON);
    await expect(widget.element.getByRole("alert")).toContainText("could not be downloaded");
    expect(await widget.get("puzzle")).toEqual(DUNGEON);
    await mend();
    await widget.press("Retry");
    await widget.run((element) => element.ready);
    expect(await widget.run((element) => element.solve())).toMatchObject({ gold: 12 });
  });

  test("keeps the drawing when the solver does not load", async ({ widget, page }) => {
    const mend = await block(page, "solver", (route) =>
      route.fulfill({ status: 503, headers: { "access-control-allow-origin": "*" } }),
    );
    await light(widget, "", "@...");
    await widget.press("Coin");
    await widget.drag([0, 3]);
    await widget.press("Solve");
    await expect(widget.status).toContainText("could not be downloaded");
    expect(await widget.events("error")).toMatchObject([{ code: "load-failed" }]);
    await mend();
    await widget.press("Retry");
    await expect(widget.result).toContainText("1 coin in 3 turns");
  });

  test("solves on Reload after the workers' code did not load", async ({ widget, page }) => {
    await page.route("**/pool-*.js*", (route) => route.abort());
    await light(widget, "", "@.$");
    await widget.press("Solve");
    await expect(widget.status).toContainText("could not be downloaded");
    await page.unroute("**/pool-*.js*");
    await Promise.all([page.waitForEvent("load"), widget.press("Reload")]);
    await widget.press("Solve");
    await expect(widget.result).toContainText("1 coin in 2 turns");
  });

  test("reads on Reload after the reader's bindings did not load", async ({ widget, page }) => {
    await page.route("**/reader-*.js*", (route) => route.abort());
    await light(widget, "", JSON.stringify(DUNGEON));
    await expect(widget.element.getByRole("alert")).toContainText("could not be downloaded");
    await page.unroute("**/reader-*.js*");
    await widget.press("Reload");
    await expect(widget.board).toHaveAccessibleName(/^Dungeon/);
  });

  test("judges a finished walk once the solver can be had", async ({ widget, page }) => {
    const mend = await block(page, "solver");
    await light(widget, 'mode="play"', "@.$");
    await widget.keys("ArrowRight", "ArrowRight");
    await expect(widget.status).toContainText("could not be downloaded");
    await mend();
    await widget.press("Retry");
    await expect(widget.result).toContainText("Perfect!");
  });

  test("can cancel a search whose solver never arrives", async ({ widget, page }) => {
    await block(page, "solver", () => {});
    await light(widget, "", "@.$");
    await widget.press("Solve", "Cancel");
    await expect(widget.button("Solve")).toBeVisible();
  });
});
