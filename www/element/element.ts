// <gold-trail>: its public interface and its life cycle. docs/embedding.md is the reference.

import { readOptions } from "../api/arguments.ts";
import { packPath, unpackPath } from "../api/path.ts";
import { pack, unpack } from "../api/snapshot.ts";
import type { Cell, Puzzle, Solution } from "../api/types.ts";
import { whenDownloaded } from "../base/download.ts";
import { refusal, wrongValue } from "../base/refusals.ts";
import { guardAgainstSlips } from "../base/slips.ts";
import { isRecord } from "../base/values.ts";
import { PuzzleDocument } from "./document.ts";
import { listenToKeys } from "./input/keyboard.ts";
import { listenToPointers } from "./input/pointer.ts";
import { SpaceBar } from "./input/space-bar.ts";
import { Loader } from "./loader.ts";
import { openTutorial } from "./play/guidance.ts";
import type { Strings } from "./strings.ts";
import type { BlobOptions, Mode } from "./types.ts";
import { View } from "./view/view.ts";
import { Widget } from "./widget.ts";

const SOURCES = ["code", "codes", "src", "daily"];
const DAILY_SETTINGS = ["difficulty", "date", "generator"];
const SETTINGS = [
  "mode",
  "autoplay",
  "storage-key",
  "no-reveal",
  "theme",
  "time-limit",
  "lang",
  "path",
  "par",
  "label",
  "tutorial",
  "puzzle",
];

/** A server has no HTMLElement, and importing the element there must be harmless. */
const Base = globalThis.HTMLElement ?? Object;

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
 * @attr {"show" | "hide"} par - Whether a player sees the best score to aim for.
 * @attr {boolean} tutorial - Offers a player the lessons.
 * @attr {string} label - Names the puzzle, above the board and in a copied result.
 * @attr {string} share-url - Where the link in a copied result leads.
 * @fires goldtrail-change - The puzzle has been edited.
 * @fires goldtrail-solve - A search has ended.
 * @fires goldtrail-step - The hero has moved.
 * @fires goldtrail-finish - A player is done.
 * @fires goldtrail-error - Loading or solving has failed, or an attribute is wrong.
 */
export class GoldTrailElement extends Base {
  /** @internal */
  static readonly observedAttributes = [...SOURCES, ...DAILY_SETTINGS, ...SETTINGS];

  readonly #widget: Widget = new Widget(this, () => this.#view.render());
  readonly #view = new View(this.#widget, this.attachShadow({ mode: "open" }));
  readonly #loader = new Loader(this.#widget);
  readonly #spaceBar = new SpaceBar(this.#widget.viewport.element);
  #isLive = false;

