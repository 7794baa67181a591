// The document on the board, and keeping it, the address and storage in agreement.
//
// Opening a document is navigation: it adds an entry to the tab's history, which names the document.
// One that can be had again (a link, an example, a generated puzzle) is in the address and is not
// stored. Its first edit makes it a draft under a new key, so opening something overwrites nothing.

import { encode, type Kind, type Puzzle } from "../api/index.ts";
import { today } from "../daily/calendar.ts";
import type { GoldTrailElement } from "../element/index.ts";
import { dailyFragment, type Mode, puzzleFragment } from "../links/fragment.ts";
import { session } from "../storage/area.ts";
import { withholdsAnswer } from "./daily/known.ts";
import {
  Documents,
  type Edition,
  newDocument,
  type OpenPuzzle,
  type Saved,
  toSaved,
} from "./documents.ts";
import { tabUrl } from "./links.ts";
import { cellCount } from "./puzzle-facts.ts";
import { Keeper } from "./store/keeper.ts";
import { askToPersist } from "./store/persist.ts";
import { claimOn, type PuzzleRecord, readRecords } from "./store/records.ts";
import { readSetting, writeSetting } from "./store/settings.ts";

/** Reading a larger puzzle back from the board is slow enough to wait for a pause in drawing. */
const SMALL_CELLS = 10_000;
const PAUSE_MS = 800;
/** Browsers refuse addresses of a megabyte or two. */
const LONGEST_FRAGMENT = 500_000;

/** What an entry of the tab's history holds. */
interface Stop {
  document: Saved;
  mode: Mode;
}

/** How showing a document affects the tab's history. */
type Move = "push" | "replace" | "none";

/**
 * "edited" is the user's own change on the board, and "stored" changes only the records. "withheld"
 * is an unfinished daily that was wanted in the editor, and has been kept in play.
 */
export type Change = "opened" | "edited" | "mode" | "stored" | "withheld";

function nameOf(record?: PuzzleRecord): Saved["named"] {
  return record?.name === undefined ? undefined : { ...claimOn(record), name: record.name };
}

export class Workspace {
  readonly board: GoldTrailElement;
  mode: Mode = readSetting(session, "mode") === "play" ? "play" : "edit";
  readonly keeper = new Keeper();
  private readonly documents = new Documents();
  private readonly openings: Puzzle[];
  private document: OpenPuzzle;
  private readonly listeners: ((change: Change) => void)[] = [];
  private requests = 0;
  private edit?: { change: { puzzle: Puzzle }; timer: ReturnType<typeof setTimeout> };

  /** `openings` has what a first visit shows of each kind, the first kind first. */
  constructor(board: GoldTrailElement, openings: Puzzle[]) {
    this.board = board;
    this.openings = openings;
    this.document = this.home();
    board.addEventListener("goldtrail-change", ({ detail }) => this.noteEdit(detail));
    addEventListener("pagehide", () => this.absorbEdit());
    document.addEventListener("visibilitychange", () => this.absorbEdit());
    addEventListener("storage", () => this.noteStored());
  }

  /** The document on the board, with edits up to this instant. */
  get current(): Readonly<OpenPuzzle> {
    this.absorbEdit();
    return this.document;
  }

  /** Notes that the user has asked for a puzzle. The function says whether that is still their last word. */
  request(): () => boolean {
    const request = ++this.requests;
    return () => request === this.requests;
  }

  subscribe(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }

  /**
   * Follows the tab to the entry that it has loaded or gone to. If that is a link which is new to
   * it, the board stays as it is, and the link's fragment is returned for the caller to open.
   */
  arrive(): string | undefined {
    const [stop, fragment] = [history.state as Stop | null, location.hash.slice(1)];
    // The entry is no longer that of the document on the board.
    this.absorbEdit("none");
    const known = this.documents.get(stop?.document?.id, stop?.document);
    if (known?.daily?.followsToday && !known.daily.isHalfPlayed && known.daily.date < today(true)) {
      if (!this.document.onBoard) this.show(known, "none");
      return dailyFragment({ ...known.daily, date: undefined });
    }
    if (known) this.show(known, "replace", stop?.mode);
    else if (!fragment) this.show(this.home(), "replace");
    else {
      if (!this.document.onBoard) this.show(this.document, "none");
      return fragment;
    }
    return undefined;
  }

  /** Makes the entry that the tab is on that of the document on the board. */
  stay(): void {
    this.reflect("replace");
  }

  /** Opens a puzzle that can be had again, and so need not be stored. */
  visit(
    puzzle: Puzzle,
    { mode, daily, path, move }: { mode?: Mode; daily?: Edition; path?: string; move?: Move } = {},
  ): void {
    const fresh = newDocument(puzzle, { linked: true, path, daily });
    const { linked, code } = this.current;
    const isShown = linked && code === fresh.code && !this.document.daily === !daily;
    const isSavedAs = (it: PuzzleRecord) => it.code === fresh.code && it.name !== undefined;
    if (!daily) fresh.named = nameOf(readRecords().records.find(isSavedAs));
    this.show(
      isShown ? Object.assign(this.document, { daily, path }) : fresh,
      move ?? "push",
      mode,
    );
  }

  /** Opens the user's own puzzle, as a new draft. */
  adopt(puzzle: Puzzle, mode?: Mode): void {
    const document = newDocument(puzzle);
    this.keeper.keep(document);
    this.show(document, "push", mode);
  }

