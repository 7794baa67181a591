// The puzzles that this tab has had open. Each is one document, with its own name and history.

import { decode, encode, type Puzzle } from "../api/index.ts";
import type { PuzzleDocument } from "../element/index.ts";
import type { DailyName } from "../links/fragment.ts";
import { session } from "../storage/area.ts";
import { type Claim, newId } from "./store/records.ts";
import { readSetting, writeSetting } from "./store/settings.ts";

/** Undo histories take memory, so only those of the documents last opened are kept. */
const MAX_HISTORIES = 30;

/** Which daily a document is. A daily is only ever played: to edit it opens a copy. */
export interface Edition extends DailyName {
  date: string;
  /** It was opened as today's, so a reload on a later day opens that day's, unless it is half played. */
  followsToday: boolean;
  isHalfPlayed?: boolean;
  /** The day on which it was opened. */
  openedOn?: string;
}

/** What outlasts a reload, in the tab's storage and in each entry of its history. */
export interface Saved {
  id: string;
  code: string;
  /** The draft that it may overwrite. */
  draft?: Claim;
  /** The named puzzle that it is, which saving under the same name replaces. */
  named?: Claim & { name: string };
  /** It is unedited and can be had again, so the address holds it and storage need not. */
  linked?: boolean;
  /** The text of the path that its link carries. */
  path?: string;
  daily?: Edition;
  /** It is a copy of an unfinished daily, and the player has agreed to have it in the editor. */
  mayShowAnswer?: boolean;
}

export interface OpenPuzzle extends Saved {
  puzzle: Puzzle;
  /** The board's side of it: its undo history and its view. */
  onBoard?: PuzzleDocument;
}

export function newDocument(puzzle: Puzzle, origin?: Partial<Saved>): OpenPuzzle {
  return { id: newId(), puzzle, code: encode(puzzle), ...origin };
}

export function toSaved({ puzzle, onBoard, ...saved }: OpenPuzzle): Saved {
  return saved;
}

export class Documents {
  /** The last opened comes last. */
  private readonly opened = new Map<string, OpenPuzzle>();

  /** The latest state of a document, from this page or from before a reload. */
  get(id?: string, fallback?: Saved): OpenPuzzle | undefined {
    if (id && this.opened.has(id)) return this.opened.get(id);
    try {
      const text = readSetting(session, `document:${id}`);
      const saved: Saved = text ? JSON.parse(text) : fallback;
      return { ...saved, puzzle: decode(saved.code) };
    } catch {
      return undefined;
    }
  }

  findLast(test: (document: OpenPuzzle) => unknown): OpenPuzzle | undefined {
    return [...this.opened.values()].findLast(test);
  }

  keep(document: OpenPuzzle): void {
    this.opened.delete(document.id);
    this.opened.set(document.id, document);
    const oldest = [...this.opened.values()].at(-MAX_HISTORIES - 1);
    oldest?.onBoard?.release();
    // Its entries in the tab's history hold it too.
    if (oldest) writeSetting(session, `document:${oldest.id}`, "");
    writeSetting(session, `document:${document.id}`, JSON.stringify(toSaved(document)));
  }
}
