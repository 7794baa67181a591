// Putting the Embed dialog's snippet on a page of another origin.

import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { serve } from "../../scripts/lib/server.js";
import { dialog, test } from "./page.js";

export const snippetOf = (page) =>
  dialog(page).getByRole("textbox", { name: "Snippet" }).inputValue();

export async function publish(page) {
  const file = test.info().outputPath("index.html");
  writeFileSync(file, `<!doctype html>${await snippetOf(page)}`);
  const host = await page.context().newPage();
  const server = await serve(dirname(file));
  await host.goto(server.resolvedUrls.local[0]);
  await server.close();
  return host;
}
