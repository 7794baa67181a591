// The widget's benchmark: the shipped build in Chromium, on a 1024 x 1024 map.

import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "../scripts/lib/build.js";
import { serve } from "../scripts/lib/server.js";
import { main, root } from "../scripts/lib/shell.js";
import { longestTask, percentile, scriptPerFrame, trace } from "./browser-trace.js";
import { allCases } from "./cases.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { Clock } from "./browser-trace.js" */
/** @typedef {HTMLElement & { solve(): Promise<unknown>, play(): void, pause(): void,
 *   cellRect(row: number, col: number): DOMRect }} Widget */

const SIDE = 1024;
const REGION = 512;
const FRAMES = 120;
const VIEWPORT = { width: 1280, height: 800 };
/** Presses of + from the whole map: cells of about 0.5, 4, 15 (the most drawings) and 31 px. */
const ZOOMS = [0, 5, 8, 10];
/** This one takes a turn of the wheel too, to just past where drawings replace single colours. */
const BUSIEST = 8;

/** A quarter walls, a few monsters, and one coin in `rarity` cells. @param {number} rarity */
function caves(rarity) {
  let state = 7;
  const cell = () => {
    state = (state * 48271) % 2147483647;
    const share = state / 2147483647;
    return share < 0.25 ? "#" : share < 0.255 ? "g" : share > 1 - 1 / rarity ? "$" : ".";
  };
  const map = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, cell).join(""));
  return map.map((row, index) =>
    index === SIDE / 2 ? "@".padStart(SIDE / 2, ".").padEnd(SIDE, ".") : row,
  );
}

/** @param {string} work @param {number} value @param {number} limit @param {string} unit */
function report(work, value, limit, unit = "ms") {
  const verdict = value < limit ? "met" : "MISSED";
  console.log(`| ${work} | ${Number(value.toFixed(1))} ${unit} | under ${limit} | ${verdict} |`);
}

/** @param {Page} page @param {number} count */
function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

/** Drags in a circle, one move a frame. @param {Page} page @param {"left" | "middle"} button */
async function circle(page, button) {
  /** @param {number} frame @returns {[number, number]} */
  const at = (frame) => [
    500 + (100 + frame) * Math.cos(frame / 8),
    400 + (100 + frame) * Math.sin(frame / 8),
  ];
  await page.mouse.move(...at(0));
  await page.mouse.down({ button });
  for (let frame = 1; frame <= FRAMES; frame++) await page.mouse.move(...at(frame));
  await page.mouse.up({ button });
}

/** @param {Browser} browser @param {number} rarity @param {Clock} clock */
async function openWidget(browser, rarity, clock) {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
  await page.setContent('<gold-trail time-limit="3s" style="height: 780px"></gold-trail>');
  await page.addScriptTag({ path: join(root, "dist", "goldtrail.js") });
  page.on("pageerror", (error) => console.error(error));
  const widget = page.locator("gold-trail");
  await widget.evaluate(
    (element, map) => void Object.assign(element, { puzzle: { kind: "rogue", map } }),
    caves(rarity),
  );
  await frames(page, 5);
  /** @param {string} work @param {() => Promise<unknown>} action */
  const perFrame = async (work, action) => {
    const spent = scriptPerFrame(await trace(page, action), clock);
    report(`${work}: script a frame, 95th percentile`, percentile(spent, 0.95), 8);
  };
  return { page, widget, perFrame };
}

/** @param {Browser} browser @param {Clock} clock */
async function measureRegion(browser, clock) {
  const { page, widget, perFrame } = await openWidget(browser, 3, clock);
  for (const name of ["More", "Edit regions"]) await widget.getByRole("button", { name }).click();
  const board = widget.getByRole("application");
  /** @param {number} index Both the row and the column. */
  const hover = async (index) => {
    const { x, y, width } = await widget.evaluate(
      (/** @type {Widget} */ element, at) => element.cellRect(at, at).toJSON(),
      index,
    );
    await page.mouse.move(x + width / 2, y + width / 2);
  };
  await hover((SIDE - REGION) / 2);
  await page.mouse.down();
  await hover((SIDE + REGION) / 2 - 1);
  await page.mouse.up();
  await widget.locator("[part=status]", { hasText: `${REGION} by ${REGION}` }).waitFor();
  const size = `${REGION} x ${REGION}`;
  await perFrame(`Dragging a ${size} region`, () => circle(page, "left"));
  await board.focus();
  await perFrame(`Moving a ${size} region by key, an edit a frame`, async () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      await page.keyboard.press(frame % 2 ? "Control+ArrowLeft" : "Control+ArrowRight");
      await frames(page, 2);
    }
  });
  await page.close();
}

