// The text between an element's tags, as its author meant it.

/** What the host has put in a slot is no part of the puzzle. */
const OWN = ":not([slot], gold-trail > [slot] *)";
const HOLDER = `:is(script[type="text/plain"], pre)${OWN}`;

function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if ((node as Element).slot && node.nodeName !== "GOLD-TRAIL") return "";
  if (node.nodeName !== "BR") return Array.from(node.childNodes, textOf).join("");
  // Blog editors write both a <br> and a newline for one break.
  return node.nextSibling?.nodeValue?.[0] === "\n" ? "" : "\n";
}

/** Whether the line beside a tag is only layout. Spaces as wide as the next row are floor. */
function isLayout(line = "", neighbour = ""): boolean {
  return !line.trim() && line.length !== neighbour.length;
}

/** The element's text, less the line breaks and indentation of the markup around it. */
export function ownText(host: HTMLElement): string {
  const holder = host.querySelector(HOLDER) ?? host;
  const text = textOf(holder);
  if (!text.trim()) return "";
  const lines = text.split("\n");
  const startsBelowTag = !lines[0] || isLayout(lines[0], lines[1]);
  if (isLayout(lines.at(-1), lines.at(-2))) lines.pop();
  if (startsBelowTag) lines.shift();
  if (!startsBelowTag || holder.localName === "pre") return lines.join("\n");
  const depths = lines.map((line) => line.search(/[^ \t]/)).filter((depth) => depth >= 0);
  const indent = depths.reduce((least, depth) => Math.min(least, depth), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** Whether Markdown or a blog editor has made markup of the text, or has moved it out of the tags. */
export function looksFormatted(host: HTMLElement): boolean {
  if (host.querySelector(HOLDER)) return !!host.querySelector("pre :is(em, strong, p, .katex)");
  // A <pre> cannot be inside a paragraph, so the browser ends the paragraph, and the element, before it.
  const isCutOff =
    host.matches("p > :last-child") && host.parentElement?.nextElementSibling?.matches("pre");
  return !!host.querySelector(`${OWN}:not(br)`) || (!!isCutOff && !host.textContent?.trim());
}
