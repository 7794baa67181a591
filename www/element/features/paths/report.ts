// What a given path earns, the rule that it breaks, and how it stands against the best.

import { html } from "lit/html.js";
import { cellAt } from "../../../api/path.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { boardOf, boundOf, contains, countsTurns, scoreOf } from "../../state/board.ts";
import type { Outcome } from "../../state/feature.ts";
import { givePath } from "../../state/given.ts";
import { markSeen } from "../../state/memory.ts";
import { lengthOf } from "../../state/shown.ts";
import { searchOn } from "../../state/solving.ts";
import { type Draft, focus, patch, type State, type World } from "../../state/state.ts";
import { hurry, isRunning, start } from "../../state/tasks.ts";
import { findTurning, rivalOf } from "../../state/turning.ts";
import type { Shown } from "../../state/values.ts";
import { readOut } from "../../view/outcome.ts";
import { cellName, reasonFor, sentences } from "../../words/say.ts";
import { say } from "./strings.ts";

type Given = Extract<Shown, { kind: "given" }>;
type Comparison = NonNullable<Given["comparison"]>;

const givenOf = (state: State) => state.shown as Given;
const badStep = (state: State) => cellAt(givenOf(state).whole, lengthOf(state));

function earned(state: State): { gold: number; value: number } {
  const last = lengthOf(state) - 1;
  return { gold: last < 0 ? 0 : boardOf(state).tally(last).gold, value: Math.max(last, 0) };
}

/** Positive if `best` is better, and negative if this path is. */
function shortfall(state: State, best: Packed): number {
  const { gold, value } = earned(state);
  if (givenOf(state).refusal) return Infinity;
  return best.gold - gold || (countsTurns(state) ? value - best.value : 0);
}

function faultOf(state: State): string | undefined {
  const [{ refusal }, bad] = [givenOf(state), badStep(state)];
  if (!refusal || !bad) return refusal && reasonFor(state, refusal);
  const reason = contains(state, bad) ? reasonFor(state, refusal) : say(state, "offTheBoard");
  return say(state, "pathBadStep", { step: lengthOf(state), reason });
}

function parting(state: State, { turning }: Comparison): string | undefined {
  if (!turning) return say(state, "pathUnproven");
  const { kept, onward } = turning;
  const [cell = "", next = ""] = [kept - 1, kept]
    .map((step) => cellAt(onward.path, step))
    .map((at) => at && cellName(state, at));
  const parts = kept < lengthOf(state) ? "pathParts" : "pathGoesOn";
  const key = !cell ? "pathPartsAtOnce" : next ? parts : "pathOvershoots";
  return cell || next ? say(state, key, { step: kept - 1, cell, next }) : undefined;
}

function versus(state: State, comparison: Comparison): string {
  const { best } = comparison;
  const turns = shortfall(state, best);
  if (turns === 0 && best.optimal) return boundOf(state, best);
  if (turns <= 0)
    return sentences(say(state, turns < 0 ? "beaten" : "matched"), boundOf(state, best));
  const gold = best.gold - earned(state).gold;
  const missing = countsTurns(state) ? "pathFewerCoins" : "pathLessGold";
  return sentences(
    say(state, best.optimal ? "versus" : "versusUnproven", { best: scoreOf(state, best) }),
    !givenOf(state).refusal && say(state, gold ? missing : "pathMoreTurns", { gold, turns }),
    parting(state, comparison),
  );
}

function compare(state: Draft): void {
  const { route, comparison: before } = givenOf(state);
  // Once the optimum is proven, it is the searches for the turning that need longer.
  const timeLimitMs = before?.best.optimal ? 2 * before.timeLimitMs : state.config.timeLimitMs;
  const work = async (world: World): Promise<Comparison> => {
    const best = await searchOn(world);
    const isWorse = route && !world.signal.aborted && shortfall(world.state, best) > 0;
    const turning = isWorse ? await findTurning(world, best, route.path, timeLimitMs) : undefined;
    return { best, turning, timeLimitMs };
  };
  const done = (next: Draft, comparison: Comparison) => {
    const { best, turning } = comparison;
    const rival = turning ? rivalOf(turning) : best.path;
    patch(next, "shown", { comparison, rival: shortfall(next, best) > 0 ? rival : undefined });
    markSeen(next);
  };
  start(state, { name: "compare", owner: "shown", work, done });
}

function hide(state: Draft): void {
  givePath(state);
  focus(state);
}

export function outcome(state: State): Outcome | undefined {
  if (state.shown.kind !== "given") return undefined;
  const { comparison } = state.shown;
  const [fault, isSearching] = [faultOf(state), isRunning(state, "compare")];
  // Only our own search proves anything, whatever came with the path.
  const isProven = comparison?.best.optimal && shortfall(state, comparison.best) === 0;
  const headline = scoreOf(state, earned(state));
  const badge = say(state, fault ? "pathIllegal" : isProven ? "proven" : "pathGiven");
  const line = isSearching ? say(state, "searching") : comparison && versus(state, comparison);
  const search = isSearching
    ? { label: say(state, "cancel"), action: hurry }
    : { label: say(state, comparison ? "searchLonger" : "pathCompare"), action: compare };
  return {
    headline,
    badge,
    tone: isProven ? "best" : "found",
    className: fault && "illegal",
    lines: [html`<span class="warning">${fault}</span> ${line}`],
    leads: [
      !isProven && !comparison?.turning && search,
      { label: say(state, "pathHide"), action: hide },
    ],
    spoken: readOut(headline, badge, fault, line),
  };
}

/** The bad step, and where the best path parts from this one. */
export function marks(state: State) {
  if (state.shown.kind !== "given") return undefined;
  const { refusal, comparison, rival } = state.shown;
  const hint = comparison?.turning && rival && cellAt(rival, 0);
  return { hint, fault: refusal && (badStep(state) ?? refusal.cell) };
}
