// The canvases: their size, when they are painted, and which cell is where on the screen.

import { html, nothing, type ReactiveController, render } from "lit";
import type { Cell } from "../../base/cell.ts";
import { refusal } from "../../base/refusals.ts";
import { Hero } from "../effects/hero.ts";
import type { Store } from "../effects/store.ts";
import { piece } from "../state/activity.ts";
import { boardOf, contains, hasBoard, kindIn } from "../state/board.ts";
import type { Place } from "../state/feature.ts";
import { measure } from "../state/hosting.ts";
import type { State } from "../state/state.ts";
import { cells } from "../view/cells.ts";
import { say } from "../words/say.ts";
import { Palette } from "./palette.ts";

export interface Point {
  clientX: number;
  clientY: number;
}

const MAX_RATIO = 3;
/** After a longer gap between frames, as in a background tab, the replay carries on where it was. */
const LONGEST_FRAME_MS = 500;
/** From this width the panel stands beside the board, as in the style sheet. */
const WIDE = 860;
/** On a screen lower than this the controls stand beside the board, if it is wider than NARROW. */
const SHORT = 480;
const NARROW = 440;
const COMPACT = 560;

function make<Tag extends "div" | "canvas">(tag: Tag, fields: Partial<HTMLElement>) {
  return Object.assign(document.createElement(tag), fields);
}

