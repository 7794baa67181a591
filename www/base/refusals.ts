// Every error that JavaScript raises, by its reason: its code and its English. Rust's own come
// with theirs.

import type { Expected, Mismatch, RustError } from "../wasm/board.js";
import oldest from "./browsers.json" with { type: "json" };
import type { Cell } from "./cell.ts";
import { GoldtrailError } from "./error.ts";
import { fill } from "./template.ts";
import { describe } from "./values.ts";

type Entry = readonly [code: string, english: string];

const argument = (rule: string): Entry => ["invalid-argument", `${rule}, not {found}.`];
const puzzle = (rule: string): Entry => ["invalid-puzzle", `${rule}, not {found}.`];
const AMOUNT =
  "of the room at [{row}, {col}] must be a whole number from 0 to the limit of 1,000,000";

/** What Rust may find wrong with a puzzle's JavaScript values. */
const MISMATCHES: Record<`bad-${Expected}`, Entry> = {
  "bad-kind": puzzle(`The puzzle's kind must be "dungeon" or "rogue"`),
  "bad-caption": puzzle("A title, author or note must be a string"),
  "bad-grid": puzzle("The grid must be an array of rows"),
  "bad-row-of-rooms": puzzle("The row at [{row}, {col}] must be an array of rooms"),
  "bad-room": puzzle("The room at [{row}, {col}] must be { g, m } or null"),
  "bad-amount-name": puzzle(
    "An amount in the room at [{row}, {col}] must be named g (gold) or m (damage)",
  ),
  "bad-gold": puzzle(`The gold (g) ${AMOUNT}`),
  "bad-damage": puzzle(`The damage (m) ${AMOUNT}`),
  "bad-health": puzzle("hp must be a whole number"),
  "bad-safe-health": puzzle("hp must be a safe integer, within the limit of 9,007,199,254,740,991"),
  "bad-key-name": puzzle("A puzzle's settings must be named hp, stop, title, author and note"),
  "bad-stop": puzzle('stop must be "anywhere" or "dead-end"'),
  "bad-map": puzzle("The map must be an array of strings"),
  "bad-map-row": puzzle("The row at [{row}, {col}] must be a string"),
};

