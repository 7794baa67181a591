// The element under React 18, React 19 and Vue, and the types that ship for them.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { build, transformWithOxc } from "vite";
import { encode } from "../../dist/index.js";
import { root } from "../../scripts/lib/shell.js";
import { emptyFolder, runIn } from "../install/scratch.js";
import { complaintOn, expect, publish, puzzleOn, script } from "./harness.js";

const here = join(root, "tests", "hosts");
const puzzle = { kind: "rogue", map: ["@..$"] };
const code = encode(puzzle);
const TAG = `<gold-trail mode="play" no-reveal storage-key="puzzle-1" code="${code}"></gold-trail>`;

const FRAMEWORKS = {
  "React 18": ["react", { react: "react18", "react-dom": "react-dom18" }],
  "React 19": ["react", {}],
  Vue: [
    "vue",
    { "vue/server-renderer": "@vue/server-renderer", vue: "vue/dist/vue.esm-bundler.js" },
  ],
};

async function bundle(entry, alias) {
  const lib = { entry: join(here, "apps", `${entry}.js`), formats: ["iife"], name: "App" };
  const define = { "process.env.NODE_ENV": '"production"' };
  const config = { root: here, configFile: false, logLevel: "error", resolve: { alias }, define };
  const [{ output }] = await build({ ...config, build: { lib, write: false, minify: false } });
  return output[0].code;
}

for (const [name, [entry, alias]] of Object.entries(FRAMEWORKS)) {
  describe(name, () => {
    let content;
    before(async () => {
      content = await bundle(entry, alias);
    });

    async function start(context, { isDefined = true } = {}) {
      const page = await publish(context, '<div id="app"></div>');
      const thrown = [];
      page.on("pageerror", (error) => thrown.push(error.message));
      context.after(() => assert.deepEqual(thrown, []));
      if (isDefined) await page.addScriptTag({ path: script });
      await page.addScriptTag({ content });
      return Object.assign(page, {
        app: (method, props) => page.evaluate(([it, all]) => app[it](all), [method, props]),
      });
    }

    test("null and false mean absent", async (context) => {
      const page = await start(context);
      await page.app("render", { code, puzzle: null, mode: "play", "no-reveal": false });
      await expect(page.getByRole("button", { name: "Show the best path" })).toBeVisible();
      await page.app("render", {
        code,
        puzzle: undefined,
        strings: null,
        mode: "watch",
        autoplay: false,
      });
      await expect(page.locator("[part=result]")).toContainText("No path yet");
      assert.deepEqual(await puzzleOn(page), puzzle);
    });

    for (const [when, method, isDefined] of [
      ["after the script", "render", true],
      ["before the script", "render", false],
      ["on hydration", "hydrate", true],
    ]) {
      test(`${when}, a code works, and an object works or says why not`, async (context) => {
        for (const source of [{ code }, { puzzle }]) {
          const page = await start(context, { isDefined });
          await page.app(method, { ...source, mode: "play" });
          if (!isDefined) await page.addScriptTag({ path: script });
          const isRight = JSON.stringify(await puzzleOn(page)) === JSON.stringify(puzzle);
          assert.ok(isRight || source.puzzle);
          if (!isRight) await expect(complaintOn(page)).toContainText(/code/);
        }
      });
    }

    test("the snippet's tag works as a template", async (context) => {
      const page = await start(context);
      if (entry === "vue") await page.app("template", TAG);
      else {
        const jsx = await transformWithOxc(TAG, "tag.jsx", { jsx: { runtime: "classic" } });
        await page.evaluate(
          `React = { createElement: (_, props) => app.render(props) }; ${jsx.code}`,
        );
      }
      assert.deepEqual(await puzzleOn(page), puzzle);
      await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
      await expect(page.getByRole("button", { name: "Show the best path" })).toHaveCount(0);
    });
  });
}

test("the JSX and Vue types accept the element's props, and refuse a wrong one", () => {
  const folder = emptyFolder();
  const packages = join(here, "node_modules");
  const types = join(root, "dist", "types", "frameworks");
  const paths = {
    "goldtrail/*": [join(types, "*.d.ts")],
    "*": [join(packages, "@types", "*"), join(packages, "*")],
  };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: "react-jsx",
    module: "preserve",
    target: "es2022",
    types: [],
    paths,
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(
    join(folder, "app.tsx"),
    `import "goldtrail/react";
    import "goldtrail/vue";
    import type { GlobalComponents } from "vue";
    export const good = ${TAG};
    export const heard = <gold-trail puzzle={null} ongoldtrail-finish={({ detail }) => detail.won} />;
    // @ts-expect-error
    export const bad = <gold-trail mode="solve" />;
    type Mode = InstanceType<GlobalComponents["gold-trail"]>["$props"]["mode"];
    export const mode: Mode = "play";
    // @ts-expect-error
    export const wrong: Mode = "solve";`,
  );
  runIn(folder, join(root, "node_modules", ".bin", "tsc"), "-p", ".");
});

test("custom-elements.json has every attribute that the element observes", async (context) => {
  const { modules } = JSON.parse(readFileSync(join(root, "dist", "custom-elements.json")));
  const element = modules
    .flatMap((it) => it.declarations)
    .find((it) => it.tagName === "gold-trail");
  const page = await publish(context, '<script src="goldtrail.js"></script>');
  const observed = await page.evaluate(() => customElements.get("gold-trail").observedAttributes);
  const undeclared = observed.filter((name) => !element.attributes.some((it) => it.name === name));
  // Two are global, and the last is observed only to say that it is a mistake.
  assert.deepEqual(undeclared, ["lang", "dir", "puzzle"]);
});