export class Viewport implements ReactiveController {
  readonly element = make("div", { className: "viewport", role: "application", tabIndex: 0 });
  /** As tall as the screen that the board, the main button and the result must share. */
  readonly #gauge = make("div", { className: "gauge" });
  readonly #ground = make("canvas", { ariaHidden: "true" });
  readonly #overlay = make("canvas", { ariaHidden: "true" });
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #hero: Hero;
  readonly #palette = new Palette(() => this.#askForFrame());
  readonly #sizes = new ResizeObserver(() => {
    // A canvas that is stretched to a new size shows for a frame, unless it is painted at once.
    this.#palette.forget();
    this.#fit();
    this.#paint(0);
    // A render can resize the board again, which must not happen inside this callback.
    requestAnimationFrame(() => this.#store.state.screen.isConnected && this.measure());
  });
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#palette.forget();
    this.#store.send(measure, { isVisible: entries.at(-1)?.isIntersecting });
  });
  #width = 0;
  #height = 0;
  #frame = 0;
  #lastFrameAt?: number;

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.#hero = new Hero(store);
    this.element.setAttribute("part", "board");
    const restored = () => {
      if (store.state.screen.isConnected && store.state.document)
        boardOf(store.state).forgetPaint();
      this.#askForFrame();
    };
    this.element.addEventListener("contextrestored", restored, true);
  }

  hostConnected(): void {
    this.#sightings.observe(this.element);
    this.#sizes.observe(this.#gauge);
    try {
      // This box also changes when the window moves to a screen of another density.
      this.#sizes.observe(this.element, { box: "device-pixel-content-box" });
    } catch {
      this.#sizes.observe(this.element);
    }
  }

  hostDisconnected(): void {
    this.#sightings.disconnect();
    this.#sizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#lastFrameAt = undefined;
  }

  hostUpdate(): void {
    const { state } = this.#store;
    const { element } = this;
    const { rows, cols } = state.facts;
    element.ariaLabel = say(state, "board", {
      kind: say(state, kindIn(state).says.name),
      rows,
      cols,
    });
    element.style.cssText = `--_rows:${rows};--_cols:${cols}`;
    const [under, over] = [piece(state, "underlay"), piece(state, "overlay")];
    const layers = [
      this.#ground,
      under,
      this.#overlay,
      hasBoard(state) ? cells(state) : nothing,
      over,
    ];
    render(html`${layers}${this.#palette.probes}${this.#gauge}`, element);
  }

  hostUpdated(): void {
    if (!this.#palette.surface.parentNode) {
      this.#host.shadowRoot?.prepend(this.#palette.surface);
      this.#palette.followSurface();
    }
    if (this.#width === 0 && this.element.isConnected && !this.#store.state.screen.width)
      this.measure();
  }

  follow(state: State): void {
    if (!state.screen.isConnected || !state.document) return;
    this.#resize();
    this.#hero.follow(state);
    this.#askForFrame();
  }

  /** Tells the state how much room there is, if that has changed. */
  measure(): void {
    const { state, send } = this.#store;
    const [width, height] = [this.#host.clientWidth, this.#gauge.offsetHeight || Infinity];
    const isSideways = height < SHORT && width > Math.max(height, NARROW);
    const layout = {
      isSideways,
      isWide: !isSideways && width >= WIDE,
      isCompact: height < COMPACT,
    };
    this.#fit();
    if (width > 0 || state.screen.width) send(measure, { width, ...layout });
  }

  /** The colours at this instant. They are not kept, since they may be those of paper. */
  readColours(): Palette["colours"] {
    if (!this.element.isConnected) throw refusal("no-document");
    this.#palette.forget();
    const { colours } = this.#palette;
    this.#palette.forget();
    return colours;
  }

  /** Paints the whole board, in view or not, for paper. */
  portray(canvas: HTMLCanvasElement): void {
    const board = boardOf(this.#store.state);
    board.colour(this.readColours());
    board.portrait(canvas);
    canvas.style.setProperty("--_width", `${canvas.width}`);
  }

  cellRect(row: number, col: number): DOMRect {
    this.#fit();
    const [left, top, scaleX, scaleY] = this.#box();
    const { x, y, w: side } = boardOf(this.#store.state).view().firstCell;
    const [across, down] = [(x + col * side) * scaleX, (y + row * side) * scaleY];
    return new DOMRect(left + across, top + down, side * scaleX, side * scaleY);
  }

  toCanvas({ clientX, clientY }: Point): [x: number, y: number] {
    const [x, y, scaleX, scaleY] = this.#box();
    return [(clientX - x) / scaleX, (clientY - y) / scaleY];
  }

  locate(point: Point): Place {
    const { state } = this.#store;
    const [x, y] = this.toCanvas(point);
    const { firstCell, shown } = boardOf(state).view();
    const [row, col] = [(y - firstCell.y) / firstCell.h, (x - firstCell.x) / firstCell.w];
    const cell: Cell = [Math.floor(row), Math.floor(col)];
    const isInView = x >= shown.x && y >= shown.y && x < shown.x + shown.w && y < shown.y + shown.h;
    const offCentre = Math.hypot(row - cell[0] - 0.5, col - cell[1] - 0.5);
    return { cell, isOnBoard: isInView && contains(state, cell), offCentre };
  }

  /** The canvas on the screen, and by how much the host has scaled it. */
  #box(): [x: number, y: number, scaleX: number, scaleY: number] {
    const { x, y, width, height } = this.#overlay.getBoundingClientRect();
    return [x, y, width / this.#width || 0, height / this.#height || 0];
  }

  #fit(): void {
    [this.#width, this.#height] = [this.element.clientWidth, this.element.clientHeight];
    for (const { style } of [this.#ground, this.#overlay])
      style.cssText = `width:${this.#width}px;height:${this.#height}px`;
    this.#resize();
  }

  #resize(): void {
    const { state } = this.#store;
    if (this.#width > 0 && state.document)
      boardOf(state).resize(this.#width, this.#height, Math.min(devicePixelRatio, MAX_RATIO));
  }

  /** Paints a frame if anyone can see it, and says whether another is needed. */
  #paint(elapsedMs: number): boolean {
    const { state } = this.#store;
    const { facts, cursor, message, screen } = state;
    if (!hasBoard(state) || !screen.isVisible || this.#width * this.#height === 0) return false;
    const board = boardOf(state);
    const { hint, fault, showsMoves = false } = piece(state, "marks") ?? {};
    const ringed = cursor.hover ?? (cursor.isHidden ? undefined : cursor.cell);
    const remarked = facts.remark && "cell" in facts.remark ? facts.remark.cell : undefined;
    board.mark(ringed, hint, message?.fault ?? fault ?? remarked, showsMoves);
    board.colour(this.#palette.colours);
    return board.paint(this.#ground, this.#overlay, elapsedMs);
  }

  #askForFrame(): void {
    if (this.#host.isConnected) this.#frame ||= requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = (now: number): void => {
    const elapsedMs = Math.min(now - (this.#lastFrameAt ?? now), LONGEST_FRAME_MS);
    const isMoving = this.#hero.tick(elapsedMs);
    // Changes up to here are painted by this frame, so they asked for no other.
    this.#frame = 0;
    const goesOn = this.#paint(elapsedMs) || isMoving;
    this.#lastFrameAt = goesOn ? now : undefined;
    if (goesOn) this.#askForFrame();
  };
}
