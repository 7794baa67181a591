// Playing: a visitor's own walk, from its first step to its result.

import { html } from "lit/html.js";
import type { Attempt } from "../../../storage/attempt.ts";
import type { Feature } from "../../state/feature.ts";
import { introduce } from "../../state/message.ts";
import { show } from "../../state/shown.ts";
import { type Draft, patch, type State, type World } from "../../state/state.ts";
import { ensure } from "../../state/tasks.ts";
import type { Walks } from "./attempts.ts";
import { cheer } from "./cheer.ts";
import { controls, par, prepareSharing, questions } from "./controls.ts";
import {
  doingOf,
  gameOf,
  isUnderWay,
  opening,
  placeOf,
  restarted,
  setGame,
  takesMoves,
} from "./game.ts";
import { input } from "./input.ts";
import { absorb, countReveal, storeOf } from "./keeping.ts";
import { showWalk } from "./moves.ts";
import { judgeFinish, seekPar } from "./optimum.ts";
import { outcome } from "./outcome.ts";
import styles from "./play.css?inline";
import type { english as reviewEnglish } from "./review.ts";
import type { english as shareEnglish } from "./share.ts";
import { steps } from "./steps.ts";
import { english, say } from "./strings.ts";

function load({ state }: World): [Attempt, Walks?] {
  const store = storeOf(state);
  const untried = { hints: 0, revealed: !!state.known.isSeen, hinted: {} };
  return [store?.merge(untried) ?? untried, store?.loadWalks()];
}

/** Goes on with this puzzle's game if it has one, and otherwise with what is stored. */
function begin(state: Draft, [attempt, stored]: [Attempt, Walks?]): void {
  const { storageKey } = state.config;
  const { game } = state.known;
  if (!game || game.storageKey !== storageKey) {
    patch(state, "known", {
      game: { storageKey, attempt, walk: opening(state), abandoned: [], undone: [] },
    });
    for (const walk of [stored?.abandoned, stored?.current])
      if (walk) setGame(state, restarted(state, walk));
  }
  absorb(state, attempt);
  showWalk(state);
  if (state.series?.nth) introduce(state);
}

function enter(state: Draft): void {
  show(state);
  if (!state.facts.isDraft)
    ensure(state, { name: "attempt", owner: "activity", work: load, done: begin });
}

function marks(state: State) {
  if (!takesMoves(state)) return undefined;
  const hint = gameOf(state).attempt.hinted[placeOf(state)] ?? undefined;
  return { hint, showsMoves: doingOf(state).kind !== "asking" };
}

export default {
  english: english as typeof english & typeof reviewEnglish & typeof shareEnglish,
  styles,
  follow(state) {
    if (isUnderWay(state)) for (const rule of [seekPar, judgeFinish, prepareSharing]) rule(state);
  },
  activity: {
    ...input,
    enter,
    exit: (state, next) => next === "solve" && isUnderWay(state) && countReveal(state),
  },
  view: {
    controls,
    outcome,
    par,
    questions,
    marks,
    steps,
    overlay: cheer,
    keys: (state) => say(state, "keysPlay"),
    note: (state) =>
      state.known.game?.isUnsaved ? html` <b class="warning">${say(state, "notSaved")}</b>` : "",
  },
} satisfies Feature;
