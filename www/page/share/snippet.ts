// The HTML that puts a widget on someone else's page.

import { type Attributes, colourFields, frameFragment } from "../../links/frame.ts";
import type { Colours } from "./colours.ts";

export const FRAME_HEIGHT = 620;

function escapeHtml(text: string): string {
  const named: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return text.replace(/[&<>"]/g, (character) => named[character] ?? character);
}

/** The address of a file that is served beside this page. */
export function siteFile(name: string): string {
  return new URL(name, location.href).href;
}

export function styleOf(colours: Colours): string {
  const variables = Object.entries(colours).map(([name, it]) => `--goldtrail-${name}: ${it}`);
  return variables.join("; ");
}

/** The element, with the puzzle as its text if that is given. */
export function elementTag(attributes: Attributes, text?: string): string {
  const list = Object.entries(attributes)
    .map(([name, value]) => (value === "" ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`))
    .join("");
  // Inside <pre>, editors and minifiers leave the line breaks alone.
  const body = text === undefined ? "" : `<pre>\n${escapeHtml(text.trimEnd())}\n</pre>`;
  return `<gold-trail${list}>${body}</gold-trail>`;
}

export function scriptSnippet(scriptUrl: string, tag: string): string {
  return `<script src="${escapeHtml(scriptUrl)}" defer></script>\n${tag}`;
}

export function frameUrl(attributes: Attributes, colours: Colours, autoHeight = false): string {
  const fields = {
    ...(autoHeight && { "auto-height": "" }),
    ...colourFields(colours),
    ...attributes,
  };
  return `${siteFile("embed.html")}#${frameFragment(fields)}`;
}

const FOLLOW_HEIGHT = `<script>
addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe"))
    if (frame.contentWindow === source && data?.type === "goldtrail-height")
      frame.style.height = Number(data.height) + "px";
});
</script>`;

export function frameSnippet(url: string, autoHeight: boolean, title = "Goldtrail puzzle"): string {
  const frame =
    `<iframe src="${escapeHtml(url)}" title="${escapeHtml(title)}" ` +
    `width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="clipboard-write; web-share"></iframe>`;
  return autoHeight ? `${FOLLOW_HEIGHT}\n${frame}` : frame;
}

/** A whole page that needs no other file. `script` is the text of goldtrail.js. */
export function standalonePage(script: string, tag: string, title = "A Goldtrail puzzle"): string {
  // These can occur only inside strings and patterns, where the escape means the same.
  const inline = script.replace(/<(?=\/?script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<body style="max-width: 760px; margin: 16px auto; padding: 0 8px">
${tag}
<script>${inline}</script>
</html>
`;
}