  /** Opens a stored puzzle: the document that it is already, or else one whose edits go to a copy. */
  openRecord(record: PuzzleRecord): void {
    const { puzzle, code, key } = record;
    this.absorbEdit();
    const named = nameOf(record);
    const isIt = (it: OpenPuzzle) =>
      it.code === code &&
      (named ? it.named?.stamp === named.stamp && it.named.key === key : it.draft?.key === key);
    this.show(
      this.documents.findLast(isIt) ?? newDocument(puzzle, { named, linked: true }),
      "push",
    );
  }

  /** Changes the puzzle as an edit on the board would. */
  change(puzzle: Puzzle): void {
    this.board.puzzle = puzzle;
    this.absorbEdit();
  }

  /** Goes to the last puzzle of this kind that was no daily. */
  switchKind(kind: Kind, mode?: Mode): void {
    const last = () => this.documents.get(readSetting(session, `last:${kind}`));
    const open = this.documents.findLast(({ puzzle, daily }) => puzzle.kind === kind && !daily);
    this.show(open ?? last() ?? this.home(kind), "push", mode);
  }

  /** `isConfirmed` says that the player has been asked, if this is an unfinished daily. */
  setMode(mode: Mode, isConfirmed?: boolean): void {
    const { daily, puzzle } = this.current;
    const isWithheld = mode === "edit" && !isConfirmed && withholdsAnswer(this.document);
    if (isWithheld) this.announce("withheld");
    else if (daily)
      this.show(newDocument(puzzle, { linked: true, mayShowAnswer: isConfirmed }), "push", mode);
    else {
      this.document.mayShowAnswer ||= isConfirmed;
      this.mode = mode;
      this.reflect("replace");
    }
    this.announce("mode");
  }

  /** Saves under `name`, or one like it if a puzzle other than `named` has that. */
  saveAs(name: string, named = this.current.named): void {
    this.keeper.keep(Object.assign(this.document, { named }), name);
    askToPersist(true);
    this.reflect("replace");
    this.announce("stored");
  }

  /** Follows a change to the records, which may have made room for what could not be stored. */
  noteStored(): void {
    if (this.keeper.isFailing) {
      this.keeper.retry();
      this.reflect("none");
    }
    this.announce("stored");
  }

  /** What a bare address shows: this tab's draft, else the newest draft or saved puzzle, else an example. */
  private home(wanted?: Kind): OpenPuzzle {
    const { records } = readRecords();
    const kinds = [wanted, readSetting(session, "kind"), records[0]?.puzzle.kind];
    const [opening] = [
      ...kinds.flatMap((it) => this.openings.filter(({ kind }) => kind === it)),
      ...this.openings,
    ] as [Puzzle];
    const { kind } = opening;
    const ownKey = readSetting(session, `draft:${kind}`);
    const own = records.find(({ key, name }) => key === ownKey && name === undefined);
    const record = own ?? records.find(({ puzzle }) => puzzle.kind === kind);
    const open = own && this.documents.findLast(({ draft }) => draft?.key === own.key);
    const origin = { draft: own && claimOn(own), named: nameOf(record) };
    return open ?? newDocument(record?.puzzle ?? opening, origin);
  }

  private show(document: OpenPuzzle, move: Move, wanted = this.mode): void {
    this.requests++;
    this.board.removeAttribute("think");
    const mode = wanted === "edit" && withholdsAnswer(document) ? "play" : wanted;
    const isNew = document !== this.document || mode !== this.mode;
    const onBoard = this.board.openDocument(document.onBoard ?? document.puzzle);
    // Only now, since leaving a document ends any stroke on it.
    this.absorbEdit(move === "push" ? "replace" : "none");
    this.document = Object.assign(document, { onBoard });
    this.mode = mode;
    this.reflect(move === "push" && !isNew ? "replace" : move);
    this.announce("opened");
    if (mode !== wanted) this.announce("withheld");
  }

  /** Puts the state where the board, the tab's history and a reload will find it. */
  private reflect(move: Move): void {
    const { document, mode } = this;
    const { id, puzzle, code, linked, daily, draft } = document;
    this.board.mode = globalThis.document.body.dataset.mode = mode;
    this.documents.keep(document);
    writeSetting(session, "kind", puzzle.kind);
    writeSetting(session, "mode", mode);
    if (!daily) writeSetting(session, `last:${puzzle.kind}`, id);
    if (draft) writeSetting(session, `draft:${puzzle.kind}`, draft.key);
    if (move === "none") return;
    const date = daily?.followsToday && daily.date === today(true) ? undefined : daily?.date;
    const fragment = daily
      ? dailyFragment({ ...daily, date })
      : puzzleFragment({ code, mode, path: document.path });
    const url = tabUrl(linked && fragment.length <= LONGEST_FRAGMENT ? fragment : "");
    try {
      history[`${move}State`]({ document: toSaved(document), mode } satisfies Stop, "", url);
    } catch {
      // Safari refuses more than ten a second. The tab's storage has the document as it is now.
    }
  }

  private noteEdit(change: { puzzle: Puzzle }): void {
    clearTimeout(this.edit?.timer);
    const delay = cellCount(this.document.puzzle) > SMALL_CELLS ? PAUSE_MS : 0;
    this.edit = { change, timer: setTimeout(() => this.absorbEdit(), delay) };
  }

  private absorbEdit(move: Move = "replace"): void {
    if (!this.edit) return;
    const { change, timer } = this.edit;
    clearTimeout(timer);
    this.edit = undefined;
    const code = encode(change.puzzle);
    if (code === this.document.code) return;
    const unlinked = { linked: false, daily: undefined, path: undefined };
    Object.assign(this.document, { puzzle: change.puzzle, code, ...unlinked });
    this.keeper.keep(this.document);
    this.reflect(move);
    this.announce("stored");
    this.announce("edited");
  }
}
