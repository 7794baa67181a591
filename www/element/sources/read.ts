// Where an element's puzzle comes from: `code`, `codes`, `src`, `daily` or its own text, in that order.

import { decode } from "../../api/codes.ts";
import { pack } from "../../api/snapshot.ts";
import { whenDownloaded } from "../../base/download.ts";
import { MAX_INPUT_BYTES } from "../../base/limits.ts";
import { boardPart } from "../../base/parts.ts";
import { refusal } from "../../base/refusals.ts";
import type { Reading } from "../state/opening.ts";
import type { World } from "../state/state.ts";
import { looksFormatted, ownText } from "./own-text.ts";

export const SOURCES = ["code", "codes", "src", "daily"];

type Files = typeof import("./file.ts");

/** A bundle that holds the readers of other formats puts them here, so that no text waits for them. */
export const atHand: { files?: Files } = {};

function withFiles(use: (files: Files) => Reading | Promise<Reading>) {
  return atHand.files ? use(atHand.files) : whenDownloaded(import("./file.ts")).then(use);
}

function blank(): Reading {
  const map = Array.from({ length: 8 }, (_, row) => (row === 1 ? ".@" : "").padEnd(12, "."));
  return { snapshot: pack({ kind: "rogue", map }), isPlaceholder: true };
}

function readOwnText(host: HTMLElement): Reading | Promise<Reading> {
  if (looksFormatted(host)) throw refusal("text-formatted");
  const text = ownText(host);
  if (!text) return blank();
  const fits = text.length <= MAX_INPUT_BYTES;
  const snapshot = fits && boardPart.call((board) => board.readPlainMap(text));
  if (snapshot) return { snapshot };
  // The layout around an element's own text is gone by now, so any space that is left is floor.
  return withFiles(({ readText }) => readText(text, ["floor-margin", "empty-rows"]));
}

/** Resolves once the parser has passed the element's end tag. */
function parsed({ host, signal }: World): Promise<unknown> | undefined {
  if (host.ownerDocument.readyState !== "loading" || host.nextSibling) return undefined;
  return new Promise((resolve) => {
    host.ownerDocument.addEventListener("readystatechange", resolve, { once: true, signal });
  });
}

export function hasSourceAttribute(host: HTMLElement): boolean {
  return SOURCES.some((name) => host.hasAttribute(name));
}

/** Reads the puzzle, at once unless it has to be waited for. */
export function readSource(world: World): Reading | Promise<Reading> {
  const { host } = world;
  const [code, codes, src, daily] = SOURCES.map((name) => host.getAttribute(name) ?? undefined);
  if (code !== undefined) return { snapshot: pack(decode(code)) };
  if (codes !== undefined)
    return whenDownloaded(import("./set.ts")).then(({ read }) => read(world, codes));
  if (src !== undefined) return withFiles(({ readFile }) => readFile(src, world.signal));
  if (daily !== undefined)
    return whenDownloaded(import("./daily.ts")).then(({ read }) => read(world));
  return parsed(world)?.then(() => readOwnText(host)) ?? readOwnText(host);
}
