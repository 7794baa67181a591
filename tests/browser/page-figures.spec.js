// The Figure dialog: pictures, the printed sheet and the replay.

import {
  board,
  button,
  DUNGEON,
  dialog,
  downloadFrom,
  expect,
  expectPuzzle,
  openPuzzle,
  radio,
  test,
} from "./page.js";

const TITLED = { ...DUNGEON, title: "The cellar" };

async function openFigure(page) {
  await button(page, "Share").click();
  await button(page, "Figure, printed sheet or replay…").click();
}

async function openSolved(page, puzzle = TITLED) {
  await openPuzzle(page, puzzle);
  await expectPuzzle(page, puzzle);
  await openFigure(page);
  await button(dialog(page), "Solve").click();
  await dialog(page).getByRole("slider").waitFor();
}

test("the figure is downloaded with the chosen colours, step and path", async ({ page }) => {
  await openSolved(page);
  const save = (type) => downloadFrom(page, button(dialog(page), `Download ${type}`));
  const whole = await save("PNG");
  await radio(dialog(page), "Dark").check();
  await dialog(page).getByRole("slider").fill("1");
  const { name, bytes } = await save("SVG");
  expect(name).toMatch(/cellar.*\.svg$/);
  expect(`${bytes}`).toMatch(/<title>The cellar<.*Steps 1 \/ .*#10141c/s);
  await radio(dialog(page), "Light").check();
  expect((await save("PNG")).bytes.equals(whole.bytes)).toBe(false);
  await dialog(page).getByLabel("Show the path").uncheck();
  expect(`${(await save("SVG")).bytes}`).toContain("<desc>Health 7</desc>");
  await dialog(page)
    .getByAltText("Preview")
    .evaluate((image) => image.decode());
});

/** Presses the button, and lays out what it prints in another tab. Gives that and its pages' sizes. */
async function print(page, name) {
  await page.evaluate(() => {
    window.printed = undefined;
  });
  await button(dialog(page), name).click();
  const sheet = await (await page.waitForFunction("window.printed")).jsonValue();
  const paper = await page.context().newPage();
  await paper.setContent(sheet);
  const pdf = `${await paper.pdf({ preferCSSPageSize: true })}`;
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)];
  const figures = await paper
    .locator("img")
    .evaluateAll((images) => Promise.all(images.map(async ({ src }) => (await fetch(src)).text())));
  const ways = sizes.map(([, width, height]) =>
    Number(width) > Number(height) ? "turned" : "upright",
  );
  return { sections: paper.locator("section"), figures, ways };
}

test.describe("the sheet", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      URL.revokeObjectURL = () => {};
      window.print = async () => {
        const rules = [...document.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
        for (const image of document.images)
          image.src = `data:image/svg+xml,${encodeURIComponent(await (await fetch(image.src)).text())}`;
        top.printed = `<style>${rules.join("")}</style>${document.body.innerHTML}`;
      };
    }),
  );

  test("has the puzzle and its whole rules, and then what the preview shows", async ({ page }) => {
    await openSolved(page, { ...TITLED, stop: "dead-end", hp: 30 });
    await dialog(page).getByRole("slider").fill("1");
    const { gold } = await board(page).evaluate((element) => element.solution);
    const { sections, figures, ways } = await print(page, "Print, with the solution on page 2");
    await expect(sections).toHaveText([
      /never diagonally.*30 health.*a dead end: a room where/s,
      RegExp(`Solution: ${gold} gold`),
    ]);
    expect(figures.map((svg) => /Steps [^ ]+/.exec(svg)?.[0])).toEqual([undefined, "Steps 1"]);
    expect(ways).toEqual(["upright", "upright"]);

    await dialog(page).getByLabel("Show the path").uncheck();
    expect((await print(page, "Print")).ways).toEqual(["upright"]);
  });

  test("is turned for a wide map, and still takes a page for each", async ({ page }) => {
    for (const [rows, cols] of [
      [21, 80],
      [8, 18],
    ]) {
      const map = Array.from({ length: rows }, (_, row) => (row ? "" : "@.$").padEnd(cols, "."));
      await openSolved(page, { kind: "rogue", map });
      const { ways } = await print(page, "Print, with the solution on page 2");
      expect(ways).toEqual(["turned", "turned"]);
    }
  });

  test("has a pupil's path with its fault, and no solution", async ({ page }) => {
    await openPuzzle(page, DUNGEON);
    await board(page).evaluate(async (element) => {
      await element.solve();
      element.path = "a1 b1 b2";
    });
    await expect(board(page)).toContainText("Not allowed");
    await openFigure(page);
    const { sections, figures } = await print(page, "Print, with the path on page 2");
    await expect(sections.last()).toHaveText("a1 b1 b2");
    expect(figures[1]).toMatch(/<desc>.*The 3 damage at b2 would kill.*>Not allowed</s);
  });
});

test("a compared path keeps the comparison and the better line", async ({ page }) => {
  await openPuzzle(page, DUNGEON);
  await board(page).evaluate((element) => void Object.assign(element, { path: "a1 b1" }));
  await button(page, "Compare with the best").click();
  await expect(board(page)).toContainText("The best is");
  await openFigure(page);
  const { bytes } = await downloadFrom(page, button(dialog(page), "Download SVG"));
  expect(`${bytes}`).toMatch(/<desc>.*The best is \d+ gold.*>Better path</s);
});

test("Copy picture puts the PNG on the clipboard", async ({ page }) => {
  await openSolved(page);
  const { bytes } = await downloadFrom(page, button(dialog(page), "Download PNG"));
  await button(dialog(page), "Copy picture").click();
  await expect(dialog(page)).toContainText("Picture copied");
  const size = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height];
  });
  expect(size).toEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]);
});

test("the replay is a GIF that a browser plays, with three frames a step", async ({ page }) => {
  await openSolved(page);
  const { bytes } = await downloadFrom(page, button(dialog(page), "Download replay (GIF)"));
  const frames = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(data), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount } = decoder.tracks.selectedTrack;
      await decoder.decode({ frameIndex: frameCount - 1 });
      return frameCount;
    },
    [...bytes],
  );
  const { path } = await board(page).evaluate((element) => element.solution);
  expect(frames).toBe(3 * (path.length - 1) + 1);
});

test("a replay shows its progress, and can be cancelled", async ({ page }) => {
  await openSolved(page, { kind: "rogue", map: [`@${".".repeat(60)}$`] });
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  // The recorder's rests are held, so that it cannot finish first.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(dialog(page), "Download replay (GIF)").click();
  await expect(dialog(page).getByRole("progressbar")).toBeVisible();
  await button(dialog(page), "Cancel the replay").click();
  await page.clock.resume();
  await expect(button(dialog(page), "Download replay (GIF)")).toBeVisible();
  expect(downloads).toEqual([]);
});
