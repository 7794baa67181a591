// A host page of another origin than the script, and ways to use the widget on it.

import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { corsOrigin, origin } from "../origins.js";

export { expect };

export const scriptUrl = `${origin}/dist/goldtrail.js`;
export const script = `<script src="${scriptUrl}"></script>`;
export const lightScript = `<script type="module" src="${corsOrigin}/dist/light/goldtrail.js"></script>`;

/** One coin past two monsters' zones, in 7 turns. */
export const ROGUE = "@....g..\n.......$\n........\n.....h..";
/** The only best path is a1, a2, b2, for 12 gold. */
export const DUNGEON = {
  kind: "dungeon",
  grid: [
    [{ g: 5 }, { g: 3, m: 2 }],
    [{ g: 9, m: 9 }, { g: 4 }],
  ],
  hp: 5,
};
export const DUNGEON_TEXT = JSON.stringify(DUNGEON);

/** Far too large to be proven while a test runs. */
export function hardDungeon() {
  let state = 1;
  const digit = () => {
    state = (state * 48271) % 2147483647;
    return state % 10;
  };
  const row = () => Array.from({ length: 96 }, () => ({ g: digit(), m: digit() }));
  return { kind: "dungeon", grid: Array.from({ length: 96 }, row), hp: 4000 };
}

function recordEvents() {
  window.events = { change: [], solve: [], step: [], finish: [], error: [] };
  for (const [name, details] of Object.entries(window.events)) {
    document.addEventListener(`goldtrail-${name}`, ({ detail }) => {
      details.push(name === "error" ? { code: detail.code, message: detail.message } : detail);
    });
  }
}

/** The menu that each of these buttons is in. */
const MENUS = {
  ...Object.fromEntries(
    ["Freehand", "Line", "Rectangle", "Fill", "Select and pan"].map((it) => [it, /^Shapes$/]),
  ),
  "Zoom in": /^(More|Zoom)$/,
  "Zoom out": /^(More|Zoom)$/,
  "Title, author and note": /^Settings$/,
};

export class Widget {
  /** What the host serves, by path. */
  files = new Map();

  constructor(page) {
    this.page = page;
    this.element = page.locator("gold-trail").first();
    this.board = this.element.getByRole("application");
    this.status = this.element.locator("[part=status]");
    this.result = this.element.locator("[part=result]");
    this.spoken = this.element.getByRole("status").first();
    this.verdict = this.element.getByRole("status").last();
  }

  /** Serves `body` as the host page and goes there. */
  async host(body, headers = {}) {
    const head = `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">`;
    this.files.set("/", { body: head + body, headers });
    await this.page.goto(this.url);
  }

  async open(text, attributes = "", after = "") {
    await this.host(
      `${script}<main><h1>Host</h1><gold-trail ${attributes}>${text}</gold-trail>${after}</main>`,
    );
    await this.run((element) => element.ready);
  }

  run(act, argument) {
    return this.element.evaluate(act, argument);
  }

  get(property) {
    return this.run((element, name) => element[name], property);
  }

  set(property, value) {
    return this.run((element, entry) => void Object.assign(element, entry), { [property]: value });
  }

  async map() {
    return (await this.get("puzzle")).map;
  }

  events(name) {
    return this.page.evaluate((key) => window.events[key], name);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      const menu = MENUS[name];
      if (menu) await this.element.getByRole("button", { name: menu }).first().click();
      // A tool is in More, and may be among the result's questions too.
      const inMenu = this.element
        .locator("[popover]:popover-open")
        .getByRole("button", { name, exact: true });
      await ((await inMenu.count()) ? inMenu : this.button(name)).click();
      if (name.startsWith("Zoom ")) await this.page.keyboard.press("Escape");
    }
  }

  /** Opens Settings, and gives one of its fields. */
  async setting(label) {
    if (await this.element.locator("[part=settings]").isHidden()) await this.press("Settings");
    return this.element.locator("[part=settings]").getByLabel(label).last();
  }

  async keys(...keys) {
    await this.board.focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(label, value) {
    const isSetting = /Rows|Columns|Health/.test(label);
    const field = isSetting
      ? await this.setting(label)
      : this.element.getByRole("spinbutton", { name: label, exact: true });
    await field.fill(`${value}`);
    await field.press("Enter");
    if (isSetting) await field.press("Escape");
  }

  rect(cell) {
    return this.run((element, [row, col]) => element.cellRect(row, col).toJSON(), cell);
  }

  async point(cell) {
    const { x, y, width, height } = await this.rect(cell);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async hover(cell) {
    const { x, y } = await this.point(cell);
    await this.page.mouse.move(x, y);
  }

  /** Presses on the first cell, jumps through the others, and lets go. */
  async drag(first, ...rest) {
    await this.hover(first);
    await this.page.mouse.down();
    for (const cell of rest) await this.hover(cell);
    await this.page.mouse.up();
  }

  /** Real touches. Each frame lists where every finger is. */
  async touch(frames) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of [...frames, []].entries()) {
      const type = index === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.detach();
  }

  async swipe(from, to) {
    const [a, b] = [await this.point(from), await this.point(to)];
    const at = (share) => [{ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }];
    await this.touch(Array.from({ length: 9 }, (_, index) => at(index / 8)));
  }

  /** The colour painted in the middle of a cell, on the ground or over it. */
  pixel(cell, { layer = 0 } = {}) {
    return this.run(
      (element, [[row, col], index]) => {
        const canvas = element.shadowRoot.querySelectorAll("canvas")[index];
        const [rect, frame] = [element.cellRect(row, col), canvas.getBoundingClientRect()];
        const x = ((rect.x + rect.width / 2 - frame.x) * canvas.width) / frame.width;
        const y = ((rect.y + rect.height / 2 - frame.y) * canvas.height) / frame.height;
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
      },
      [cell, layer],
    );
  }

  frames(count = 3) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }
}

/** Provides `widget`, and fails any test during which the page throws. */
export const test = base.extend({
  widget: async ({ page }, use) => {
    const thrown = [];
    page.on("pageerror", (error) => thrown.push(error.stack));
    await page.addInitScript(recordEvents);
    const widget = new Widget(page);
    const server = createServer((request, response) => {
      const file = widget.files.get(request.url);
      response.writeHead(file ? 200 : 404, { "content-type": "text/html", ...file?.headers });
      response.end(file?.body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    widget.url = `http://127.0.0.1:${server.address().port}/`;
    await use(widget);
    server.close();
    server.closeAllConnections();
    expect(thrown).toEqual([]);
  },
});
