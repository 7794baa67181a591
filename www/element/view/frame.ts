// The whole shadow tree: where each piece goes. The features in use say what the pieces are.

import { html, nothing } from "lit/html.js";
import kit from "../../ui/kit.css?inline";
import { piece } from "../state/activity.ts";
import { hasBoard } from "../state/board.ts";
import type { Outcome } from "../state/feature.ts";
import type { State } from "../state/state.ts";
import { caption } from "./caption.ts";
import { hud } from "./hud.ts";
import layout from "./layout.css?inline";
import { notice, status } from "./messages.ts";
import { outcomeOf, outcomeView } from "./outcome.ts";
import print from "./print.css?inline";
import readouts from "./readouts.css?inline";
import theme from "./theme.css?inline";

export const styles = theme + kit + readouts + layout + print;

function body(state: State, board: unknown, outcome: Outcome) {
  const [toolbar, controls] = [piece(state, "toolbar"), piece(state, "controls")];
  const questions = piece(state, "questions");
  // On a low screen the board needs the height.
  const [above, beside] = state.screen.isSideways ? ["", caption(state)] : [caption(state), ""];
  return html`
    <div class="main">
      <div class="screen">
        ${notice(state)}
        ${toolbar ? html`<div class="toolbar" part="toolbar">${toolbar}</div>` : nothing}
        <div class="stage">
          ${above} ${hud(state)} ${board}
          ${state.screen.isPrinting ? html`<canvas class="portrait"></canvas>` : nothing}
          ${status(state)}
        </div>
        ${controls ? html`<div class="controls" part="controls">${controls}</div>` : nothing}
        <div class="outcome" part="panel">${outcomeView(outcome)}${beside}</div>
      </div>
    </div>
    <div class="panel" part="panel">
      ${questions ? html`<div class="questions" part="questions">${questions}</div>` : nothing}
      ${piece(state, "details")}
      <slot name="aside">${piece(state, "aside")}</slot>
    </div>
  `;
}

/**
 * A page translator would swap our text for its own, which then never changes. There are two live
 * regions, so that a step and a result do not cut each other off.
 */
export function frame(state: State, board?: unknown) {
  const { isSideways, isCompact, isPrinting, isRightToLeft } = state.screen;
  const outcome = hasBoard(state) ? outcomeOf(state) : undefined;
  const layout = outcome && (isSideways ? "sideways" : "upright");
  return html`<div translate="no"
    class="root ${isCompact ? "compact" : ""} ${isPrinting ? "printing" : ""} ${isRightToLeft ? "rtl" : ""}"
  >
    <div class="frame ${layout}" part="frame">${outcome ? body(state, board, outcome) : notice(state)}</div>
    <div class="unseen" role="status">${state.spoken}</div>
    <div class="unseen" role="status">${outcome?.spoken}</div>
    ${piece(state, "dialog")}
  </div>`;
}
