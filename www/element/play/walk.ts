// The undo history of a player's path, and of what it earned.

import type { Cell } from "../../api/types.ts";
import type { Walk } from "../../storage/attempt.ts";

export class WalkHistory {
  current: Walk;
  /** The walks that were given up, latest last. Undo returns to one from the opening. */
  readonly abandoned: Walk[] = [];
  readonly #opening: Cell[];
  #undone: Walk[] = [];

  constructor(opening: Cell[], current: Walk = { path: opening }) {
    this.#opening = opening;
    this.current = current;
  }

  get hasMoved(): boolean {
    return this.current.path.length > this.#opening.length;
  }

  get canRestart(): boolean {
    return this.hasMoved || !!this.current.finish;
  }

  get canUndo(): boolean {
    return this.canRestart || this.abandoned.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Goes on to a walk that is one step or one finish further. */
  advance(walk: Walk): void {
    this.current = walk;
    this.#undone = [];
  }

  /** Gives up the current walk for another, or for the opening. */
  restart(walk: Walk = { path: this.#opening }): void {
    if (this.canRestart) this.abandoned.push(this.current);
    this.advance(walk);
  }

  /** With `keepsPath`, only the finish is taken back. */
  undo(keepsPath: boolean): void {
    const { current, hasMoved, canRestart } = this;
    const path = keepsPath || !hasMoved ? current.path : current.path.slice(0, -1);
    this.current = canRestart ? { path } : (this.abandoned.pop() ?? current);
    if (this.current !== current) this.#undone.push(current);
  }

  redo(): void {
    const next = this.#undone.pop();
    if (!next) return;
    const isRestart = !next.finish && next.path.length === this.#opening.length;
    if (isRestart) this.abandoned.push(this.current);
    this.current = next;
  }
}
