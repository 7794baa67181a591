// The link in a copied result, and what the host's page makes of it.

import { daily, encode } from "goldtrail";
import { expect, script, test } from "./host.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const MAPS = [["@$"], ["@.$"], ["@..$"]];
const [first, second, third] = MAPS.map((map) => encode({ kind: "rogue", map }));
const label = (widget) => widget.element.locator("[part=label]");
const follow = (page, link) => page.evaluate((to) => location.assign(to), link);

async function copiedLink(widget) {
  await widget.press("Copy result");
  await expect(widget.status).toContainText("Copied");
  return (await widget.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
}

for (const [name, head, attributes, link] of [
  ["the origin and path", "", "", "column"],
  ["the canonical link", '<link rel="Canonical" href="/?p=7#top">', "", "?p=7"],
  ["the path, for an empty canonical link", '<link rel="canonical" href="">', "", "column"],
  ["share-url", '<link rel="canonical" href="/a">', 'share-url="/b?p=7"', `b?p=7#play=${first}`],
  ["a share-url that is only a fragment", "", 'share-url="#quiz"', "column#quiz"],
]) {
  test(`a result links to ${name}, with nothing of the visitor's address`, async ({
    widget,
    page,
  }) => {
    const body = `${head}${script}<gold-trail mode="play" ${attributes}>@$</gold-trail>`;
    widget.files.set("/column?token=secret", { body });
    await page.goto(`${widget.url}column?token=secret#access_token=secret`);
    await widget.keys("l");
    expect(await copiedLink(widget)).toBe(widget.url + link);
  });
}

test("a set's result opens the puzzle that it names", async ({ widget, page }) => {
  const host = (...codes) => widget.open("", `mode="play" codes="${codes.join(" ")}"`);
  const goAfresh = (link) => page.goto("about:blank").then(() => page.goto(link));
  await host(first, second, third);
  await widget.press("Next puzzle");
  await widget.keys("l", "l");
  const link = await copiedLink(widget);
  await widget.press("Next puzzle");
  await follow(page, link);
  await expect(label(widget)).toContainText("Puzzle 2 of 3");

  await host(first, third, second);
  await goAfresh(`${link}).`);
  await expect.poll(() => widget.get("puzzle")).toMatchObject({ map: MAPS[1] });
  for (let length = link.indexOf("#") + 2; length < link.length; length++) {
    await follow(page, "#comments");
    await expect(label(widget)).not.toContainText("damaged");
    await follow(page, link.slice(0, length));
    await expect(label(widget)).toContainText("damaged");
  }
  await host(first, third);
  await goAfresh(link);
  await expect(label(widget)).toContainText("not in this set");
});

test("a daily follows a result's link in the same tab, and Back", async ({ widget, page }) => {
  const expectDay = (date, version) =>
    expect.poll(() => widget.get("puzzle")).toEqual(daily({ kind: "rogue", date, version }));
  await page.clock.setFixedTime("2031-03-04T12:00Z");
  await widget.open("", 'mode="play" daily="rogue"', '<p id="gen">Genres</p>');
  await expectDay("2031-03-04", 2);
  const link = "#generator=2&date=2031-03-01&daily=rogue";
  await follow(page, link);
  await expectDay("2031-03-01", 2);
  await page.goBack();
  await expectDay("2031-03-04", 2);
  await follow(page, "#daily=rogue&date=2031-03-02");
  await expectDay("2031-03-02", 1);
  await follow(page, "#gen");
  await widget.frames();
  await expect(label(widget)).toContainText(/March 2, 2031 · Medium\s*A new puzzle is ready$/);
  for (const length of [2, 12, 28, link.length - 1]) {
    await follow(page, link);
    await expectDay("2031-03-01", 2);
    await follow(page, link.slice(0, length));
    await expect(label(widget)).toContainText(/March 4.*damaged/s);
  }
});
