// <gold-trail>: its attributes, properties, methods and events. docs/embedding.md is the reference.

import { LitElement } from "lit";
import type { Cell, Puzzle, Solution } from "../api/index.ts";
import { packPath, unpackPath } from "../api/path.ts";
import { pack, unpack } from "../api/snapshot.ts";
import { whenDownloaded } from "../base/download.ts";
import { boardPart } from "../base/parts.ts";
import { refusal, toGoldtrailError, wrongValue } from "../base/refusals.ts";
import { IS_SUPPORTED } from "../base/support.ts";
import { isRecord } from "../base/values.ts";
import type { Packed } from "../worker/protocol.ts";
import type { Strings } from "./features/index.ts";
import type { Colours } from "./host/palette.ts";
import { Runtime } from "./host/runtime.ts";
import { SOURCES } from "./sources/read.ts";
import { openFeature } from "./state/activity.ts";
import { boardOf } from "./state/board.ts";
import { readConfig } from "./state/config.ts";
import { PuzzleDocument } from "./state/document.ts";
import { givePath } from "./state/given.ts";
import { configure, replay, seekReplay, translate, travel } from "./state/hosting.ts";
import { heldIn, open, openDocument, refuseSource, reload } from "./state/opening.ts";
import { pause } from "./state/shown.ts";
import { solutionOf, solve, toSolution } from "./state/solving.ts";
import { hurry } from "./state/tasks.ts";
import type { BlobOptions, Mode, PathOnShow } from "./types.ts";
import { english } from "./words/say.ts";

const DAILY_SETTINGS = ["difficulty", "date", "generator"];
const SETTINGS =
  "mode autoplay storage-key no-reveal theme time-limit lang dir path par label think tutorial share-url puzzle";

/**
 * Draws, solves, replays and plays a Dungeon or Rogue puzzle.
 *
 * @tagname gold-trail
 * @attr {string} code - The puzzle, as a share code.
 * @attr {string} codes - A set of puzzles, as share codes with spaces between.
 * @attr {string} src - The URL of a puzzle file.
 * @attr {"dungeon" | "rogue"} daily - Today's puzzle of this kind.
 * @attr {"easy" | "medium" | "hard"} difficulty - Of the daily puzzle.
 * @attr {string} date - Of the daily puzzle: such as 2027-01-31, or local. By default, today in UTC.
 * @attr {"1" | "2"} generator - Of the daily puzzle: 2 by default.
 * @attr {"edit" | "watch" | "play"} mode - What visitors can do.
 * @attr {boolean} autoplay - Solves on loading, and replays once in view.
 * @attr {"auto" | "light" | "dark"} theme - Auto follows the system.
 * @attr {string} storage-key - Keeps a player's attempts under this name.
 * @attr {boolean} no-reveal - A player cannot watch the solution.
 * @attr {string} time-limit - For each search, such as 10s or 500ms.
 * @attr {string} path - A path to show, such as "a1 a2 b2".
 * @attr {"greedy" | "backtracking" | "pruning" | "flood" | "nearest" | "solver"} think - Opens Watch it think on this method.
 * @attr {"show" | "hide"} par - Whether a player sees the best score to aim for.
 * @attr {boolean} tutorial - Offers a player the lessons.
 * @attr {string} label - Names the puzzle, above the board and in a copied result.
 * @attr {string} share-url - Where the link in a copied result leads.
 * @slot actions - Buttons of the host's, beside the next questions.
 * @slot aside - Anything of the host's, under the result.
 * @fires goldtrail-change - The puzzle has been edited.
 * @fires goldtrail-solve - A search has ended.
 * @fires goldtrail-step - The hero has moved.
 * @fires goldtrail-finish - A player is done.
 * @fires goldtrail-error - Loading or solving has failed, or an attribute is wrong.
 */
