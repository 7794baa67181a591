// Random journeys through the page, against a model of what each tab should show.
// JOURNEYS=40 STEPS=150 makes it a long run, and SEED picks the first journey.

import { encode } from "goldtrail";
import { library, nameField, saveAs, stored } from "./library.js";
import {
  board,
  button,
  centreOf,
  DUNGEON,
  expect,
  MAP,
  open,
  puzzleOf,
  radio,
  test,
} from "./page.js";

const { JOURNEYS = 2, STEPS = 45, SEED = 1 } = process.env;
const NAMES = ["Attic", "Cellar"];
const LINKS = [MAP, DUNGEON, { kind: "rogue", map: ["@.$", "..."] }].map(encode);

const codeOn = async (page) => encode(await puzzleOf(page));
const idOn = (page) => page.evaluate(() => history.state?.document.id);

/** The names of what is stored with this code, newest first. A draft's is empty. */
async function namesOf(page, code) {
  const entries = Object.entries(await stored(page)).filter(([key]) => key.includes(":puzzle:"));
  const records = entries.map(([, raw]) => JSON.parse(raw)).filter((it) => it.code === code);
  return records.sort((a, b) => b.savedAt - a.savedAt).map(({ name = "" }) => name);
}

/** A tab: its entries as document ids, and each document's undo history as codes. */
class Tab {
  entries = [];
  at = -1;
  documents = new Map();

  constructor(page) {
    this.page = page;
  }

  get document() {
    return this.documents.get(this.entries[this.at]);
  }

  get code() {
    return this.document.codes[this.document.at];
  }

  /** Follows the page to a document. One that was open before must be as it was left. */
  async opened({ code, name, addsEntry = false } = {}) {
    if (code) await expect.poll(() => codeOn(this.page)).toBe(code);
    await expect.poll(() => idOn(this.page)).toBeDefined();
    const id = await idOn(this.page);
    if (addsEntry || id !== this.entries[this.at]) this.entries.splice(++this.at, Infinity, id);
    if (this.documents.has(id)) return;
    const shown = await codeOn(this.page);
    name ??= (await namesOf(this.page, shown))[0] ?? "";
    this.documents.set(id, { codes: [shown], at: 0, name });
  }

  async agrees() {
    const { page, code } = this;
    await expect.poll(() => codeOn(page), "the board").toBe(code);
    await expect(nameField(page), "the name").toHaveValue(this.document.name);
    await expect.poll(() => new URL(page.url()).hash.slice(1) || code, "the address").toBe(code);
  }
}

function actionsOn(tab, pick, saved) {
  const { page, document } = tab;
  const travel = (name, by) => async () => {
    if (!document.codes[document.at + by]) return;
    await button(board(page), name).click();
    Object.assign(document, { at: document.at + by, isDrawn: true });
  };
  const go = (by) => async () => {
    if (!tab.entries[tab.at + by]) return;
    await (by < 0 ? page.goBack() : page.goForward());
    tab.at += by;
  };
  const pickOne = async (buttons) => pick(await buttons.all());
  async function draw() {
    const puzzle = await puzzleOf(page);
    const rows = puzzle.grid ?? puzzle.map;
    const cell = [pick([...rows.keys()]), pick([...Array(rows[0].length).keys()])];
    await button(board(page), pick(["Wall", "Monster"])).click();
    await page.mouse.click(...(await centreOf(board(page), cell)));
    const code = await codeOn(page);
    if (code === tab.code) return;
    document.codes.splice(++document.at, Infinity, code);
    document.isDrawn = true;
  }
  return {
    draw,
    drawAgain: draw,
    undo: travel("Undo", -1),
    redo: travel("Redo", 1),
    back: go(-1),
    forward: go(1),
    async switchKind() {
      await radio(page, (await puzzleOf(page)).map ? "Dungeon" : "Rogue").click();
      await tab.opened();
    },
    async save() {
      const wanted = pick([...NAMES, document.name || NAMES[0]]);
      await saveAs(page, wanted);
      document.name = await nameField(page).inputValue();
      expect(document.name.startsWith(wanted)).toBe(true);
      saved.push(tab.code);
    },
    async openSaved() {
      const line = await pickOne(library(page).locator(".records .open"));
      if (!line) return;
      const label = await line.locator("span > span").textContent();
      await line.click();
      await tab.opened({ name: label.endsWith(" draft") ? "" : label });
    },
    remove: async () =>
      (await pickOne(library(page).getByRole("button", { name: /^Delete/ })))?.click(),
    async followLink() {
      const code = pick(LINKS.filter((link) => !page.url().endsWith(link)));
      await page.evaluate((hash) => location.assign(`#${hash}`), code);
      const name = (await namesOf(page, code)).find(Boolean) ?? "";
      await tab.opened({ code, name, addsEntry: true });
    },
    async reload() {
      await page.reload();
      await button(page, "Menu").waitFor();
      for (const each of tab.documents.values())
        Object.assign(each, { codes: [each.codes[each.at]], at: 0 });
    },
  };
}

function keptCodes(page) {
  return page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, raw]) =>
      /:(puzzle|bin):/.test(key) ? JSON.parse(raw).code : [],
    ),
  );
}

for (let seed = Number(SEED); seed < Number(SEED) + Number(JOURNEYS); seed++) {
  test(`journey ${seed} loses nothing, and address, name and board agree`, async ({ context }) => {
    test.setTimeout(30_000 + 4000 * STEPS);
    let state = seed * 7919;
    const pick = (items) => {
      state = (state * 48271) % 2147483647;
      return items[state % items.length];
    };
    const [tabs, saved] = [[], []];
    for (let step = 0; step < STEPS; step++) {
      if (step === 0 || step === Math.floor(STEPS / 3)) {
        tabs.push(new Tab(await open(await context.newPage())));
        await tabs.at(-1).opened();
      }
      const tab = pick(tabs);
      const [name, act] = pick(Object.entries(actionsOn(tab, pick, saved)));
      await test.step(`${step}: ${name} in tab ${tabs.indexOf(tab)}`, async () => {
        await act();
        await tab.agrees();
        const documents = tabs.flatMap((each) => [...each.documents.values()]);
        const drawn = documents.filter(({ isDrawn }) => isDrawn).map(({ codes, at }) => codes[at]);
        // A write reaches another tab a moment later.
        for (const { page } of tabs) {
          await expect
            .poll(() => keptCodes(page))
            .toEqual(expect.arrayContaining([...saved, ...drawn]));
        }
      });
    }
  });
}
