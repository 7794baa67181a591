// What the widget says: the line under the board, and its live regions.

import type { Cell } from "../api/types.ts";
import { toGoldtrailError } from "../base/refusals.ts";
import type { Refusal, Remark } from "../wasm/board.js";
import type { Core } from "./core.ts";

export interface Line {
  text: string;
  isWarning?: boolean;
  /** The cell to mark as its cause. */
  fault?: Cell;
  /** Tries again what it says has failed. */
  retry?(): void;
}

export class Status {
  line: Line = { text: "" };
  /** The pointer has moved since the last message, so the line is about its cell. */
  followsPointer = false;
  /** Live regions: one for cells and steps, one for results, so that neither cuts the other off. */
  spoken = "";
  verdict = "";
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  clear(): void {
    this.line = { text: "" };
    this.#core.update();
  }

  /** Shows a message and speaks it. */
  tell(text: string, details?: Omit<Line, "text">): void {
    // A live region stays silent when its text is the same as before.
    this.spoken = text === this.spoken ? `${text}\u00a0` : text;
    this.line = { text, ...details };
    this.followsPointer = false;
    this.#core.update();
  }

  warn(text: string, fault?: Cell): void {
    this.tell(text, { isWarning: true, fault });
  }

  /** A warning is about one act, so it ends with the next. A failure stays until it is retried. */
  dropWarning(): void {
    if (this.line.isWarning && !this.line.retry) this.clear();
  }

  refuse(reason: Refusal | Remark): void {
    this.warn(this.#core.phrases.reason(reason), "cell" in reason ? reason.cell : undefined);
  }

  /**
   * Tells the visitor and the host of a failure, unless it is only a search being dropped. If a
   * download failed, the visitor is offered `retry`.
   */
  fail(thrown: unknown, retry?: () => void): void {
    const core = this.#core;
    const error = toGoldtrailError(thrown);
    const { code, cell } = error;
    if (code === "cancelled") return;
    const remark = code === "draft" && core.facts?.remark;
    if (remark) this.refuse(remark);
    else this.warn(core.say("failed", { message: core.phrases.error(error) }), cell);
    if (code === "load-failed") this.line.retry = retry;
    core.emit("error", error);
  }
}
