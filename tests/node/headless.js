// The element's state and views with no DOM: the real store, features and wasm, and a pretend visitor.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { importSource } from "./source.js";

const STATE = "activity board config feature given hosting input opening shown solving tasks";

export const source = await importSource(
  "element/whole.ts",
  "element/features/index.ts",
  "element/effects/store.ts",
  "element/effects/search.ts",
  "element/view/frame.ts",
  "element/view/outcome.ts",
  "api/snapshot.ts",
  "api/path.ts",
  ...STATE.split(" ").map((name) => `element/state/${name}.ts`),
);
source.register(source.FEATURES);

const PAGE = { URL: "https://example.org/", querySelector() {} };

/** These last as long as their owner does, or as a replay. */
const ENDLESS = ["pastes", "series", "slide"];

/** Every template in a view, outermost first. */
function* templatesIn(view) {
  if (Array.isArray(view)) for (const part of view) yield* templatesIn(part);
  else if (view?.strings) {
    yield view;
    yield* templatesIn(view.values);
  }
}

function wordsOf(view) {
  return [...templatesIn(view)].flatMap(({ values }) =>
    values.filter((it) => it?.length && it.trim),
  );
}

export class Headless {
  events = [];
  #searches = new source.Searches();
  #target = Object.assign(new EventTarget(), { closest() {}, style: { setProperty() {} } });

  constructor(puzzle, attributes = {}) {
    this.store = new source.Store({
      host: { ownerDocument: Object.assign(new EventTarget(), PAGE) },
      search: (question, world) => this.#searches.run({ ...question, workers: 1 }, world),
      wait: () => sleep(1),
      changed: (state) => this.#searches.follow(state),
      perform: (effect) => effect.type === "emit" && this.events.push(effect),
    });
    this.send = this.store.send;
    this.#target.addEventListener("action", ({ detail }) => this.send(detail));
    this.configure(attributes);
    this.send(source.connect);
    this.send(source.measure, { isVisible: true, isStill: true, isWide: true });
    this.open(puzzle);
  }

  get state() {
    return this.store.state;
  }

  get puzzle() {
    return source.unpack(source.boardOf(this.state).snapshot());
  }

  get selection() {
    return [this.state.cursor.cell, this.state.cursor.anchor];
  }

  get path() {
    return source.unpackPath(this.state.shown.route?.path ?? new Uint32Array());
  }

  /** The result's headline and lines. */
  get result() {
    const { headline, lines = [] } = source.outcomeOf(this.state);
    return [headline, ...lines.flat().flatMap((it) => (it?.trim ? it : wordsOf(it)))].join(" ");
  }

  /** Each control that has a listener for `type`, with the words in it. */
  controls(type = "click") {
    return [...templatesIn(source.frame(this.state))].flatMap((template) => {
      const listener =
        template.values[template.strings.findIndex((it) => it.endsWith(`@${type}=`))];
      const fire = (fields) => {
        const target = Object.assign(this.#target, fields);
        listener({ target, currentTarget: target });
      };
      return typeof listener === "function" ? { words: wordsOf(template), fire } : [];
    });
  }

  #control(type, name) {
    const found = this.controls(type).findLast(({ words }) => words.includes(name));
    assert.ok(found, `there is no control "${name}"`);
    return found;
  }

  configure(attributes) {
    this.send(
      source.configure,
      source.readConfig((name) => attributes[name] ?? null),
    );
  }

  open(puzzle) {
    this.send(source.open, { snapshot: source.pack(puzzle), isSet: true });
  }

  async press(...names) {
    for (const name of names) {
      this.#control("click", name).fire();
      await this.settle();
    }
  }

  enter(name, value) {
    this.#control("change", name).fire({ value: `${value}`, valueAsNumber: value });
  }

  /** Such as "a", "shift+t" or "ctrl+arrowleft". */
  keys(...chords) {
    for (const chord of chords) {
      const [, ctrl, shift, name] = chord.match(/^(ctrl\+)?(shift\+)?(.+)$/);
      if (ctrl && "zy".includes(name)) this.send(source.travel, name === "z");
      else this.send(source.pressKey, { name, isShifted: !!shift, isCommand: !!ctrl });
    }
  }

  tap(cell, isTouch = false) {
    this.send(source.tap, cell, isTouch);
  }

  /** A press, which with `isHeld` is not let go. */
  drag([first, ...rest], isHeld = false) {
    const activity = () => source.activityOf(this.state);
    if (!activity().draws?.(this.state) && !activity().grips?.(this.state, first)) return;
    const trail = rest.map((cell) => ({ cell, isOnBoard: true, offCentre: 0 }));
    this.send((state) => activity().press?.(state, first, {}));
    if (trail.length) this.send((state) => activity().drag?.(state, trail));
    if (!isHeld) this.send((state) => activity().release?.(state));
  }

  async settle() {
    const isBusy = ([name, { isRunning }]) => isRunning && !ENDLESS.includes(name);
    while (Object.entries(this.state.tasks).some(isBusy)) await sleep(1);
  }

  close() {
    this.send(source.disconnect);
    this.state.document.release();
  }
}

/** A headless element that ends with its test. */
export function headless(context, puzzle, attributes) {
  const element = new Headless(puzzle, attributes);
  context.after(() => element.close());
  return element;
}
