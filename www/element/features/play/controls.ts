// A player's buttons, and par.

import { html, nothing } from "lit/html.js";
import { whenDownloaded } from "../../../base/download.ts";
import { button, type Look, link, type Press } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import { countsTurns } from "../../state/board.ts";
import { solve } from "../../state/solving.ts";
import type { Draft, State, World } from "../../state/state.ts";
import { ensure, isRunning, start } from "../../state/tasks.ts";
import { on } from "../../view/send.ts";
import { canRestart, doingOf, gameOf, hasMoved, isUnderWay, own } from "./game.ts";
import { ask, finish, restart, travel } from "./moves.ts";
import { askForPar, detailOf, hint, isParFree } from "./optimum.ts";
import { say } from "./strings.ts";

const RESTART = icons.icon("M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5");
const FINISH = icons.icon("M6 21V4h13l-3 4.5 3 4.5H6");

const loadSharing = () => whenDownloaded(import("./share.ts"));

/** A browser lets a page copy or share only just after a press, which leaves no time to download. */
export function prepareSharing(state: Draft): void {
  if (own(state).best)
    ensure(state, { name: "sharing", owner: "activity", work: loadSharing, failed() {} });
}

function share(state: Draft): void {
  const work = async (world: World) => (await loadSharing()).share(world);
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

export function controls(state: State) {
  if (!isUnderWay(state)) return undefined;
  const [doing, { best }, { walk, abandoned, undone }] = [
    doingOf(state),
    own(state),
    gameOf(state),
  ];
  if (doing.kind === "asking") return answers(state, doing.about);
  const small = (key: Parameters<typeof say>[1], icon: unknown, press: Press, more?: Look) =>
    button(say(state, key), press, { icon, look: "brush", ...more });
  const passOn = (look: Look["look"]) =>
    small(state.screen.hasShareSheet ? "shareResult" : "copy", icons.copy, on(share), { look });
  const onward = best && detailOf(state, best).won && state.series?.onward;
  const isDisabled = !!walk.finish;
  const primary = onward
    ? small("onward", icons.next, on(onward), { look: "primary" })
    : best
      ? passOn("primary")
      : small("finish", FINISH, on(finish), {
          look: hasMoved(state) ? "primary" : "plain",
          isDisabled,
        });
  const text = say(state, "revealShort");
  return html`${primary}<div class="row moves">
    ${onward ? passOn("brush") : walk.finish ? nothing : small("hint", icons.hint, on(hint))}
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
