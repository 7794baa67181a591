// Space held down makes a drag pan. So what Space does by itself waits until it is let go.

export class SpaceBar {
  isHeld = false;
  #tap?: () => unknown;
  #listening?: AbortController;
  readonly #board: HTMLElement;

  constructor(board: HTMLElement) {
    this.#board = board;
    // The pointer may be over the board while the focus is elsewhere.
    board.addEventListener("pointerenter", () => this.#listen());
    board.addEventListener("pointerleave", () => this.isHeld || this.stop());
  }

  /** Space has gone down on the board. `tap` is what it does if no drag follows. */
  press(tap?: () => unknown): void {
    if (!this.isHeld) this.#tap = tap;
    this.#hold(true);
    this.#listen();
  }

  /** Another key has gone down before Space is up, as in fast typing, and must come after it. */
  tapNow(): void {
    const tap = this.#tap;
    this.#tap = undefined;
    tap?.();
  }

  /** A drag has begun. Says whether it pans. */
  drag(): boolean {
    this.#tap = undefined;
    return this.isHeld;
  }

  stop(): void {
    this.#listening?.abort();
    this.#listening = this.#tap = undefined;
    this.#hold(false);
  }

  #hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.#board.classList.toggle("panning", isHeld);
  }

  #listen(): void {
    const view = this.#board.ownerDocument.defaultView;
    if (this.#listening || !view) return;
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true };
    const release = (tap?: () => unknown) => {
      this.stop();
      if (this.#board.matches(":hover")) this.#listen();
      tap?.();
    };
    // On the board itself, `press` does this.
    const hold = (event: KeyboardEvent) =>
      event.key === " " && !event.composedPath().includes(this.#board) && this.#hold(true);
    view.addEventListener("keydown", hold, options);
    view.addEventListener("keyup", ({ key }) => key === " " && release(this.#tap), options);
    view.addEventListener("blur", () => release(), { signal: options.signal });
  }
}
