// Every HTML sample in the manual loads, and does what its tag asks for.

import { readFileSync } from "node:fs";
import { corsOrigin } from "../origins.js";
import { expect, test } from "./host.js";

const samplesIn = (file) => {
  const text = readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
  return [...text.matchAll(/```html\n(.*?)```/gs)].map(([, sample]) => sample);
};

/** Walks the best path, which a player's widget gives to a script that asks. */
async function win(widget) {
  await widget.run((element) => element.setAttribute("no-reveal", ""));
  const { path } = await widget.run((element) => element.solve());
  for (const cell of path.slice((await widget.get("step")) + 1)) await widget.drag(cell);
  // A walk that has ended by itself ignores this.
  await widget.keys("f");
  if (path.length < 2) await widget.press("Yes, finish");
  await expect.poll(() => widget.events("finish")).toMatchObject([{ won: true }]);
}

for (const file of ["README.md", "docs/embedding.md"]) {
  for (const [index, sample] of samplesIn(file).entries()) {
    test(`${file}, sample ${index + 1}`, async ({ widget, page }) => {
      await widget.host(sample.replace(/src="(?=[\w/]*goldtrail\.js)/, `src="${corsOrigin}/dist/`));
      await widget.run((element) => element.ready);
      if ((await widget.get("mode")) === "play") await win(widget);
      else expect(await widget.run((element) => element.solve())).toMatchObject({ optimal: true });
      for (const output of await page.locator("body > output").all())
        await expect(output).not.toBeEmpty();
      expect(await widget.events("error")).toEqual([]);
    });
  }
}

test("the sample that reports a finish gives a player who quits no score", async ({
  widget,
  page,
}) => {
  const sample = samplesIn("docs/embedding.md").find((it) => it.includes("goldtrail-finish"));
  await widget.host(sample.replace('src="', `src="${corsOrigin}/dist/`));
  await widget.press("Finish", "Yes, finish");
  await expect(page.locator("body > output")).toHaveText(
    "Coins: 0. The best walk takes them all in 3 turns",
  );
});
