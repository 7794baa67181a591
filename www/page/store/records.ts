// Drafts, named puzzles and the bin in local storage, as docs/storage.md describes.
//
// Each has a key of its own and there is no index, so tabs share nothing that one could overwrite.

import { decode, type Puzzle } from "../../api/index.ts";
import { hash } from "../../base/hash.ts";
import { type Entry, local } from "../../storage/area.ts";

const VERSION = 1;
/** The bin's is the shorter, so that deleting works even when storage is full. */
const PREFIXES = { library: "goldtrail:puzzle:", bin: "goldtrail:bin:" };

export type Shelf = keyof typeof PREFIXES;

/** A key, and a hash of what it held when this tab last read or wrote it. */
export interface Claim {
  key: string;
  stamp: string;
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
const known = { library: new Map<string, PuzzleRecord | undefined>(), bin: new Map() };

export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join("-");
}

export function claimOn({ key, raw }: Entry): Claim {
  return { key, stamp: hash(raw) };
}

/** The entry, if no other tab has changed or deleted it. */
export function claimed(claim?: Claim): Entry | undefined {
  const raw = claim && local.get(claim.key);
  return raw && hash(raw) === claim.stamp ? { key: claim.key, raw } : undefined;
}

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

/** Every record, newest first, and every entry that is damaged or from a newer version. */
export function readRecords(shelf: Shelf = "library"): {
  records: PuzzleRecord[];
  unreadable: Entry[];
} {
  const records: PuzzleRecord[] = [];
  const unreadable: Entry[] = [];
  const before = known[shelf];
  known[shelf] = new Map();
  for (const entry of local.entries(PREFIXES[shelf])) {
    const identity = entry.key + entry.raw;
    const record = before.has(identity) ? before.get(identity) : readRecord(entry);
    known[shelf].set(identity, record);
    if (record) records.push(record);
    else unreadable.push(entry);
  }
  return { records: records.sort((a, b) => b.savedAt - a.savedAt), unreadable };
}

/** `name`, or if another puzzle has that, the first free one of "name (2)", "name (3)" and so on. */
export function freeName(name: string): string {
  const taken = new Set(readRecords().records.map((record) => record.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

/** Stores a puzzle in place of `previous`, or under a new key. Throws if storage is blocked or full. */
export function writeRecord({ puzzle, code, name }: Contents, previous?: Entry): Entry {
  const key = previous?.key ?? PREFIXES.library + newId();
  const savedAt = Date.now();
  const raw = JSON.stringify({ version: VERSION, code, name, savedAt });
  local.set(key, raw);
  known.library.set(key + raw, { key, raw, puzzle, code, name, savedAt });
  return { key, raw };
}

/** Adds a stored text to a shelf. In the library, it takes a name that is free. */
export function addEntry(shelf: Shelf, raw: string, id = newId()): Entry {
  const key = PREFIXES[shelf] + (local.get(PREFIXES[shelf] + id) === undefined ? id : newId());
  const name = shelf === "library" && readRecord({ key, raw })?.name;
  const free = name && freeName(name);
  const entry = {
    key,
    raw: free === name ? raw : JSON.stringify({ ...JSON.parse(raw), name: free }),
  };
  local.set(key, entry.raw);
  return entry;
}

/** Moves an entry, as it is now, to the bin or back. If that throws, it stays where it was. */
export function moveEntry({ key }: Entry, to: Shelf): Entry | undefined {
  const raw = local.get(key);
  if (raw === undefined) return undefined;
  local.remove(key);
  try {
    return addEntry(to, raw, key.split(":").at(-1));
  } catch (error) {
    local.set(key, raw);
    throw error;
  }
}
