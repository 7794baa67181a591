// Finds a Goldtrail link in text that a person pasted.

import { fieldsOf } from "./fragment.ts";

/** A word, up to whatever sets a link off from a sentence, Markdown or HTML. */
const WORD = /[^\s<>()[\]"'`“”‘’«»]+/g;
const SCHEME = /^[a-z]+:\/\//i;
/** Such as `example.org/goldtrail/`, `localhost:8080/` or `embed.html`. */
const SCHEMELESS = /^(?:[\w-]+\.[\w.-]*[a-z]{2}|[\d.]{7,15}|localhost)(?:[:/?]|$)/i;
/** A code's first digit is its version. Its checksum alone has six more. */
const CODE = /^\d[a-z\d]{6}/i;
/** How the links that we write begin, unless with a code. */
const HEADS = ["play=", "nth=", "check=", "generator=", "difficulty=", "daily=", "puzzles="];

/** The fragment of one word, if that is a link to a puzzle or what a cut has left of one. */
function fragmentOf(word: string): string | undefined {
  const [address = "", written = ""] = word.replace(/^[*_]+/, "").split("#", 2);
  const hasScheme = SCHEME.test(address);
  if (!written || address.length > 2048 || !(hasScheme || SCHEMELESS.test(address))) return;
  const fields = fieldsOf(written);
  // The page opens no set.
  if (fields.has("codes")) return;
  const namesAPuzzle =
    CODE.test(written) || ["play", "code", "daily"].some((name) => fields.has(name));
  const isStump =
    /^\d/.test(written) || HEADS.some((head) => head.startsWith(written.slice(0, head.length)));
  return namesAPuzzle || (hasScheme && isStump) ? written : undefined;
}

/** The fragment of the first Goldtrail link in `text`, for `readFragment`. It may be damaged. */
export function findFragment(text: string): string | undefined {
  for (const [word] of text.matchAll(WORD)) {
    const fragment = word.includes("#") ? fragmentOf(word) : undefined;
    if (fragment !== undefined) return fragment;
  }
  return undefined;
}
