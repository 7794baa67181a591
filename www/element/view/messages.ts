// The notice above the board, and the status line under it.

import { html, nothing } from "lit/html.js";
import type { GoldtrailError } from "../../base/error.ts";
import { link } from "../../ui/button.ts";
import { piece } from "../state/activity.ts";
import { describeCell } from "../state/cursor.ts";
import { heldIn, isWorthRetrying, reload } from "../state/opening.ts";
import { describeStep } from "../state/shown.ts";
import type { Action, State } from "../state/state.ts";
import { isRunning, start } from "../state/tasks.ts";
import { say, trouble } from "../words/say.ts";
import { on } from "./send.ts";

/** Retry is no help once the site has new files, or where a browser never repeats a failed import. */
function remedies(state: State, error: GoldtrailError, retry: Action) {
  const again = isWorthRetrying(error) ? link(say(state, "retry"), on(retry)) : nothing;
  const afresh = link(say(state, "reload"), () => location.reload());
  return html` ${again} ${error.code === "load-failed" ? afresh : nothing}`;
}

export function notice(state: State) {
  const { source, config, isPlaceholder, document } = state;
  if (source.status === "failed") {
    const text = say(state, "loadFailed", { message: trouble(state, source.error) });
    const retry: Action = (next) => reload(next, heldIn(next));
    return html`<p class="notice warning" part="error" role="alert">${text}${remedies(state, source.error, retry)}</p>`;
  }
  if (!document) return html`<p class="notice">${say(state, "loading")}</p>`;
  const doubts = source.status === "ready" ? source.doubts : [];
  const texts = new Set([...config.faults, ...doubts].map((it) => trouble(state, it)));
  // A blank board is what an author starts from, but nothing to watch or play.
  if (isPlaceholder && config.mode !== "edit" && !texts.size) texts.add(say(state, "noPuzzle"));
  if (!texts.size) return nothing;
  return html`<p class="notice warning" part="warning">${say(state, "failed", { message: [...texts].join(" ") })}</p>`;
}

function lineOf(state: State): string | undefined {
  const { cursor, message, playhead } = state;
  if (cursor.isPointing && cursor.hover) return describeCell(state, cursor.hover);
  if (isRunning(state, "open")) return say(state, "loading");
  return message?.text ?? (playhead.tally && describeStep(state, playhead.tally));
}

export function status(state: State) {
  const { isWarning, error, task } = state.message ?? {};
  const retry = error && task && remedies(state, error, (next) => start(next, { ...task }));
  return html`<p class="status ${isWarning ? "warning" : ""}" part="status"><span>${lineOf(state)}${retry}${piece(state, "note")}</span></p>`;
}
