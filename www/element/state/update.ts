// The one way in which the state changes: an action, and then the rules that must hold after any.

import { arrive, downloadWhatIsMissing, featuresInUse, openFeature } from "./activity.ts";
import { showWanted } from "./given.ts";
import { play } from "./shown.ts";
import { recall, solve } from "./solving.ts";
import type { Action, Draft, Effect, State } from "./state.ts";
import { end, ensure } from "./tasks.ts";

function autoplay(state: Draft): void {
  const { isAutoplayDue, source, screen, config, facts, shown, wanted } = state;
  if (isAutoplayDue && screen.isConnected && source.status === "ready") {
    const isFree = !wanted && shown.kind !== "given" && shown.kind !== "tool";
    state.isAutoplayDue = false;
    if (config.think && config.mode !== "play") openFeature(state, "think");
    else if (config.autoplay && isFree && !facts.isDraft) solve(state, "beginning");
  }
  if (state.playhead.awaitsAudience && screen.isVisible) play(state);
}

function watchSeries(state: Draft): void {
  const { series, screen } = state;
  if (!series?.watch || !screen.isConnected) end(state, "series");
  else ensure(state, { name: "series", owner: "source", work: series.watch });
}

function followFeatures(state: Draft): void {
  if (state.screen.isConnected) for (const { follow } of featuresInUse(state)) follow?.(state);
}

function endMessageWithItsCause(state: Draft): void {
  const task = state.message?.task;
  if (task && state.tasks[task.name]?.task !== task) state.message = undefined;
}

const RULES: Action[] = [
  arrive,
  showWanted,
  recall,
  autoplay,
  watchSeries,
  downloadWhatIsMissing,
  followFeatures,
  endMessageWithItsCause,
];

export function update(before: State, action: Action): { state: State; effects: Effect[] } {
  const draft: Draft = { ...before, effects: [] };
  for (const step of [action, ...RULES]) step(draft);
  const { effects, ...state } = draft;
  return { state, effects };
}