  constructor() {
    super();
    guardAgainstSlips(this.shadowRoot as ShadowRoot);
    listenToPointers(this.#widget, this.#spaceBar);
    listenToKeys(this.#widget, this.#spaceBar, this.#view.showShortcuts);
  }

  /** Resolves once the puzzle is loaded, even while hidden. Rejects if it cannot be. */
  get ready(): Promise<void> {
    // An element outside any document loads only when it is asked to.
    queueMicrotask(() => this.#loader.load());
    const { ready } = this.#loader;
    if (!this.hasAttribute("path") && !this.#widget.given.wanted) return ready;
    const whole = ready.then(() => this.#widget.given.reading);
    // As for the loader's own promise, a host need not be waiting for a failure.
    whole.catch(() => {});
    return whole;
  }

  /** A copy of the puzzle or draft, or null until one is loaded. Setting it can be undone. */
  get puzzle(): Puzzle | null {
    this.#loader.load();
    const { core } = this.#widget;
    return core.facts ? unpack(core.board.snapshot()) : this.#loader.held;
  }

  set puzzle(puzzle: Puzzle | null | undefined) {
    if (puzzle == null) this.#loader.unset();
    else this.#loader.set(puzzle);
  }

  /** The result for the puzzle on the board. An edit clears it, and undoing that brings it back. */
  get solution(): Solution | null {
    return this.#widget.solving.solution;
  }

  /** The index into the path on show, or -1 when the hero is on none. */
  get step(): number {
    return this.#widget.playback.step;
  }

  set step(step: number | null | undefined) {
    if (step != null) this.seek(step);
  }

  /** Any path to show in place of the solution. An edit or a search puts it away. */
  get path(): Cell[] | null {
    const { path, wanted = path } = this.#widget.given;
    return typeof wanted === "object" ? unpackPath(wanted) : null;
  }

  /** Frameworks give the attribute's text to the property. */
  set path(path: readonly Readonly<Cell>[] | string | null | undefined) {
    const wanted = path == null || typeof path === "string" ? path : packPath(path, "path");
    const { given } = this.#widget;
    if (wanted && !this.#loader.isLoaded) given.wanted = wanted;
    else given.set(wanted || undefined);
  }

  get mode(): Mode {
    return this.#widget.core.mode;
  }

  set mode(mode: Mode | null | undefined) {
    if (mode == null) this.removeAttribute("mode");
    else this.setAttribute("mode", mode);
  }

  /** The strings in use. Setting some of them leaves the rest as they are, and null restores English. */
  get strings(): Strings {
    return this.#widget.core.phrases.strings;
  }

  set strings(strings: Strings | null | undefined) {
    if (strings != null && !isRecord(strings))
      throw wrongValue("not-an-object", strings, { name: "strings" });
    this.#widget.core.phrases.translate(strings ?? null);
    this.#widget.core.status.clear();
  }

  /**
   * Opens a puzzle with an undo history of its own, or goes back to a document that this returned.
   * Unlike setting `puzzle` it is not an edit, and fires no `goldtrail-change`.
   */
  openDocument(source: Puzzle | PuzzleDocument): PuzzleDocument {
    const document =
      source instanceof PuzzleDocument ? source : new PuzzleDocument(this, pack(source));
    if (document.owner !== this) throw refusal("foreign-document");
    this.#loader.open(document);
    return document;
  }

  /** Takes back the author's last edit, or the player's last move. */
  undo(): void {
    this.#widget.travel(true);
  }

  redo(): void {
    this.#widget.travel(false);
  }

  /** Opens the lessons for the kind of puzzle on the board. */
  showTutorial(): Promise<void> {
    return this.#whenLoaded(() => openTutorial(this.#widget));
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#widget.flush();
    this.#widget.viewport.element.focus(options);
  }

  /** Finds the best path and replays it. An edit meanwhile rejects with the code "cancelled". */
  solve(): Promise<Solution> {
    return this.#whenLoaded(() => this.#widget.solve());
  }

  /** Ends the search, whose promise resolves with the best path so far. */
  cancel(): void {
    this.#widget.solving.stop();
    this.#widget.game.optimum.stop();
  }

  /** Replays the path, solving first if there is none. */
  play(): void {
    const { playback, game, given } = this.#widget;
    if (game.isActive) return;
    if (given.wanted)
      this.ready
        .then(() => given.reading)
        .then(
          () => playback.play(),
          () => {},
        );
    else if (given.path || playback.length > 0) playback.play();
    else this.solve().catch(() => {});
  }

  pause(): void {
    this.#widget.playback.pause();
  }

  /** Pauses on an index into the path, or on the nearest that there is. */
  seek(step: number): void {
    if (typeof step !== "number" || Number.isNaN(step))
      throw wrongValue("not-a-number", step, { name: "step" });
    if (!this.#widget.game.isActive) this.#widget.playback.seek(step);
  }

  /** Where a cell is in the viewport. It is empty until the puzzle is loaded, and while hidden. */
  cellRect(row: number, col: number): DOMRect {
    this.#loader.load();
    this.#widget.flush();
    return this.#widget.core.facts ? this.#widget.viewport.cellRect(row, col) : new DOMRect();
  }

  /** A figure of the whole board: with the path on show, with another `path`, or for null with none. */
  toBlob(given?: BlobOptions): Promise<Blob> {
    return this.#whenLoaded(async () => {
      const options = readOptions(given ?? undefined, [
        "path",
        "step",
        "theme",
        "type",
      ]) as BlobOptions;
      const { core, viewport, flush } = this.#widget;
      flush();
      // Taken now, since the board may change while the code downloads.
      const { path, theme } = options;
      const subject = {
        snapshot: core.board.snapshot(),
        path: path === undefined ? core.board.route() : packPath(path ?? [], "path"),
        colours: theme ?? viewport.readColours(),
        author: (core.facts?.rules as Puzzle | undefined)?.author ?? "",
      };
      const { toBlob } = await whenDownloaded(import("./to-blob.ts"));
      return toBlob(subject, options, core.phrases);
    });
  }

  /** Acts at once if it can, so that a call that follows, such as `cancel`, finds it begun. */
  #whenLoaded<Result>(act: () => Promise<Result>): Promise<Result> {
    this.#loader.load();
    return this.#loader.isLoaded ? act() : this.#loader.wait().then(act);
  }

  /** @internal */
  connectedCallback(): void {
    this.#view.connect();
    if (this.#isLive) return;
    this.#isLive = true;
    this.#widget.connect();
    this.#loader.connect();
    this.#adoptEarlyProperties();
    for (const fault of this.#widget.core.attributes.faults) this.#widget.report(fault);
  }

  /** @internal */
  disconnectedCallback(): void {
    // Later, since an element that is only being moved is back by then, and loses nothing.
    queueMicrotask(() => {
      if (this.isConnected || !this.#isLive) return;
      this.#isLive = false;
      this.#spaceBar.stop();
      this.#view.disconnect();
      this.#loader.disconnect();
      this.#widget.disconnect();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    const widget = this.#widget;
    if (before === after) return;
    const changesDaily = DAILY_SETTINGS.includes(name) && this.hasAttribute("daily");
    if (SOURCES.includes(name) || changesDaily) this.#loader.changeSource();
    else if (name === "mode") widget.switchMode();
    else if (name === "path") this.path = after;
    else if (name === "autoplay") widget.autoplay();
    else if (name === "storage-key" && this.mode === "play") widget.restart();
    const { attributes } = widget.core;
    if (!attributes.mayReveal && widget.isComplete && !widget.game.isActive) widget.resumeGame();
    const fault = this.#isLive && attributes.faultIn(name);
    if (fault) widget.report(fault);
    widget.core.update();
  }

  /** Properties set before the script loaded hide the accessors, so they are set again. */
  #adoptEarlyProperties(): void {
    for (const name of ["strings", "mode", "puzzle", "path", "step"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        this.#loader.refuse(error);
      }
    }
  }
}
