// A player's buttons, and par.

import { html, nothing } from "lit/html.js";
import { whenDownloaded } from "../../../base/download.ts";
import { button, type Look, link, type Press } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { countsTurns } from "../../state/board.ts";
import { act } from "../../state/feature.ts";
import { solve } from "../../state/solving.ts";
import type { Action, Draft, State, World } from "../../state/state.ts";
import { ensure, isRunning, start } from "../../state/tasks.ts";
import { on } from "../../view/send.ts";
import { canRestart, doingOf, gameOf, hasMoved, isUnderWay, own } from "./game.ts";
import { ask, finish, restart, travel } from "./moves.ts";
import { askForPar, detailOf, hint, isParFree } from "./optimum.ts";
import { say } from "./strings.ts";

type Key = Parameters<typeof say>[1];

const RESTART = icons.icon("M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5");
const FINISH = icons.icon("M6 21V4h13l-3 4.5 3 4.5H6");

const loadSharing = () => whenDownloaded(import("./share.ts"));

/** A browser lets a page copy or share only just after a press, which leaves no time to download. */
export function prepareSharing(state: Draft): void {
  if (own(state).best)
    ensure(state, { name: "sharing", owner: "activity", work: loadSharing, failed() {} });
}

function share(state: Draft, bySheet: boolean): void {
  const work = async (world: World) => (await loadSharing()).share(world, bySheet);
  start(state, { name: "share", owner: "activity", work });
}

/** An unfinished attempt must first confirm. */
function offerSolution(state: Draft): void {
  const { walk, attempt } = gameOf(state);
  if (walk.finish || attempt.revealed) solve(state);
  else ask(state, "reveal");
}

function answers(state: State, about: "reveal" | "finish") {
  const yes =
    about === "reveal"
      ? button(say(state, "confirmReveal"), on(solve))
      : button(say(state, "confirmFinish"), on(finish, true));
  return html`${button(say(state, "keepPlaying"), on(ask), { look: "primary" })}${yes}`;
}

/** What follows a finish, the main thing first. Some share sheets drop the text, so Copy stays. */
function sequels(state: State, best: Packed) {
  const { series, config, screen } = state;
  const onward = detailOf(state, best).won && series?.onward;
  const all: ([key: Key, icon: unknown, action: Action] | false | undefined)[] = [
    onward && ["onward", icons.next, onward],
    config.isLesson ? ["retry", RESTART, act(restart)] : ["copy", icons.copy, act(share, false)],
    !config.isLesson && screen.hasShareSheet && ["shareResult", icons.share, act(share, true)],
  ];
  return all
    .filter((it) => !!it)
    .map(([key, icon, action], index) =>
      button(say(state, key), on(action), { icon, look: index === 0 ? "primary" : "plain" }),
    );
}

/** Beside the board, all of them stand under the result. Otherwise the first is the main button. */
export function questions(state: State) {
  const { best } = own(state);
  const rest = best && sequels(state, best).slice(state.screen.isWide ? 0 : 1);
  return html`${rest}<slot name="actions"></slot>`;
}

function primary(state: State) {
  const { best } = own(state);
  if (best) return state.screen.isWide ? nothing : sequels(state, best)[0];
  const [look, isDisabled] = [
    hasMoved(state) ? "primary" : "plain",
    !!gameOf(state).walk.finish,
  ] as const;
  return button(say(state, "finish"), on(finish), { icon: FINISH, look, isDisabled });
}

export function controls(state: State) {
  if (!isUnderWay(state)) return undefined;
  const [doing, { walk, abandoned, undone }] = [doingOf(state), gameOf(state)];
  if (doing.kind === "asking") return answers(state, doing.about);
  const small = (key: Key, icon: unknown, press: Press, more?: Look) =>
    button(say(state, key), press, { icon, look: "brush", ...more });
  const text = say(state, "revealShort");
  return html`${primary(state)}<div class="row moves">
    ${walk.finish ? nothing : small("hint", icons.hint, on(hint))}
    ${small("undo", icons.undo, on(travel, true), { isDisabled: !canRestart(state) && !abandoned.length })}
    ${small("redo", icons.redo, on(travel, false), { isDisabled: !undone.length })}
    ${small("restart", RESTART, on(restart), { isDisabled: !canRestart(state) })}
    ${state.config.mayReveal ? small("reveal", icons.eye, on(offerSolution), { text }) : nothing}
  </div>`;
}

export function par(state: State) {
  const best = state.known.result?.best;
  if (!isUnderWay(state) || state.config.par === "hide" || isRunning(state, "par")) return nothing;
  if (!best) return isParFree(state) ? nothing : link(say(state, "showPar"), on(askForPar));
  const score = say(state, countsTurns(state) ? "parTurns" : "parGold", { count: best.value });
  return html`<span class="badge" part="par">${say(state, best.optimal ? "par" : "parUnproven", { score })}</span>`;
}
