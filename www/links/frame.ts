// The fragment of embed.html, which holds the element's attributes.
//
// An element needs no puzzle, and a set may have any number. So that a cut shows, the fragment
// begins by saying how many `puzzles` it ends with.

import { fieldsOf, readDaily, wordIn } from "./fragment.ts";

/** An empty value is a boolean attribute. */
export type Attributes = Record<string, string>;

const COUNT = "puzzles";
const SOURCES = ["code", "codes", "daily"];
/** The values that a link may end with, and so may have a sentence's punctuation after them. */
const WORDS = ["code", "daily", "difficulty", "date", "generator", "mode", "theme"];

function codesIn(list = ""): string[] {
  return list.match(/^[a-z\d\s,]*/i)?.[0].match(/[a-z\d]+/gi) ?? [];
}

/** `color-accent=e0457b` stands for `--goldtrail-accent: #e0457b`. */
export function colourFields(colours: Record<string, string>): Attributes {
  const fields = Object.entries(colours).map(([name, hex]) => [`color-${name}`, hex.slice(1)]);
  return Object.fromEntries(fields);
}

/** Only plain colours, since any other value could make the frame fetch a URL. */
export function coloursIn(fields: Attributes): [variable: string, colour: string][] {
  return Object.entries(fields)
    .filter(([name, hex]) => /^color-[a-z-]+$/.test(name) && /^([\da-f]{3}){1,2}$/i.test(hex))
    .map(([name, hex]) => [name.replace("color", "--goldtrail"), `#${hex}`]);
}

export function frameFragment(attributes: Attributes): string {
  const isSource = ([name]: string[]) => Number(SOURCES.includes(name ?? ""));
  const fields = Object.entries(attributes).sort((a, b) => isSource(a) - isSource(b));
  return `${new URLSearchParams([[COUNT, `${codesIn(attributes.codes).length || 1}`], ...fields])}`;
}

/** Undefined if the link is damaged, unless only a code is. */
export function readFrameFragment(fragment: string): Attributes | undefined {
  const fields = fieldsOf(fragment);
  const attributes = Object.fromEntries(fields);
  for (const name of WORDS) {
    const word = wordIn(fields.get(name));
    if (word) attributes[name] = word;
  }
  const codes = codesIn(attributes.codes);
  if (fields.has("codes")) attributes.codes = codes.join(" ");
  const daily = readDaily(fields);
  if (daily) attributes.generator = `${daily.version}`;
  const isCounted = fields.has(COUNT) || (fragment && COUNT.startsWith(fragment));
  const count = codes.length || Number(!!(daily || attributes.code));
  return !isCounted || (count > 0 && count === Number(attributes[COUNT])) ? attributes : undefined;
}
