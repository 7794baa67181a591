// Joins a widget's parts, and decides when they render and paint.

import { playAlike, unpack } from "../api/snapshot.ts";
import type { Note } from "../api/text.ts";
import type { Puzzle, Solution } from "../api/types.ts";
import type { GoldtrailError } from "../base/error.ts";
import { Core, prefersStillness } from "./core.ts";
import { PuzzleDocument } from "./document.ts";
import { Editing } from "./editing.ts";
import { GivenPath } from "./given-path.ts";
import { Game } from "./play/game.ts";
import { Playback, type Player } from "./playback.ts";
import { Results } from "./results.ts";
import type { Series } from "./series.ts";
import { Solving, toSolution } from "./solving.ts";
import { Typing } from "./typing.ts";
import { Viewport } from "./viewport.ts";

const LIVE_DELAY_MS = 80;
/** After a longer gap between frames, as in a background tab, the replay carries on where it was. */
const LONGEST_FRAME_MS = 500;

export class Widget {
  readonly core: Core;
  readonly viewport: Viewport;
  readonly playback: Playback;
  readonly solving: Solving;
  readonly editing: Editing;
  readonly typing: Typing;
  readonly game: Game;
  readonly given = new GivenPath(this);
  series?: Series;
  /** Why the source could not be loaded. */
  failure?: { error: GoldtrailError; retry?(): void };
  /** What is doubtful about the source. It is shown until the puzzle changes. */
  doubts: Note[] = [];
  /** The puzzle is the blank one of an element with no source, which is not worth an undo step. */
  isPlaceholder = false;
  readonly #render: () => void;
  #wasPlay = false;
  #isConnected = false;
  #isRenderDue = false;
  #frame = 0;
  #lastFrameAt?: number;
  #liveTimer?: ReturnType<typeof setTimeout>;
  /** An autoplay's path is replayed when it is first seen. */
  #awaitsAudience = false;