/** @param {Browser} browser @param {number} rarity @param {Clock} clock */
async function measureWidget(browser, rarity, clock) {
  const { page, widget, perFrame } = await openWidget(browser, rarity, clock);
  /** @param {(element: Widget) => unknown} act */
  const run = (act) => widget.evaluate(act);
  /** @param {(view: string, isZoomed: boolean) => Promise<void>} measure */
  const atEachZoom = async (measure) => {
    for (const presses of ZOOMS) {
      for (const key of `o${"+".repeat(presses)}`) await widget.getByRole("application").press(key);
      if (presses === BUSIEST) {
        await page.mouse.move(500, 400);
        await page.keyboard.down("Control");
        await page.mouse.wheel(0, -12);
        await page.keyboard.up("Control");
        await frames(page, 5);
      }
      const side = Number(await run((element) => element.cellRect(0, 0).width));
      await measure(`${Number(side.toFixed(1))} px cells`, presses > 0);
    }
    await widget.getByRole("application").press("o");
  };

  const solving = await trace(page, async () => {
    await run((element) => element.solve().then(() => {}));
    await widget.locator("[part=explanation] :is(b, p)").first().waitFor();
  });
  const steps = await widget.getByRole("slider").getAttribute("max");
  report(`Solving, to a path of ${steps} steps: longest task`, longestTask(solving, clock), 50);
  await atEachZoom(async (view, isZoomed) => {
    await widget.evaluate(
      (element, step) => void Object.assign(element, { step }),
      Number(steps) / 2,
    );
    await run((element) => element.play());
    await perFrame(`Replaying ${steps} steps, ${view}`, () => frames(page, FRAMES));
    await run((element) => element.pause());
    if (isZoomed)
      await perFrame(`Panning over ${steps} steps, ${view}`, () => circle(page, "middle"));
  });
  await atEachZoom((view) => perFrame(`Drawing, ${view}`, () => circle(page, "left")));
  await frames(page, 60);
  const idle = await trace(page, () => new Promise((resolve) => setTimeout(resolve, 1000)));
  report(
    "Idle for 1 s",
    idle.filter(({ name }) => name === "FireAnimationFrame").length,
    1,
    "frames",
  );
  await page.close();
}

/** From navigation until the page's widget has its puzzle and a frame. @param {Browser} browser @param {string} origin */
async function measureLoad(browser, origin) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    await page.addInitScript(() => {
      const look = () => {
        const isUsable = document
          .querySelector("gold-trail")
          ?.shadowRoot?.querySelector("canvas[width]");
        if (isUsable) setTimeout(() => performance.mark("usable"));
        else requestAnimationFrame(look);
      };
      look();
    });
    await page.goto(origin);
    const time = await page.waitForFunction(
      () => performance.getEntriesByName("usable")[0]?.startTime,
    );
    times.push(Number(await time.jsonValue()));
    await page.close();
  }
  report("Page usable, uncached: median of 5", percentile(times, 0.5), 500);
}

/** Each 8x8 of the corpus on a new page that has been idle for a second, from the click to the answer.
 * @param {Browser} browser @param {string} origin */
async function measureFirstSolve(browser, origin) {
  const times = [];
  for (const { puzzle } of allCases().filter(({ group }) => group === "8x8")) {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    await page.goto(origin);
    const widget = page.locator("gold-trail");
    const solve = widget.getByRole("button", { name: "Solve", exact: true });
    await solve.waitFor();
    await widget.evaluate((element, puzzle) => void Object.assign(element, { puzzle }), puzzle());
    await page.waitForTimeout(1000);
    const time = await solve.evaluate(async (/** @type {HTMLElement} */ button) => {
      const started = performance.now();
      button.click();
      await new Promise((resolve) => addEventListener("goldtrail-solve", resolve));
      return performance.now() - started;
    });
    times.push(time);
    await page.close();
  }
  report(`First Solve of an 8x8: median of ${times.length}`, percentile(times, 0.5), 30);
  report("First Solve of an 8x8: slowest", percentile(times, 1), 50);
}

await main(async () => {
  const flag = /** @type {const} */ ({ type: "boolean" });
  // --cpu-time leaves out time spent waiting for a processor, for use on a busy machine.
  const { values } = parseArgs({ options: { "no-build": flag, "cpu-time": flag } });
  if (!values["no-build"]) await build({ only: ["site"] });
  const { chromium } = await import("@playwright/test");
  const { ensureChromium, findChromium } = await import("../scripts/lib/browser.js");
  ensureChromium();
  const server = await serve(join(root, "site"));
  const origin = new URL(server.resolvedUrls?.local[0] ?? "").origin;
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}\n`);
    console.log("| Work | Measured | Target | |\n|---|---|---|---|");
    await measureLoad(browser, origin);
    await measureFirstSolve(browser, origin);
    const clock = values["cpu-time"] ? "tdur" : "dur";
    for (const rarity of [1000, 3]) await measureWidget(browser, rarity, clock);
    await measureRegion(browser, clock);
  } finally {
    await browser.close();
    server.close();
  }
});
