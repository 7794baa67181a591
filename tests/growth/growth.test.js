// The code can grow: a copy of it, in a folder with a space in its name, takes a third puzzle.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { findChromium } from "../../scripts/lib/browser.js";
import { root } from "../../scripts/lib/shell.js";
import { emptyFolder, runIn } from "../install/scratch.js";

const copy = join(emptyFolder(), "gold trail");
const build = (only) =>
  runIn(copy, process.execPath, "scripts/build.js", "--dev", `--only=${only}`);
const typeCheck = () => runIn(copy, join(root, "node_modules", ".bin", "tsc"), "-p", ".");

function edit(file, from, to) {
  const text = readFileSync(join(copy, file), "utf8");
  assert.ok(text.includes(from), `${file} has no ${from}`);
  writeFileSync(join(copy, file), text.replaceAll(from, to));
}

before(() => {
  const settings = [
    "Cargo.toml",
    "Cargo.lock",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
  ];
  for (const name of ["src", "crates", "www", "scripts", ...settings]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");

  for (const crate of ["core", "board", "solve", "formats"]) {
    const src = join("crates", crate, "src");
    cpSync(join(root, "tests/growth/stroll", `${crate}.rs`), join(copy, src, "stroll.rs"));
    appendFileSync(join(copy, src, "lib.rs"), "pub mod stroll;\n");
  }
  edit("crates/core/src/kind.rs", "Rogue(rogue::Map),", "$&\n/// A test.\nStroll(stroll::Stroll),");
  cpSync(join(root, "tests/growth/stroll.ts"), join(copy, "www/puzzles/stroll/index.ts"));
  edit(
    "www/puzzles/index.ts",
    "export const KINDS = { dungeon, rogue",
    'import { stroll } from "./stroll/index.ts";\n$&, stroll',
  );
  build("script");
});

test(
  "one module a crate, one folder and a registration on each side satisfy the type checker",
  typeCheck,
);

test("the third puzzle can be drawn, refereed, replayed, played and shared", async (context) => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent("<gold-trail></gold-trail>");
  await page.addScriptTag({ path: join(copy, "dist", "goldtrail.js") });
  const widget = page.locator("gold-trail");
  const tap = async (...cell) => {
    const { x, y } = await widget.evaluate((it, at) => it.cellRect(...at).toJSON(), cell);
    await page.mouse.click(x + 10, y + 10);
  };

  await widget.evaluate((element) => {
    element.puzzle = { kind: "stroll", coins: Array(3).fill([false, false, false]) };
  });
  await expect(widget.getByRole("application")).toHaveAccessibleName(/^Stroll board/);
  for (const cell of [
    [0, 2],
    [1, 0],
    [2, 1],
  ])
    await tap(...cell);
  await widget.getByRole("button", { name: "Solve" }).click();
  await expect(widget.locator("[part=result]")).toContainText("2 picked up");
  await expect(widget.locator("[part=status]")).toContainText("Now at c3.");

  for (const name of ["More", "Edit regions", "Flip left to right"])
    await widget.getByRole("button", { name, exact: true }).click();
  assert.deepEqual(await widget.evaluate(({ puzzle }) => puzzle.coins[0]), [true, false, false]);
  await widget.getByRole("button", { name: "Undo" }).click();

  const { puzzle, shared, backwards } = await widget.evaluate(({ puzzle }) => ({
    puzzle,
    shared: Goldtrail.decode(Goldtrail.encode(puzzle)),
    backwards: Goldtrail.check(puzzle, [
      [0, 0],
      [0, 1],
      [0, 0],
    ]).fault,
  }));
  assert.deepEqual(shared, puzzle);
  assert.deepEqual([backwards.step, backwards.code], [2, "not-beside"]);

  await widget.evaluate((element) => element.setAttribute("mode", "play"));
  for (const cell of [
    [0, 0],
    [1, 0],
    [1, 1],
    [2, 1],
    [2, 2],
  ])
    await tap(...cell);
  await expect(widget.locator("[part=result]")).toContainText("Perfect!");
});

test("renaming a field in Rust fails the type checker", () => {
  edit("src/web/board/editing.rs", "is_draft:", "is_unfinished:");
  build("wasm");
  assert.throws(typeCheck, /'isDraft' does not exist/);
});