  constructor(host: HTMLElement, render: () => void) {
    this.#render = render;
    this.core = new Core(host, { update: () => this.#update(), revive: () => this.#restore() });
    this.viewport = new Viewport(this.core, () => this.#paint(0));
    this.playback = new Playback(this.core, () => this.given.drop());
    const results = new Results();
    this.solving = new Solving(this.core, this.playback, results);
    this.game = new Game(this.core, this.playback, results, () => this.series?.played());
    this.editing = new Editing(this.core, {
      onStale: () => this.#forget(),
      onChange: () => this.#changed(),
      onUnchanged: () => this.#begin(),
    });
    this.typing = new Typing(this.core, this.editing);
  }

  /** The puzzle has one start, or needs none. */
  get isComplete(): boolean {
    const { facts } = this.core;
    return !!facts && !facts.isDraft;
  }

  get player(): Player {
    return this.editing.extra?.player ?? this.playback;
  }

  /** What names the puzzle, apart from its own title. */
  get label(): string {
    return this.core.host.getAttribute("label") ?? this.series?.label() ?? "";
  }

  /** With no `series`, the puzzle leaves the one that it was in. */
  joinSeries(series?: Series): void {
    this.series?.pause?.();
    this.series = series;
    this.#update();
  }

  connect(): void {
    this.#isConnected = true;
    this.viewport.connect();
    this.#update();
    this.given.catchUp();
    this.autoplay();
  }

  /** Holds no worker, timer, observer or wasm memory afterwards. */
  disconnect(): void {
    if (this.core.facts) this.editing.commit();
    this.editing.endLooking();
    this.#isConnected = false;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#liveTimer);
    this.#frame = 0;
    this.#lastFrameAt = undefined;
    this.playback.pause();
    this.series?.pause?.();
    this.viewport.disconnect();
    this.solving.release();
    this.game.optimum.release();
    this.core.document?.release();
  }

  /** Shows a puzzle, as one step of history. */
  open(snapshot: Uint8Array): void {
    const { core } = this;
    this.failure = undefined;
    const hadPuzzle = !!core.facts;
    this.editing.isDrawing = false;
    const isEdit = hadPuzzle && !this.isPlaceholder;
    const isAlike = isEdit && playAlike(snapshot, core.board.snapshot());
    if (isEdit) {
      if (isAlike) this.#recaption(snapshot);
      else this.editing.apply((board) => board.replace(snapshot));
    } else {
      this.#replaceDocument(new PuzzleDocument(core.host, snapshot));
      if (hadPuzzle) this.#changed();
      else this.#begin();
    }
    this.isPlaceholder = false;
    if (isAlike) this.given.catchUp();
    else this.given.reopen();
    this.autoplay();
  }

  /** Goes to another document. That is no edit, so neither history gains a step. */
  openDocument(document: PuzzleDocument): void {
    if (this.core.facts) this.editing.commit();
    this.failure = undefined;
    this.doubts = [];
    if (document === this.core.document) return;
    this.#replaceDocument(document);
    this.isPlaceholder = false;
    this.#begin();
    this.given.reopen();
    this.autoplay();
  }

  /** Undoes or redoes: a player's step, or an author's edit. */
  travel(back: boolean): void {
    if (this.game.isActive) this.game.travel(back);
    else if (this.core.facts && this.core.mode === "edit") this.editing.travel(back);
  }

  showFailure(error: GoldtrailError, retry?: () => void): void {
    this.failure = { error, retry };
    this.playback.pause();
    this.solving.stop();
    this.report(error);
  }

  report(error: GoldtrailError): void {
    this.#update();
    // Later, so that a host which has only just made the element can still listen.
    queueMicrotask(() => this.core.emit("error", error));
  }

  /** Begins the current mode afresh, with no path on show. */
  restart(): void {
    if (!this.core.facts) return;
    this.editing.commit();
    this.#forget();
    this.core.board.hideRoute();
    this.#begin();
  }

  /** Follows a change of mode. A solution outlives a switch between editing and watching. */
  switchMode(): void {
    const isPlay = this.core.mode === "play";
    if (this.core.mode !== "edit") this.editing.endLooking();
    if (isPlay !== this.#wasPlay) this.restart();
    if (!isPlay && this.#wasPlay) this.given.reopen();
    this.#wasPlay = isPlay;
    this.#update();
  }

  autoplay(): void {
    const { core, solving, given } = this;
    const isWanted = core.attributes.flag("autoplay") && core.mode !== "play";
    if (
      !isWanted ||
      given.path ||
      given.wanted ||
      !this.#isConnected ||
      !this.isComplete ||
      (solving.solution && !solving.isRecalled) ||
      solving.isRunning
    )
      return;
    solving.start(this.awaitAudience() ? "beginning" : "end");
  }

  /** With autoplay, has the path replayed once it is seen, and says whether it will be. */
  awaitAudience(): boolean {
    this.#awaitsAudience = this.core.attributes.flag("autoplay") && !prefersStillness();
    return this.#awaitsAudience;
  }

  /** Solves and replays. Where the solution must stay hidden, only the caller gets it. */
  async solve(): Promise<Solution> {
    this.editing.commit();
    this.given.wanted = undefined;
    clearTimeout(this.#liveTimer);
    if (this.core.attributes.mayReveal) {
      this.game.reveal();
      return this.solving.start();
    }
    const optimum = this.game.optimum.find(true);
    optimum.catch((error) => this.core.status.fail(error));
    return toSolution(await optimum);
  }

  /** Shows a player the solution, which an unfinished attempt must first confirm. */
  offerSolution(isConfirmed = false): void {
    const { game } = this;
    if (isConfirmed || game.isFinished || game.attempt.revealed) this.solve().catch(() => {});
    else game.ask("reveal");
  }

  /** Leaves the solution for the player's own path. */
  resumeGame(): void {
    this.solving.reset();
    this.game.resume();
  }

  solveIfLive(): void {
    clearTimeout(this.#liveTimer);
    if (!this.editing.isLive || this.core.mode !== "edit") return;
    this.#liveTimer = setTimeout(() => {
      // Mid-stroke, the facts are still those of the puzzle before it.
      this.core.facts = this.core.board.facts();
      if (this.isComplete) this.solving.start("live");
    }, LIVE_DELAY_MS);
  }

  /** Renders now if a render is due, so that the layout can be measured. */
  readonly flush = (): void => {
    if (!this.#isRenderDue || !this.#isConnected) return;
    this.#isRenderDue = false;
    this.#render();
  };

  /** A new caption is an edit that leaves the search, the replay and a player's walk as they are. */
  #recaption(snapshot: Uint8Array): void {
    const { core } = this;
    const hasChanged = core.board.replace(snapshot);
    core.facts = core.board.facts();
    core.update();
    if (!hasChanged) return;
    this.#restore();
    this.#announce(snapshot);
  }

  /** Puts the path on show back on a board that has lost it. */
  #restore(): void {
    if (this.game.isActive) this.game.restore();
    else if (this.given.path) this.given.restore();
    else this.solving.restore();
  }

  #forget(): void {
    this.editing.endLooking();
    this.#awaitsAudience = false;
    this.solving.reset();
    this.game.reset();
    this.core.status.clear();
    this.solveIfLive();
  }

  #changed(): void {
    const { core } = this;
    this.failure = undefined;
    this.doubts = [];
    this.isPlaceholder = false;
    // A snapshot is only a copy of bytes. Unpacking it is slow, and few listeners want that.
    const snapshot = core.board.snapshot();
    // A daily that has been drawn on is no longer the daily.
    if (this.series?.fragment) this.joinSeries();
    this.#begin(snapshot);
    this.given.catchUp();
    this.#announce(snapshot);
  }

  #announce(snapshot: Uint8Array): void {
    let puzzle: Puzzle | undefined;
    this.core.emit("change", {
      get puzzle() {
        puzzle ??= unpack(snapshot);
        return puzzle;
      },
    });
  }

  /** Brings back what belongs to the board's puzzle: the player's attempt, or its result. */
  #begin(snapshot = this.core.board.snapshot()): void {
    if (this.core.mode !== "play") this.solving.recall(snapshot);
    else if (this.isComplete) this.game.open();
  }