const REFUSALS = {
  ...MISMATCHES,
  "bad-map-cell": puzzle("The cell at [{row}, {col}] must be one character"),
  "bad-puzzle": argument("The puzzle must be an object with a kind (parse reads one from text)"),
  "not-an-object": argument("{name} must be an object"),
  "not-a-function": argument("{name} must be a function"),
  "not-a-string": argument("{name} must be a string"),
  "not-a-number": argument("{name} must be a number"),
  "not-a-whole-number": argument("{name} must be a whole number"),
  "not-a-choice": argument("{name} must be one of {choices}"),
  "not-a-path": argument("{name} must be an array of [row, col] cells"),
  "not-a-cell": argument("{name}[{step}] must be a [row, col] of whole numbers"),
  "unknown-option": argument("An option's name must be one of {choices}"),
  "bad-time-limit": argument("timeLimitMs must be a number of milliseconds, 0 or more"),
  "bad-seed": argument("seed must be a safe integer or a string"),
  "bad-signal": argument("signal must be an AbortSignal"),
  "bad-workers": argument("workers must be a whole number, 1 or more"),
  "bad-limit": argument("limit must be a whole number, 1 or more"),
  "bad-date": argument('date must be a Date or "YYYY-MM-DD", from 1970 on'),
  "future-date": ["future-date", "The puzzle for {date} is not out yet."],
  "set-too-long": ["limit", "The set is past the limit of {limit} puzzles."],
  "bad-member": ["damaged-code", "Puzzle {number} of the set: {message}"],
  "bad-input": argument("The input must be a string or a Uint8Array"),
  "bad-legend-key": argument("A legend's key must be a character or a token, on one line"),
  "not-names": argument("{name} must be an array of names"),
  "bad-index": argument("puzzle must be a whole number, 0 or more"),
  "not-text": [
    "syntax",
    "This file is not UTF-8 text. Save it as UTF-8, or export a workbook's sheet as CSV UTF-8.",
  ],
  "negative-prefix": [
    "invalid-prefix",
    "The prefix is not a legal path: [{row}, {col}] is off the grid.",
  ],
  "off-the-grid": ["invalid-argument", "The cell [{row}, {col}] in {list} is off the grid."],
  "too-large": ["limit", "The map is {rows} x {cols}, past the limit of {limit} x {limit}."],
  "too-long": ["limit", "The text is longer than the limit of 16 MiB."],
  "file-too-long": ["limit", "{url} is past the limit of 16 MiB."],
  "not-fetched": ["fetch-failed", "{url} could not be fetched: {why}."],
  "fetch-stalled": [
    "fetch-failed",
    "{url} could not be fetched: nothing came for {seconds} seconds.",
  ],
  "part-not-loaded": [
    "load-failed",
    "Part of Goldtrail could not be downloaded. You may be offline, or the site may have been updated.",
  ],
  "no-wasm": [
    "wasm-unavailable",
    "WebAssembly could not start. If this page has a Content-Security-Policy, add " +
      "'wasm-unsafe-eval' to its script-src. Otherwise, try a newer browser.",
  ],
  "bad-attribute": argument("The {name} attribute must be {choices}"),
  "puzzle-attribute": [
    "invalid-argument",
    "The puzzle was set as an attribute, which turns it into text. Set the puzzle property once " +
      "the element is defined, or give its share code in the code attribute.",
  ],
  "text-formatted": [
    "syntax",
    "An editor has formatted its text, which can change the cells. Use the code attribute instead.",
  ],
  "old-browser": [
    "unsupported-browser",
    `This browser is too old. It needs Chrome ${oldest.Chrome}, Firefox ${oldest.Firefox}, Safari ${oldest.Safari} or later.`,
  ],
  "not-ready": ["invalid-argument", "Wait for the element's ready promise first."],
  "foreign-document": ["invalid-argument", "A document opens only in the element that made it."],
  "no-document": ["invalid-argument", "The element must be in a document, for its colours."],
  "picture-too-large": ["invalid-argument", "The picture is too large for this browser."],
  removed: ["cancelled", "The element was removed."],
  "search-cancelled": ["cancelled", "The search was cancelled."],
  "worker-crashed": ["internal", "The solver's worker crashed twice."],
  bug: ["internal", "Goldtrail failed: {why}"],
} satisfies Record<string, Entry>;

type Reason = keyof typeof REFUSALS;
type Values = Record<string, unknown>;

/** Of the one refused step that Rust cannot word, since its cells have no sign. */
export const NEGATIVE_STEP = "Step {step} is not allowed: [{row}, {col}] is off the map.";

export function refusal(
  reason: Reason,
  values: Values = {},
  { code = REFUSALS[reason][0], ...details }: { code?: string; cell?: Cell; cause?: unknown } = {},
): GoldtrailError {
  const [row, col] = details.cell ?? [];
  const message = fill(REFUSALS[reason][1], { row, col, ...values });
  return new GoldtrailError(code, message, { ...details, reason, values });
}

/** Refuses the value `found`. */
export function wrongValue(reason: Reason, found: unknown, values?: Values): GoldtrailError {
  return refusal(reason, { ...values, found: describe(found) });
}

/** Revives what Rust throws. Anything else that was thrown is a fault of ours. */
export function toGoldtrailError(thrown: unknown): GoldtrailError {
  if (thrown instanceof GoldtrailError) return thrown;
  const plain = thrown as RustError | Mismatch | undefined;
  if (thrown instanceof Error || typeof plain?.code !== "string") {
    return refusal("bug", { why: String(thrown) }, { cause: thrown });
  }
  if ("expected" in plain) {
    const { code, expected, found, cell } = plain;
    return refusal(`bad-${expected}`, { found: describe(found) }, { code, cell });
  }
  const { code: reason, ...values } = plain.reason;
  return new GoldtrailError(plain.code, plain.message, { ...plain, reason, values });
}
