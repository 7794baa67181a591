// Stores documents, as drafts or under a name. What finds no room waits until there is some.

import { local } from "../../storage/area.ts";
import type { OpenPuzzle } from "../documents.ts";
import { dismiss, toast } from "../ui/notices.ts";
import { askToPersist } from "./persist.ts";
import { claimed, claimOn, freeName, moveEntry, readRecords, writeRecord } from "./records.ts";
import { reportUnsaved } from "./trouble.ts";

/** The saved puzzle that `document` is, if no other tab has changed it, and whether it is up to date. */
function savedAs({ named, code }: OpenPuzzle) {
  const entry = claimed(named);
  return entry && { ...entry, isSame: JSON.parse(entry.raw).code === code };
}

function writeDraft(document: OpenPuzzle): void {
  const { puzzle, code } = document;
  const draft = claimed(document.draft);
  if (!savedAs(document)?.isSame) document.draft = claimOn(writeRecord({ puzzle, code }, draft));
  else if (draft) local.remove(draft.key);
  askToPersist();
}

/** The draft itself takes the name, so that saving needs hardly any room. */
function writeNamed(document: OpenPuzzle, wanted: string): void {
  const { puzzle, code } = document;
  const own = document.named?.name === wanted ? savedAs(document) : undefined;
  const name = own ? wanted : freeName(wanted);
  const entry = writeRecord({ puzzle, code, name }, own?.isSame ? own : claimed(document.draft));
  Object.assign(document, { named: { ...claimOn(entry), name }, draft: undefined });
  if (own && !own.isSame) moveEntry(own, "bin");
  for (const twin of readRecords().records)
    if (twin.name === undefined && twin.code === code) local.remove(twin.key);
  toast(name === wanted ? `Saved as ${name}` : `Another puzzle is ${wanted}. Saved as ${name}`);
}

export class Keeper {
  /** Each document that is not stored as it should be, with the name that it is to have. */
  private readonly waiting = new Map<OpenPuzzle, string | undefined>();

  get isFailing(): boolean {
    return this.waiting.size > 0;
  }

  keep(document: OpenPuzzle, name?: string): void {
    // Once is enough for drafts, or the notice would come back after every stroke.
    const isNews = name !== undefined || !this.isFailing;
    this.waiting.set(document, name ?? this.waiting.get(document));
    this.retry();
    if (isNews && this.isFailing)
      reportUnsaved(() => ([...this.waiting.keys()].at(-1) ?? document).puzzle);
  }

  retry(): void {
    for (const [document, name] of this.waiting) {
      try {
        // The draft first, since it may fit where the name does not.
        if (name === undefined || document.draft) writeDraft(document);
        if (name !== undefined) writeNamed(document, name);
        this.waiting.delete(document);
      } catch {
        // Storage is full or blocked.
      }
    }
    if (!this.isFailing) dismiss("storage");
  }
}
