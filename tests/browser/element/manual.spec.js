import { readFileSync } from "node:fs";
import { expect, scriptUrl, test } from "./host.js";

const manual = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
const samples = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, sample]) =>
  sample.replace("goldtrail.js", scriptUrl),
);

/** What each sample in the manual should do, in order. */
const checks = [
  async (widget) => {
    await widget.press("Solve");
    await expect(widget.result).toContainText("Proven best");
  },
  async (widget) => {
    await widget.press("Hint");
    await expect(widget.status).toContainText("Try");
  },
  async (widget) => {
    await widget.keys("d", "d", "d");
    await expect(widget.page.locator("output")).toHaveText("3 turns; the best is 3");
  },
  async (widget) => {
    await expect(widget.result).toContainText("Proven best");
    await expect(widget.button("Solve")).toHaveCSS("border-radius", "20px");
  },
  (widget) => expect(widget.button("Indice")).toBeVisible(),
];

for (const [index, sample] of samples.entries()) {
  test(`sample ${index + 1} in docs/embedding.md works`, async ({ widget }) => {
    await widget.host(sample);
    await checks[index](widget);
  });
}
