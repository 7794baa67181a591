// Drafts and named puzzles in localStorage, as docs/storage.md describes.
//
// Each has a key of its own and there is no index, so tabs share nothing that one could overwrite.

import { decode, type Puzzle } from "../../api/index.ts";

const VERSION = 1;
const PREFIX = "goldtrail:puzzle:";

/** A key, and the text that it held when this tab last read or wrote it. */
export interface Entry {
  key: string;
  raw: string;
}

export interface Contents {
  puzzle: Puzzle;
  code: string;
  /** Absent on a draft. */
  name?: string;
}

export interface PuzzleRecord extends Entry, Contents {
  /** Milliseconds since 1970. */
  savedAt: number;
}

/** Decoding a large map is slow, so each text is read once. */
let known = new Map<string, PuzzleRecord | undefined>();

function readRecord(entry: Entry): PuzzleRecord | undefined {
  try {
    const { version, code, savedAt, name } = JSON.parse(entry.raw);
    const dated = typeof savedAt === "number" && !Number.isNaN(new Date(savedAt).getTime());
    if (version !== VERSION || !dated || !["string", "undefined"].includes(typeof name)) return;
    return { ...entry, code, savedAt, name, puzzle: decode(code) };
  } catch {
    return undefined;
  }
}

function entries(): Entry[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => ({ key, raw: localStorage.getItem(key) ?? "" }));
  } catch {
    return [];
  }
}

export function storageIsBlocked(): boolean {
  try {
    localStorage.getItem(PREFIX);
    return false;
  } catch {
    return true;
  }
}

/** Every record, newest first, and every entry that is damaged or from a newer version. */
export function readRecords(): { records: PuzzleRecord[]; unreadable: Entry[] } {
  const records: PuzzleRecord[] = [];
  const unreadable: Entry[] = [];
  const current: typeof known = new Map();
  for (const entry of entries()) {
    const identity = entry.key + entry.raw;
    const record = known.has(identity) ? known.get(identity) : readRecord(entry);
    current.set(identity, record);
    if (record) records.push(record);
    else unreadable.push(entry);
  }
  known = current;
  return { records: records.sort((a, b) => b.savedAt - a.savedAt), unreadable };
}

function newKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return PREFIX + Array.from(words, (word) => word.toString(36)).join("-");
}

/**
 * Stores a puzzle. It replaces `previous` only if no other tab has changed that since, and
 * otherwise takes a new key. Throws if storage is blocked or full.
 */
export function writeRecord({ puzzle, code, name }: Contents, previous?: Entry): Entry {
  const untouched = previous && localStorage.getItem(previous.key) === previous.raw;
  const key = untouched ? previous.key : newKey();
  const savedAt = Date.now();
  const raw = JSON.stringify({ version: VERSION, code, name, savedAt });
  localStorage.setItem(key, raw);
  known.set(key + raw, { key, raw, puzzle, code, name, savedAt });
  return { key, raw };
}

export function removeEntry({ key }: Entry): void {
  localStorage.removeItem(key);
}

export function restoreEntry({ key, raw }: Entry): void {
  localStorage.setItem(localStorage.getItem(key) === null ? key : newKey(), raw);
}
