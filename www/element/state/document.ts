// One open puzzle, with its undo history and its view. Rust owns those, so the state holds a handle.

import { boardPart } from "../../base/parts.ts";
import type { Board } from "../../wasm/board.js";

/** A legal path on the board. */
export interface Route {
  readonly path: Uint32Array;
  /** It is only a passing best, which no hero walks. */
  readonly isPreview?: boolean;
}

/** What `openDocument` returns, and takes to come back to a puzzle as it was left. */
export class PuzzleDocument {
  #board?: Board;
  /** Held in place of the board, where the garbage collector can see it. */
  #snapshot?: Uint8Array;
  #drawn?: { revision: number; route?: Route; rival?: Uint32Array };

  /** @internal */
  constructor(snapshot: Uint8Array) {
    this.#snapshot = snapshot;
  }

  /** @internal The board, holding these paths. No other code gives it any. */
  boardWith(route?: Route, rival?: Uint32Array): Board {
    this.#board ??= boardPart.call(({ Board }) => new Board(this.#snapshot as Uint8Array));
    const [board, drawn] = [this.#board, this.#drawn];
    const revision = board.revision();
    const isStale = drawn?.revision !== revision || drawn.route !== route;
    if (isStale && route) board.showRoute(route.path);
    else if (isStale) board.hideRoute();
    if (isStale || drawn.rival !== rival) board.showRival(rival ?? new Uint32Array());
    this.#snapshot = undefined;
    this.#drawn = { revision, route, rival };
    return board;
  }

  /** @internal The board has come to hold `route` by itself, and need not referee it again. */
  holds(route: Route): void {
    if (this.#drawn) this.#drawn.route = route;
  }

  /** Frees the memory of its undo history. It keeps its puzzle, and can still be opened. */
  release(): void {
    this.#snapshot ??= this.#board?.snapshot();
    this.#board?.free();
    this.#board = this.#drawn = undefined;
  }
}