export class GoldTrailElement extends LitElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    return [...SOURCES, ...DAILY_SETTINGS, ...SETTINGS.split(" ")];
  }

  readonly #runtime = new Runtime(this);
  readonly #store = this.#runtime.store;
  readonly #loader = this.#runtime.loader;
  /** Those that it has made. It may show no other. */
  readonly #documents = new WeakSet<PuzzleDocument>();

  /** Resolves once the puzzle is loaded, even while hidden. Rejects if it cannot be. */
  get ready(): Promise<void> {
    // An element outside any document loads only when it is asked to.
    queueMicrotask(() => this.#loader.load());
    return this.#loader.ready;
  }

  /** A copy of the puzzle or draft, or null until one is loaded. Setting it can be undone. */
  get puzzle(): Puzzle | null {
    this.#loader.load();
    const { state } = this.#store;
    return state.document ? unpack(boardOf(state).snapshot()) : (heldIn(state) ?? null);
  }

  set puzzle(puzzle: Puzzle | null | undefined) {
    const { state, send } = this.#store;
    const isSet = state.source.status === "ready" ? state.source.isSet : heldIn(state);
    if (puzzle == null) isSet && send(reload);
    else if (boardPart.isAtHand && IS_SUPPORTED)
      send(open, { snapshot: pack(puzzle), isSet: true });
    else send(reload, puzzle);
  }

  /** The result for the puzzle on the board. An edit clears it, and undoing that brings it back. */
  get solution(): Solution | null {
    const best = solutionOf(this.#store.state);
    return best ? toSolution(best) : null;
  }

  /** The index into the path on show, or -1 when the hero is on none. */
  get step(): number {
    return this.#store.state.playhead.step;
  }

  set step(step: number | null | undefined) {
    if (step != null) this.seek(step);
  }

  /** Any path to show in place of the solution. An edit or a search puts it away. */
  get path(): Cell[] | null {
    const { shown, wanted = shown.kind === "given" && shown.whole } = this.#store.state;
    return typeof wanted === "object" ? unpackPath(wanted) : null;
  }

  /** Frameworks give the attribute's text to the property. */
  set path(path: readonly Readonly<Cell>[] | string | null | undefined) {
    const wanted = path == null || typeof path === "string" ? path : packPath(path, "path");
    this.#store.send(givePath, wanted || undefined);
  }

  /** @internal For the page's exports, which must not disagree with the screen. */
  get shown(): PathOnShow | undefined {
    const { shown } = this.#store.state;
    const solution = shown.solution && toSolution(shown.solution);
    if (solution) return { path: solution.path, solution };
    // A search's passing best is nothing to keep.
    const cells =
      shown.kind === "given" ? shown.whole : !shown.route?.isPreview && shown.route?.path;
    return cells ? { path: unpackPath(cells), isOwn: shown.kind === "walk" } : undefined;
  }

  /** @internal For the page's pictures of other puzzles. */
  get colours(): Colours {
    return this.#runtime.viewport.readColours();
  }

  get mode(): Mode {
    return this.#store.state.config.mode;
  }

  set mode(mode: Mode | null | undefined) {
    if (mode == null) this.removeAttribute("mode");
    else this.setAttribute("mode", mode);
  }

  /** The strings in use. Setting some of them leaves the rest as they are, and null restores English. */
  get strings(): Strings {
    return { ...english, ...this.#store.state.strings };
  }

  set strings(strings: Strings | null | undefined) {
    if (strings != null && !isRecord(strings))
      throw wrongValue("not-an-object", strings, { name: "strings" });
    this.#store.send(translate, strings ?? undefined);
  }

  /**
   * Opens a puzzle with an undo history of its own, or goes back to a document that this returned.
   * Unlike setting `puzzle` it is not an edit, and fires no `goldtrail-change`.
   */
  openDocument(source: Puzzle | PuzzleDocument): PuzzleDocument {
    const isKnown = source instanceof PuzzleDocument;
    if (isKnown && !this.#documents.has(source)) throw refusal("foreign-document");
    const document = isKnown ? source : new PuzzleDocument(pack(source));
    this.#documents.add(document);
    this.#store.send(openDocument, document);
    return document;
  }

  /** Takes back the author's last edit, or the player's last move. */
  undo(): void {
    this.#store.send(travel, true);
  }

  redo(): void {
    this.#store.send(travel, false);
  }

  /** Opens the lessons for the kind of puzzle on the board. */
  showTutorial(): Promise<void> {
    return this.#loader.whenLoaded(async () => {
      this.#store.send(openFeature, "tutorial");
      // A failure is shown and fired.
      for (const task of ["open", "lessons"]) await this.#store.outcomeOf(task).catch(() => {});
    });
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#runtime.flush();
    this.#runtime.viewport.element.focus(options);
  }

  /** Finds the best path and replays it. An edit meanwhile rejects with the code "cancelled". */
  solve(): Promise<Solution> {
    return this.#loader.whenLoaded(async () => {
      this.#store.send(solve);
      return toSolution((await this.#store.outcomeOf("solve")) as Packed);
    });
  }

  /** Ends the search, whose promise resolves with the best path so far. */
  cancel(): void {
    this.#store.send(hurry);
  }

  /** Replays the path, solving first if there is none. */
  play(): void {
    this.#loader.whenLoaded(() => this.#store.send(replay)).catch(() => {});
  }

  pause(): void {
    this.#store.send(pause);
  }

  /** Pauses on an index into the path, or on the nearest that there is. */
  seek(step: number): void {
    if (typeof step !== "number" || Number.isNaN(step))
      throw wrongValue("not-a-number", step, { name: "step" });
    this.#store.send(seekReplay, step);
  }

  /** Where a cell is in the viewport. It is empty until the puzzle is loaded, and while hidden. */
  cellRect(row: number, col: number): DOMRect {
    this.#loader.load();
    this.#runtime.flush();
    return this.#store.state.document ? this.#runtime.viewport.cellRect(row, col) : new DOMRect();
  }

  /** A figure of the whole board: with the path on show, with another `path`, or for null with none. */
  toBlob(options?: BlobOptions): Promise<Blob> {
    return this.#loader.whenLoaded(async () => {
      // Taken now, since the board may change while the code downloads.
      const { state } = this.#store;
      this.#runtime.flush();
      const colours = options?.theme ?? this.#runtime.viewport.readColours();
      const snapshot = boardOf(state).snapshot();
      const { toBlob } = await whenDownloaded(import("./host/to-blob.ts"));
      return toBlob(state, snapshot, colours, options);
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // Properties that were set before the script loaded hide the accessors, so they are set again.
    for (const name of ["strings", "mode", "puzzle", "path", "step"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        this.#store.send(refuseSource, toGoldtrailError(error));
      }
    }
  }

  /** @internal */
  override attributeChangedCallback(name: string, before: string | null, after: string | null) {
    if (before === after) return;
    const { send } = this.#store;
    const changesDaily = DAILY_SETTINGS.includes(name) && this.hasAttribute("daily");
    if (SOURCES.includes(name) || changesDaily) send(reload);
    else if (name === "lang" || name === "dir") this.#runtime.surroundings.read();
    else
      send(
        configure,
        readConfig((it) => this.getAttribute(it)),
      );
  }

  /** @internal A removed element has let go of its board. */
  protected override shouldUpdate(): boolean {
    return !!this.#store.state.screen.isConnected;
  }

  /** @internal */
  protected override render(): unknown {
    return this.#runtime.view();
  }
}
