// A directive for what a template cannot say, such as opening a dialog.

import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";

type Use = (element: never, signal: AbortSignal) => unknown;

class Mounted extends AsyncDirective {
  #life?: AbortController;

  render(_: Use): void {}

  override update({ element }: ElementPart, [use]: [Use]): void {
    if (this.#life) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    queueMicrotask(() => signal.aborted || use(element as never, signal));
  }

  override disconnected(): void {
    this.#life?.abort();
  }
}

/** Calls `use` once its element is in the document. The signal aborts just before it leaves. */
export const mounted = directive(Mounted);
