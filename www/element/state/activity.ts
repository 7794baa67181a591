// Going from one activity to another, and which features that puts in use.

import { type Activity, type Feature, features, loadFeature, type Pieces } from "./feature.ts";
import { refuse } from "./message.ts";
import { show } from "./shown.ts";
import { type Draft, focus, type State } from "./state.ts";
import { end, ensure, start } from "./tasks.ts";

/** Each mode's own activity. */
const HOMES = { edit: "edit", watch: "solve", play: "play" };

export function activityOf({ activity }: State): Activity {
  return features[activity.name]?.activity ?? {};
}

/** The activity's name, or that of the one that is waiting for its code or its puzzle. */
export function aimOf({ activity: { name, next }, config }: State): string {
  return name === "waiting" ? (next ?? HOMES[config.mode]) : name;
}

/** The features that an activity cannot do without. */
export function groundOf(state: State): string[] {
  const aim = aimOf(state);
  if (aim === "play") return [aim];
  return [...new Set([aim, ...(state.config.mode === "edit" ? ["edit"] : []), "solve"])];
}

/** The most particular comes first. */
function namesInUse(state: State): string[] {
  const { popup, shown, activity } = state;
  return [
    ...(popup?.kind === "dialog" ? [popup.name] : []),
    ...(shown.kind === "given" ? ["paths"] : []),
    ...(activity.name === "waiting" ? [] : groundOf(state)),
  ];
}

export function featuresInUse(state: State): Feature[] {
  return namesInUse(state).flatMap((name) => features[name] ?? []);
}

export function piece<Name extends keyof Pieces>(state: State, name: Name) {
  for (const { view } of featuresInUse(state)) {
    const found = view[name]?.(state);
    if (found !== undefined) return found as Pieces[Name];
  }
  return undefined;
}

export function rest(state: Draft): void {
  activityOf(state).rest?.(state);
}

export function closeMenu(state: Draft): void {
  if (state.popup?.kind === "menu") state.popup = undefined;
}

/** Ends the activity. `next`, or else the mode's own, begins as soon as it can. */
export function leave(state: Draft, next?: string): void {
  rest(state);
  activityOf(state).exit?.(state, next);
  end(state, "activity");
  closeMenu(state);
  if (state.shown.kind === "walk" || state.shown.kind === "tool") show(state);
  state.activity = { name: "waiting", next };
  state.message = undefined;
}

/** Begins the activity that is waiting, if its puzzle and its code are here. */
export function arrive(state: Draft): void {
  if (state.activity.name !== "waiting" || !state.document) return;
  if (!groundOf(state).every((name) => features[name])) return;
  state.activity = { name: aimOf(state) };
  activityOf(state).enter?.(state);
}

export function enter(state: Draft, name?: string): void {
  leave(state, name);
  arrive(state);
}

/** Done, in any tool. */
export function finishTool(state: Draft): void {
  enter(state);
  focus(state);
}

/** Says whether the board holds a whole puzzle, and tells the author what it lacks if not. */
export function requirePuzzle(state: Draft): boolean {
  const { isDraft, remark } = state.facts;
  if (isDraft && remark) refuse(state, remark);
  return !isDraft;
}

export function downloadWhatIsMissing(state: Draft): void {
  if (!state.document) return;
  for (const name of [...groundOf(state), ...namesInUse(state)]) {
    const work = () => loadFeature(name);
    if (!features[name])
      ensure(state, { name: `load ${name}`, owner: "activity", holdsReady: true, work });
  }
}

/** Opens a tool or a dialog, once all that it needs has been downloaded. */
export function openFeature(state: Draft, name: string): void {
  const ready = (feature: Feature) => feature.needs?.after(() => feature) ?? feature;
  const work = () =>
    features[name] ? ready(features[name]) : Promise.resolve(loadFeature(name)).then(ready);
  const done = (next: Draft, feature: Feature) => {
    rest(next);
    feature.open?.(next);
  };
  closeMenu(state);
  start(state, { name: "open", owner: "activity", work, done });
}
