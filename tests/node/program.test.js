// JavaScript as people paste it: the right function is found, and lines keep their numbers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { importSource } from "./source.js";

const { toProgram } = await importSource("solutions/program.ts");
const { serve } = await importSource("solutions/harness.ts");

async function replyOf(code) {
  const [names, file, replies] = [["dungeonCrawl", "dungeon_crawl"], "pasted.js", []];
  const program = runInThisContext(toProgram(code, names), { filename: file });
  const setting = { program, names, file, lines: 99, $import: (name) => import(name) };
  const answer = await serve(setting, (reply) => void replies.push(reply));
  await answer?.({ grid: [], hp: 7 });
  return replies.at(-1);
}

for (const code of [
  "function dungeonCrawl(grid, hp) { return hp }\nfunction other(x) {}",
  "const memo = (f) => f, dungeon_crawl = memo((grid, hp) => hp)",
  "// Mine\nfunction (grid, hp) { return hp }",
  "(g, h) => h",
  "g=>h=>h",
  "F=(g,h)=>G(h),G=h=>(z=h)",
  "const help = (x) => x\nfunction solve(g, h) { return help(h) }\nfunction main() { solve([], 1) }\nmain()",
  "export function solve(g, h) { return help(h) }\nexport const help = (x) => x",
  "export default function (g, h) { return h }\n;[1].map(String)",
  "const a = (g) => 0\nexport default async function b(g, h) { return h }",
  "const a = (g) => 0, b = (g, h) => h\nexport { b as dungeonCrawl, a }",
  "const a = (g) => 0\nmodule.exports = (g, h) => h",
  "'use strict'\nconst module = 1; exports.solve = (g, h) => h",
  "import * as all from 'node:path'\nimport one, { sep as s } from 'node:path'\n;(g, h) => all.sep === s && one.sep && h",
  "#!/usr/bin/env node\nconst { sep } = await import('node:path'); f = (g, h) => sep && h // End",
  "```js\r\nconst f = (g, h) => h\r\n```\r\n",
]) {
  test(JSON.stringify(code), async () => assert.equal((await replyOf(code)).text, "7"));
}

test("an error keeps its line after imports and exports", async () => {
  const code = "import {\n sep\n} from 'node:path'\nexport\nconst f = (g) =>\n g.x.y";
  assert.equal((await replyOf(code)).line, 6);
});

test("code with no one function says which it has", async () => {
  assert.deepEqual(await replyOf("let x = 1"), { type: "unclear", names: [] });
  assert.deepEqual((await replyOf("a = (g) => b(g); b = (g) => a(g)")).names, ["a", "b"]);
});