  #replaceDocument(document: PuzzleDocument): void {
    const left = this.core.document;
    this.#forget();
    this.typing.end();
    // It is about the puzzle that it was opened on, and could write that over the new one.
    this.core.host.shadowRoot?.querySelector<HTMLDialogElement>(".tool-dialog")?.close();
    this.core.open(document);
    if (this.isPlaceholder) left?.release();
  }

  #paint(elapsedMs: number): boolean {
    const { fault, parting } = this.given.report?.marks ?? {};
    const { takesMoves, hintedCell } = this.game;
    return this.viewport.paint(elapsedMs, takesMoves, hintedCell ?? parting, fault);
  }

  #update(): void {
    if (!this.#isConnected) return;
    if (!this.#isRenderDue) queueMicrotask(this.flush);
    this.#isRenderDue = true;
    this.#frame ||= requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = (now: number): void => {
    const { playback, viewport } = this;
    const elapsedMs = Math.min(now - (this.#lastFrameAt ?? now), LONGEST_FRAME_MS);
    if (this.#awaitsAudience && viewport.isVisible && playback.length > 0) {
      this.#awaitsAudience = false;
      playback.play();
    }
    const isMoving = playback.tick(elapsedMs);
    // Updates up to here are painted by this frame, so they asked for no other.
    this.#frame = 0;
    const goesOn = this.#paint(elapsedMs) || isMoving;
    this.#lastFrameAt = goesOn ? now : undefined;
    if (goesOn) this.#frame ||= requestAnimationFrame(this.#onFrame);
  };
}
