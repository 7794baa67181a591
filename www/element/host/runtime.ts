// Joins one element to its store: what the visitor does goes in, and one render comes out.

import type { LitElement, ReactiveController } from "lit";
import { guardAgainstSlips } from "../../ui/slips.ts";
import { Searches } from "../effects/search.ts";
import { type Outside, Store } from "../effects/store.ts";
import { piece } from "../state/activity.ts";
import { connect, disconnect, measure } from "../state/hosting.ts";
import { blurBoard, focusBoard } from "../state/input.ts";
import type { State } from "../state/state.ts";
import { frame } from "../view/frame.ts";
import { listenToKeys } from "./keyboard.ts";
import { Loader } from "./loader.ts";
import { listenToPointers } from "./pointer.ts";
import { SpaceBar } from "./space-bar.ts";
import { dress } from "./styles.ts";
import { Surroundings } from "./surroundings.ts";
import { Viewport } from "./viewport.ts";

/** Lit documents `performUpdate` for this use, but types it as protected. */
type Flushed = { performUpdate(): void };

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.onabort = () => clearTimeout(timer);
  });
}

export class Runtime implements ReactiveController {
  readonly store: Store;
  readonly loader: Loader;
  readonly viewport: Viewport;
  readonly surroundings: Surroundings;
  readonly #host: LitElement;
  readonly #root: ShadowRoot;
  readonly #searches = new Searches();
  readonly #spaceBar: SpaceBar;
  /** What had the focus before the render, and the button of the menu that it was in. */
  #focused: (Element | null | undefined)[] = [];
  #isMovingFocus = false;

  constructor(host: LitElement) {
    const store = new Store({
      host,
      wait,
      search: (question, world) => this.#searches.run(question, world),
      changed: (state) => this.#follow(state),
      perform: (effect) => this.#perform(effect),
    });
    const root = host.attachShadow({ mode: "open" });
    [this.#host, this.#root, this.store] = [host, root, store];
    this.loader = new Loader(host, store);
    this.viewport = new Viewport(host, store);
    this.surroundings = new Surroundings(host, store, (isPrinting) => this.#print(isPrinting));
    const board = this.viewport.element;
    this.#spaceBar = new SpaceBar(board);
    for (const each of [this, this.loader, this.viewport, this.surroundings])
      host.addController(each);
    guardAgainstSlips(root);
    listenToKeys(root, store, this.#spaceBar);
    listenToPointers(this.viewport, store, this.#spaceBar);
    root.addEventListener("action", (event) => store.send((event as CustomEvent).detail));
    board.onfocus = () =>
      board.matches(":focus-visible") && store.send(focusBoard, !this.#isMovingFocus);
    board.onblur = () => store.send(blurBoard);
  }

  view(): unknown {
    return frame(this.store.state, this.viewport.element);
  }

  /** Renders now if a render is due, so that the layout can be measured. */
  flush(): void {
    if (this.store.state.screen.isConnected) (this.#host as unknown as Flushed).performUpdate();
  }

  hostConnected(): void {
    this.store.send(connect);
  }

  hostDisconnected(): void {
    // Later, since an element that is only being moved is back by then, and loses nothing.
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.store.state.screen.isConnected) return;
      this.#spaceBar.stop();
      this.loader.giveUp();
      this.store.send(disconnect);
      this.store.state.document?.release();
    });
  }

  hostUpdate(): void {
    const focused = this.#root.activeElement;
    this.#focused = [focused, focused?.closest(".menu")?.previousElementSibling];
    dress(this.#root, this.store.state);
  }

  /** If the control that had the focus has gone, what the visitor needs next takes it. */
  hostUpdated(): void {
    const [focused, opener] = this.#focused.splice(0);
    if (!focused || focused.isConnected || this.#root.activeElement) return;
    const isWalking = piece(this.store.state, "marks")?.showsMoves;
    const next = opener?.isConnected ? opener : !isWalking && this.#root.querySelector(".primary");
    this.#focus(next || undefined);
  }

  #follow(state: State): void {
    this.#searches.follow(state);
    this.loader.follow(state);
    this.viewport.follow(state);
    this.#host.requestUpdate();
  }

  #perform(effect: Parameters<Outside["perform"]>[0]): void {
    if (effect.type === "focus") {
      this.flush();
      this.#focus(effect.selector ? this.#root.querySelector(effect.selector) : undefined);
      if (effect.scrolls) this.viewport.element.scrollIntoView({ block: "nearest" });
      return;
    }
    const init = { detail: effect.detail, bubbles: true, composed: true };
    const fire = () => this.#host.dispatchEvent(new CustomEvent(`goldtrail-${effect.name}`, init));
    // An error comes later, so that a host which has only just made the element can still listen.
    if (effect.name === "error") queueMicrotask(fire);
    else fire();
  }

  #focus(target?: Element | null): void {
    this.#isMovingFocus = true;
    ((target ?? this.viewport.element) as HTMLElement).focus({ preventScroll: true });
    this.#isMovingFocus = false;
  }

  /** It renders at once, since the browser prints as soon as its event has been handled. */
  #print(isPrinting: boolean): void {
    if (isPrinting === !!this.store.state.screen.isPrinting) return;
    this.store.send(measure, { isPrinting });
    this.flush();
    const canvas = this.#root.querySelector<HTMLCanvasElement>(".portrait");
    if (canvas) this.viewport.portray(canvas);
  }
}
