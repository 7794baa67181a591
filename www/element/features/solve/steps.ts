// The step list. Only the rows in view exist, since a path may have millions.

import { AsyncDirective, directive } from "lit/async-directive.js";
import { html, noChange, nothing } from "lit/html.js";
import { heart } from "../../../ui/icons.ts";
import { mounted } from "../../../ui/mounted.ts";
import { boardOf } from "../../state/board.ts";
import { describeStep, GLIDE, lengthOf, seek } from "../../state/shown.ts";
import type { State } from "../../state/state.ts";
import { on, send } from "../../view/send.ts";
import { sprite } from "../../view/sprite.ts";
import { cellName, number } from "../../words/say.ts";
import { say } from "./strings.ts";

/** As in the style sheet. */
const ROW_HEIGHT = 28;
/** Browsers cap an element's height, so a longer list scrolls by more than a row a row. */
const MAX_HEIGHT = 4_000_000;
const SPARE_ROWS = 2;
/** It follows a replay no faster than it can be read. */
const SHORTEST_GAP_MS = 100;
const KEYS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

function row(state: State, step: number) {
  const tally = boardOf(state).tally(step);
  const { cell, gold, gain, health } = tally;
  const isCurrent = step === state.playhead.step;
  return html`<div role="option" id=${isCurrent ? "current" : nothing} aria-selected=${isCurrent}
    aria-label=${describeStep(state, tally)} aria-posinset=${step + 1} aria-setsize=${lengthOf(state)}
    @click=${on(seek, step, GLIDE)}
  >
    <small>${number(state, step)}</small>
    <b>${cellName(state, cell)}</b>
    <em>${gain ? say(state, "gain", { gain }) : ""}</em>
    <span>${sprite("coin")}${number(state, gold)}</span>
    ${health === undefined ? nothing : html`<span>${heart}${number(state, health)}</span>`}
  </div>`;
}

class StepList extends AsyncDirective {
  #state!: State;
  #list?: HTMLElement;
  #scrollTop = 0;
  #height = 10 * ROW_HEIGHT;
  #renderedAt = 0;

  render(state: State): unknown {
    const before = this.#state?.playhead.step;
    if (state.playhead.isPlaying && performance.now() - this.#renderedAt < SHORTEST_GAP_MS)
      return noChange;
    this.#renderedAt = performance.now();
    this.#state = state;
    if (state.playhead.step !== before) queueMicrotask(this.#follow);
    return this.#view();
  }

  /** The list's height in full, and how many pixels of it pass for each one scrolled. */
  get #extent(): [height: number, gearing: number] {
    const full = lengthOf(this.#state) * ROW_HEIGHT;
    if (full <= MAX_HEIGHT) return [full, 1];
    return [MAX_HEIGHT, (full - this.#height) / (MAX_HEIGHT - this.#height)];
  }

  readonly #attach = (list: HTMLElement, signal: AbortSignal): void => {
    const sizes = new ResizeObserver(this.#follow);
    this.#list = list;
    sizes.observe(list);
    signal.onabort = () => sizes.disconnect();
  };

  /** Scrolls the hero's step into view. */
  readonly #follow = (): void => {
    const list = this.#list;
    if (!list) return;
    this.#height = list.clientHeight;
    const [top, gearing] = [this.#state.playhead.step * ROW_HEIGHT, this.#extent[1]];
    const least = Math.ceil((top + 2 * ROW_HEIGHT - this.#height) / gearing);
    list.scrollTop = Math.min(
      Math.max(list.scrollTop, least),
      Math.floor((top - ROW_HEIGHT) / gearing),
    );
    this.#scrolled();
  };

  /** The rows are drawn by the next render, since only that has the state as it is now. */
  readonly #scrolled = (): void => {
    this.#scrollTop = this.#list?.scrollTop ?? 0;
    this.#renderedAt = 0;
    if (this.isConnected) send(this.#list ?? null, () => {});
  };

  #view() {
    const state = this.#state;
    const [{ step }, length, [height, gearing]] = [state.playhead, lengthOf(state), this.#extent];
    const offset = Math.min(this.#scrollTop, height) * gearing;
    const first = Math.min(Math.floor(offset / ROW_HEIGHT), length - 1);
    const count = Math.min(Math.ceil(this.#height / ROW_HEIGHT) + SPARE_ROWS, length - first);
    const top = this.#scrollTop - offset + first * ROW_HEIGHT;
    const pressed = (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      if (by) event.preventDefault();
      if (by) send(event.target, (next) => seek(next, next.playhead.step + by, GLIDE));
    };
    return html`<div class="steps" part="steps" role="listbox" tabindex="0" aria-label=${say(state, "steps")}
      aria-activedescendant=${step >= first && step < first + count ? "current" : nothing}
      @scroll=${this.#scrolled} @keydown=${pressed} ${mounted(this.#attach)}
    >
      <div .style=${`height:${height}px;padding-top:${Math.max(top, 0)}px`}>
        ${Array.from({ length: count }, (_, index) => row(state, first + index))}
      </div>
    </div>`;
  }
}

const list = directive(StepList);

export function stepList(state: State): unknown {
  return lengthOf(state) > 0 ? list(state) : nothing;
}
