// The whole library as one file, to keep or to carry to another browser. docs/storage.md has its format.

import { local } from "../../storage/area.ts";
import { attemptKey } from "../../storage/attempt.ts";
import { joinAttempts, joinRecords } from "../../storage/import.ts";
import { RECORDS as DAILY_RECORDS } from "../daily/known.ts";
import { type Input, LIBRARY_FORMAT, toText } from "../intake/input.ts";
import { addEntry, readRecords, type Shelf } from "./records.ts";

const VERSION = 1;
/** What a player has done, by the file's field: where it is stored, and how two entries become one. */
const RECORDS = {
  attempts: { prefix: attemptKey("page", ""), join: joinAttempts },
  dailies: { prefix: DAILY_RECORDS, join: joinRecords },
};
/** What each field's entries are called, one and several. */
const NOUNS = {
  library: ["puzzle", "puzzles"],
  dailies: ["daily result", "daily results"],
  attempts: ["attempt", "attempts"],
  bin: ["puzzle for the bin", "puzzles for the bin"],
};

function textsOn(shelf: Shelf): string[] {
  const { records, unreadable } = readRecords(shelf);
  return [...records, ...unreadable].map(({ raw }) => raw);
}

export function exportLibrary(): string {
  const records = Object.entries(RECORDS).map(([field, { prefix }]) => [
    field,
    Object.fromEntries(
      local.entries(prefix).map(({ key, raw }) => [key.slice(prefix.length), raw]),
    ),
  ]);
  const contents = {
    library: textsOn("library"),
    bin: textsOn("bin"),
    ...Object.fromEntries(records),
  };
  return `${JSON.stringify({ format: LIBRARY_FORMAT, version: VERSION, ...contents }, null, 2)}\n`;
}

function readFile(
  input: Input,
): Record<Shelf, string[]> & Record<keyof typeof RECORDS, Record<string, string>> {
  const damaged = new Error("This library file is damaged: it was cut short or altered.");
  let file: ReturnType<typeof JSON.parse>;
  try {
    file = { dailies: {}, ...JSON.parse(toText(input)) };
  } catch {
    throw damaged;
  }
  if (typeof file.version !== "number") throw damaged;
  if (file.version > VERSION) throw new Error("This library file is from a newer version.");
  const isTexts = (list: unknown) =>
    Array.isArray(list) && list.every((it) => typeof it === "string");
  const records = Object.keys(RECORDS).map((field) => file[field] && Object.values(file[field]));
  if (![file.library, file.bin, ...records].every(isTexts)) throw damaged;
  return file;
}

/** An entry's puzzle and time of saving, which a new name leaves as they were. */
function identityOf(raw: string): string {
  try {
    const { code, savedAt, name } = JSON.parse(raw);
    return code ? `${code} ${savedAt} ${name?.replace(/( \(\d+\))+$/, "")}` : raw;
  } catch {
    return raw;
  }
}

/** Each of these yields once for every entry that it has stored. */
function* addPuzzles(shelf: Shelf, texts: string[]) {
  const present = new Set(textsOn(shelf).map(identityOf));
  for (const raw of texts) if (!present.has(identityOf(raw))) yield addEntry(shelf, raw);
}

function* addRecords(field: keyof typeof RECORDS, texts: Record<string, string>) {
  const { prefix, join } = RECORDS[field];
  for (const [name, raw] of Object.entries(texts)) {
    const own = local.get(prefix + name);
    const joined = own === undefined ? raw : join(own, raw);
    if (joined !== own) yield local.set(prefix + name, joined);
  }
}

/** Adds what this browser lacks, keeps the better of two results, and says what that came to. */
export function importLibrary(input: Input): string {
  const file = readFile(input);
  const counts = { library: 0, dailies: 0, attempts: 0, bin: 0 };
  const report = () => {
    const parts = (Object.keys(NOUNS) as (keyof typeof NOUNS)[])
      .filter((field) => counts[field] > 0)
      .map((field) => `${counts[field]} ${NOUNS[field][counts[field] === 1 ? 0 : 1]}`);
    return parts.length > 0 ? `Added ${new Intl.ListFormat("en-GB").format(parts)}` : undefined;
  };
  try {
    for (const _ of addPuzzles("library", file.library)) counts.library++;
    for (const _ of addRecords("dailies", file.dailies)) counts.dailies++;
    for (const _ of addRecords("attempts", file.attempts)) counts.attempts++;
    for (const _ of addPuzzles("bin", file.bin)) counts.bin++;
  } catch (cause) {
    const text = `This browser's storage is full or blocked. ${report() ?? "Added nothing"}. Make room, and import the file again for the rest.`;
    throw new Error(text, { cause });
  }
  return report() ?? "You have all of these already";
}
