// What the element says: the line under the board, and the live region of cells and steps.

import type { Cell } from "../../base/cell.ts";
import { toGoldtrailError } from "../../base/refusals.ts";
import type { Refusal, Remark } from "../../wasm/board.js";
import { reasonFor, say, sentences, trouble, withStop } from "../words/say.ts";
import { type Draft, emit, patch, type State, type Task } from "./state.ts";

export function speak(state: Draft, text: string): void {
  // A live region stays silent when its text is the same as before.
  state.spoken = text === state.spoken ? `${text}\u00a0` : text;
}

/** Reads out which puzzle of a set has come, and its note. */
export function introduce(state: Draft): void {
  const { title, note } = state.facts.rules;
  speak(state, sentences(withStop(state.series?.label(state)), withStop(title), note));
}

/** Shows a message and speaks it. */
export function tell(state: Draft, text: string, details?: Partial<State["message"]>): void {
  speak(state, text);
  state.message = { text, ...details };
  patch(state, "cursor", { isPointing: false });
}

export function warn(state: Draft, text: string, fault?: Cell): void {
  tell(state, text, { isWarning: true, fault });
}

export function refuse(state: Draft, reason: Refusal | Remark): void {
  warn(state, reasonFor(state, reason), "cell" in reason ? reason.cell : undefined);
}

/** A warning is about one act, so it ends with the next. A task's failure stays as long as the task. */
export function dropWarning(state: Draft): void {
  if (state.message?.isWarning && !state.message.task) state.message = undefined;
}

/** Tells the visitor and the host of a failure, unless it is only a search being dropped. */
export function fail(state: Draft, thrown: unknown, task?: Task): void {
  const error = toGoldtrailError(thrown);
  if (error.code === "cancelled") return;
  const text = say(state, "failed", { message: trouble(state, error) });
  if (error.code === "draft" && state.facts.remark) refuse(state, state.facts.remark);
  else tell(state, text, { isWarning: true, fault: error.cell, task, error });
  emit(state, "error", error);
}
