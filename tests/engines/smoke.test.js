// The main journeys in Firefox and WebKitGTK. Chromium has the full suite in tests/browser.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { daily, encode, toSvg } from "goldtrail";
import { findFirefox, findGeckodriver, hasWebKitGtk } from "../../scripts/lib/drivers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { Deployment } from "../browser/deployment.js";
import { layoutFaults, SCREENS } from "../browser/fit.js";
import {
  ALLOCATIONS,
  escaper,
  fillCache,
  LOOP,
  listeningServer,
  unguarded,
} from "../browser/hostile.js";
import { servedFolder } from "../browser/served.js";
import { Browser, until } from "./webdriver.js";

/** Headless Firefox has a clipboard of its own, which holds no picture. */
const DISPLAY = hasWebKitGtk
  ? ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1440x1024x24"]
  : [];

const ENGINES = [
  {
    name: "Firefox",
    command: [...DISPLAY, findGeckodriver(), "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { binary: findFirefox() } },
  },
  {
    name: "WebKitGTK",
    command: [...DISPLAY, "WebKitWebDriver"],
    skip: !hasWebKitGtk && "it runs only on Linux",
  },
];

/** Runs in the page: waits for the first widget, names it `widget`, and records its events. */
async function watchWidget() {
  await customElements.whenDefined("gold-trail");
  window.widget = document.querySelector("gold-trail");
  await widget.ready;
  window.last = {};
  for (const name of ["step", "finish"]) {
    widget.addEventListener(`goldtrail-${name}`, ({ detail }) =>
      Object.assign(last, { [name]: detail }),
    );
  }
}

/** Runs in the page: the middle of the cell, or of the widget's button with that name. */
async function middleOf(target) {
  const named = (button) =>
    (button.getAttribute("aria-label") ?? button.textContent).trim() === target;
  const button = [...widget.shadowRoot.querySelectorAll("button:enabled")].find(named);
  if (typeof target === "string" && !button) return null;
  (button ?? widget.shadowRoot.querySelector("[role=application]")).scrollIntoView({
    block: "nearest",
    behavior: "instant",
  });
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { x, y, width, height } = button?.getBoundingClientRect() ?? widget.cellRect(...target);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page: the middle of the page's own button with that name, in any dialog that is open. */
function middleOfPageButton(name) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const button = [...scope.querySelectorAll("button")].find(
    (it) => (it.getAttribute("aria-label") ?? it.textContent).trim() === name && it.offsetWidth,
  );
  if (!button) return null;
  button.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

const CELLAR = {
  kind: "dungeon",
  title: "מרתף 3!",
  hp: 9,
  grid: [[{ g: 1201 }, { g: 1249, m: 2 }]],
};
const FIGURE = "Figure, printed sheet or replay…";

for (const { name, command, capabilities, skip } of ENGINES) {
  describe(name, { skip }, () => {
    const browser = new Browser();
    const servers = [];
    const origin = (index) => `http://127.0.0.1:${servers[index].httpServer.address().port}`;

    async function open(url) {
      await browser.visit(url);
      await browser.run(watchWidget);
    }

    async function press(...targets) {
      const points = [];
      for (const target of targets)
        points.push(await until(target, () => browser.run(middleOf, target)));
      await browser.drag(...points);
    }

    async function pressOnPage(...names) {
      for (const name of names)
        await browser.drag(await until(name, () => browser.run(middleOfPageButton, name)));
    }

    const says = (text) =>
      until(text, () => browser.run((it) => document.body.textContent.includes(it), text));
    const verdict = () =>
      until("a verdict", () =>
        browser.run(() => document.querySelector(".judge .spoken").textContent),
      );
    const previews = () =>
      until("the preview", () =>
        browser.run(() => document.querySelector("dialog img")?.naturalWidth),
      );

    /** What a real Ctrl+V brings: its text, and the width of any picture. */
    async function paste() {
      await browser.run(() => {
        window.pasted = undefined;
        const scope = document.querySelector("dialog[open]") ?? document.body;
        const field = scope.appendChild(document.createElement("div"));
        field.contentEditable = true;
        field.focus();
        field.onpaste = (event) => event.stopPropagation();
        field.oninput = async () => {
          const image = field.querySelector("img");
          await image?.decode();
          window.pasted = { text: field.textContent, width: image?.naturalWidth };
          field.remove();
        };
      });
      await browser.command("v");
      return until("the paste", () => browser.run(() => window.pasted));
    }

    const embed = () => open(`${origin(1)}/host.html?script=${origin(0)}/dist/goldtrail.js`);

    before(async () => {
      servers.push(await serve(servedFolder()));
      servers.push(await serve(join(root, "tests", "engines")));
      await browser.start(command, capabilities);
    });

    after(async () => {
      await browser.stop();
      for (const server of servers) server.close();
    });

    test("a map drawn on the page is solved, painted and replayed to its gold", async () => {
      await open(`${origin(0)}/#${encode({ kind: "rogue", map: ["@....", "....."] })}`);
      await until("the link to open", () => browser.run(() => widget.puzzle?.map?.length === 2));
      await press("Coin");
      await press([1, 2], [1, 4]);
      await until("the coins", () => browser.run(() => widget.puzzle.map[1] === "..$$$"));
      await press("Solve");
      await until("the replay's last step", () => browser.run(() => last.step?.step === 4));
      const { solution, step } = await browser.run(() => ({ solution: widget.solution, ...last }));
      assert.deepEqual([solution.gold, solution.optimal, step.gold], [3, true, 3]);

      const colours = await browser.run(() => {
        const canvas = widget.shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      assert.ok(colours > 4, `The board has only ${colours} colours`);
    });

    test("a widget embedded from another origin is played to a win", async () => {
      await embed();
      for (const cell of [
        [0, 1],
        [0, 2],
        [1, 2],
      ])
        await press(cell);
      const { won, score, optimum } = await until("the finish", () =>
        browser.run(() => last.finish),
      );
      assert.deepEqual({ won, score, optimum }, { won: true, score: 3, optimum: 3 });
    });

    test("Back, Forward and a reload agree, and drafts, names and the bin are kept", async () => {
      const [first, drawn, second] = ["@..", "@.$", "@#."].map((row) => ({
        kind: "rogue",
        map: [row],
      }));
      const shows = ({ map }) =>
        until(map[0], () =>
          browser.run(
            (row) => document.querySelector("gold-trail").puzzle?.map?.[0] === row,
            map[0],
          ),
        );
      const shown = (selector) =>
        until(selector, () => browser.run((it) => !!document.querySelector(it), selector));
      const click = async (selector) => {
        await shown(selector);
        await browser.run((it) => document.querySelector(it).click(), selector);
      };
      await browser.visit(`${origin(0)}/demo.html`);
      await open(`${origin(0)}/#${encode(first)}`);
      await shows(first);
      await press("Coin");
      await press([0, 2]);
      await pressOnPage("Menu", "Your puzzles");
      await shown("[name=name]");
      await browser.run(
        () => void Object.assign(document.querySelector("[name=name]"), { value: "Attic" }),
      );
      await browser.run(() => void Object.assign(navigator.storage ?? {}, { persist: undefined }));
      await click("#library form button");
      await browser.run((code) => location.assign(`#${code}`), encode(second));
      await shows(second);
      await browser.run(() => history.back());
      await shows(drawn);
      await browser.reload();
      await shows(drawn);
      await shown("[name=name]");
      assert.equal(await browser.run(() => document.querySelector("[name=name]").value), "Attic");
      await click("[aria-label='Delete Attic']");
      await browser.run(() => history.forward());
      await shows(second);
      await browser.reload();
      await shows(second);
      await click("[aria-label='Restore Attic']");
      await click("#library .open");
      await shows(drawn);
    });

    test("a solution that misbehaves harms nothing", async (context) => {
      const server = await listeningServer();
      context.after(server.close);
      async function verdictOn(code) {
        await browser.run((value) => {
          const box = Object.assign(document.querySelector(".judge textarea"), { value });
          box.dispatchEvent(new Event("input"));
        }, code);
        await pressOnPage("Test");
        return verdict();
      }
      await browser.visit(`${origin(0)}/demo.html`);
      await open(`${origin(0)}/#${encode({ kind: "rogue", map: ["@$"] })}`);
      await pressOnPage("Test my solution");
      await says("Is it right?");
      await browser.run(fillCache, server.url);
      assert.match(await verdictOn(escaper(server.url)), /ways out: none/);
      assert.deepEqual(server.asked, []);
      const control = await browser.run(`() => ${unguarded(server.url)}`);
      assert.match(control, /fetch .*database caches hoard/);
      for (const code of [LOOP, ...ALLOCATIONS])
        assert.match(await verdictOn(code), /^(Error|Too slow)/);
      assert.match(await verdictOn("(map) => 0"), /^Wrong. Yours 0, best 1/);
      assert.deepEqual(await browser.run(() => widget.puzzle.map), ["@$"]);
    });

    test("the board, the main button and the result fit every screen", async () => {
      await browser.visit(`${origin(0)}/demo.html`);
      const tall = encode({
        kind: "rogue",
        map: ["@..........$", ...Array(23).fill("............")],
      });
      for (const fragment of [tall, `play=${tall}`]) {
        // A frame, since a window cannot be made as small as a phone.
        await browser.run(async (src) => {
          document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src }));
        }, `./#${fragment}`);
        await until("the page", () =>
          browser.run(
            () => frames[0].document.querySelector("gold-trail")?.puzzle?.map?.length === 24,
          ),
        );
        for (const [width, height] of SCREENS) {
          await browser.run(
            async (size) => {
              Object.assign(document.querySelector("iframe").style, {
                position: "fixed",
                top: 0,
                left: 0,
                ...size,
              });
              for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
            },
            { width: `${width}px`, height: `${height}px` },
          );
          const faults = await browser.run(`() => (${layoutFaults})(frames[0])`);
          assert.deepEqual(faults, [], `${width} x ${height}`);
        }
      }
    });

    test("a figure is the same SVG as in Node, and its PNG is the same picture", async () => {
      await embed();
      const options = {
        path: [
          [0, 0],
          [0, 1],
        ],
        step: 0,
        theme: "light",
      };
      const { svg, difference } = await browser.run(
        async (puzzle, options) => {
          widget.puzzle = puzzle;
          const [vector, still] = await Promise.all(
            ["image/svg+xml", "image/png"].map((type) => widget.toBlob({ ...options, type })),
          );
          const [one, other] = await Promise.all(
            [vector, still].map(async (blob) => {
              const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
              await image.decode();
              // In its own proportions, since Firefox does not stretch an SVG.
              const size = [400, Math.round((400 * image.height) / image.width)];
              const context = new OffscreenCanvas(...size).getContext("2d");
              context.drawImage(image, 0, 0, ...size);
              return context.getImageData(0, 0, ...size).data;
            }),
          );
          const unlike = one.filter((value, at) => Math.abs(value - other[at]) > 96);
          return { svg: await vector.text(), difference: unlike.length / one.length };
        },
        CELLAR,
        options,
      );
      assert.equal(svg, toSvg(CELLAR, options));
      assert.ok(difference < 0.005, `${difference} of it differs`);
    });

    test("a link and a picture are copied, and can be pasted", async () => {
      await open(`${origin(0)}/#${encode(CELLAR)}`);
      await pressOnPage("Share", "Copy link");
      await says("Link copied");
      assert.equal((await paste()).text, `${origin(0)}/#${encode(CELLAR)}`);
      await pressOnPage(FIGURE);
      await previews();
      await pressOnPage("Copy picture");
      await says("Picture copied");
      assert.equal((await paste()).width, 2 * /width="(\d+)"/.exec(toSvg(CELLAR))[1]);
    });

    test("after one visit, the page opens, solves, judges and draws with its host gone", async (context) => {
      const site = await new Deployment().start();
      context.after(() => site.stop());
      site.sendPolicy();
      // With no fragment, since Firefox's driver would not wait for a second address with the same one.
      await open(site.url);
      // In Firefox the controller's own state can lag for good, and WebDriver's reload skips the worker.
      await until("the site to be stored", () =>
        browser.run(async () => {
          const { controller, ready } = navigator.serviceWorker;
          return controller && (await ready).active.state === "activated";
        }),
      );
      await site.stop();
      await open(`${site.url}?again#${encode(CELLAR)}`);
      await until("the link to open", () => browser.run(() => widget.puzzle?.hp === 9));
      assert.equal(await browser.run(async () => (await widget.solve()).gold), 2450);
      await pressOnPage("Test my solution", "Try our wrong solution");
      assert.match(await verdict(), /^Wrong.*enters anywhere/);
      await pressOnPage("Close", "Share", FIGURE);
      await previews();
    });

    test("an iframe on a different site is played in its colours, tells its host, and copies", async () => {
      const fields = `color-surface=30124a&mode=play&storage-key=k&code=${encode({ kind: "rogue", map: ["@$"] })}`;
      // The same server under another name is another site.
      await browser.visit(`${origin(1).replace("127.0.0.1", "localhost")}/framing.html`);
      await browser.run(
        async (src) => {
          const frame = Object.assign(document.querySelector("iframe"), { src });
          await new Promise((resolve) => frame.addEventListener("load", resolve));
        },
        `${origin(0)}/embed.html#${fields}`,
      );
      await browser.enterFrame(0);
      await browser.run(watchWidget);
      const scheme = await browser.run(
        () => getComputedStyle(widget.shadowRoot.querySelector(".root")).colorScheme,
      );
      assert.equal(scheme, "dark");
      await press([0, 1]);
      await press("Copy result");
      await browser.enterFrame(null);
      assert.equal((await until("the message", () => browser.run(() => window.finish))).won, true);
      assert.match((await paste()).text, RegExp(`${origin(0)}/#play=`));
    });

    test("the daily puzzles are the same as in Node", async () => {
      await embed();
      for (const kind of ["dungeon", "rogue"]) {
        for (const [difficulty, version] of ["easy", "medium", "hard"].flatMap((it) => [
          [it, 1],
          [it, 2],
        ])) {
          const request = { kind, difficulty, version, date: "2027-01-01" };
          assert.deepEqual(
            await browser.run((options) => Goldtrail.daily(options), request),
            daily(request),
          );
        }
      }
    });
  });
}
