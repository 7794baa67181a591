// Runs every `js` sample in the manual that imports the package. A line that ends in `// => VALUE`
// must give that value.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";

const pages = readdirSync(join(root, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`)
  .concat("README.md");
const read = (page) => readFileSync(join(root, page), "utf8");
const CLAIM = /^\s*(.+); \/\/ => (.+)$/gm;

async function runSample(sample) {
  const body = sample
    .replace('from "goldtrail"', `from "${import.meta.resolve("goldtrail")}"`)
    .replace(CLAIM, "claims.push([$1, $2]);");
  const module = `export const claims = [];\n${body}`;
  const { claims } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
  assert.equal(claims.length, sample.split("// => ").length - 1, "every claim is reached");
  for (const [actual, expected] of claims) assert.deepEqual(actual, expected);
}

const samples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```js\n(.*?)^```/gms)]
    .map(([, sample], index) => ({ name: `${page}, sample ${index + 1}`, sample }))
    .filter(({ sample }) => sample.includes('from "goldtrail"')),
);

test("the manual has samples to run", () => assert.ok(samples.length >= 8));

for (const { name, sample } of samples) test(name, () => runSample(sample));

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("the manual's links lead to files and headings that exist", () => {
  const broken = [];
  for (const page of [...pages, "CHANGELOG.md", "CONTRIBUTING.md"]) {
    const prose = read(page).replace(/```.*?```|`.*?`/gs, "");
    for (const [link, file, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor)))
        broken.push(`${page} ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});
