// What the element takes from the page around it: language, direction, motion and printing.

import type { ReactiveController } from "lit";
import type { Store } from "../effects/store.ts";
import { measure } from "../state/hosting.ts";
import { langOf } from "../words/grammar.ts";

export class Surroundings implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #print: (isPrinting: boolean) => void;
  readonly #attributes = new MutationObserver(() => this.read());
  #listening?: AbortController;

  constructor(host: HTMLElement, store: Store, print: (isPrinting: boolean) => void) {
    this.#host = host;
    this.#store = store;
    this.#print = print;
  }

  hostConnected(): void {
    const { defaultView: view, documentElement } = this.#host.ownerDocument;
    if (!view) return;
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    const follow = (query: string, use: (matches: boolean) => void) => {
      const list = view.matchMedia(query);
      list.addEventListener("change", () => use(list.matches), options);
      use(list.matches);
    };
    follow("(prefers-reduced-motion: reduce)", (isStill) => this.#store.send(measure, { isStill }));
    const hasShareSheet = !!navigator.share && view.matchMedia("(pointer: coarse)").matches;
    this.#store.send(measure, { hasShareSheet });
    follow("print", this.#print);
    view.addEventListener("beforeprint", () => this.#print(true), options);
    view.addEventListener("afterprint", () => this.#print(false), options);
    this.#attributes.observe(documentElement, { attributeFilter: ["lang", "dir"], subtree: true });
    this.read();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#attributes.disconnect();
  }

  read(): void {
    const host = this.#host;
    const lang = langOf(host);
    const isRightToLeft = host.isConnected && getComputedStyle(host).direction === "rtl";
    this.#store.send((state) => {
      state.lang = lang;
      measure(state, { isRightToLeft });
    });
  }
}
