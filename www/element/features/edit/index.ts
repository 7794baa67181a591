// Drawing a puzzle.

import { travelHistory } from "../../state/changes.ts";
import type { Feature } from "../../state/feature.ts";
import { takeStock } from "../../state/memory.ts";
import { solve } from "../../state/solving.ts";
import { type Draft, patch } from "../../state/state.ts";
import { end, ensure } from "../../state/tasks.ts";
import { selectedRoom, setDoing } from "./doing.ts";
import styles from "./edit.css?inline";
import { key } from "./keys.ts";
import { english, say } from "./strings.ts";
import { abort, commit, drag, draws, press, tap } from "./stroke.ts";
import { corner, toolbar, tools } from "./toolbar.ts";
import { endTyping } from "./typing.ts";

const LIVE_DELAY_MS = 80;

function rest(state: Draft): void {
  commit(state);
  endTyping(state);
  setDoing(state);
}

/** Only the region tool shows a selection. */
function travel(state: Draft, back: boolean): void {
  travelHistory(state, back);
  patch(state, "cursor", { anchor: undefined });
}

/** It may be the middle of a stroke. */
function solveLive(state: Draft): void {
  takeStock(state);
  if (!state.facts.isDraft) solve(state, "live");
}

/** Every change puts the path away, and so begins the wait again. */
function follow(state: Draft): void {
  if (!state.pen.isLive || state.shown.kind !== "none") end(state, "live");
  else
    ensure(state, {
      name: "live",
      owner: "shown",
      work: ({ wait }) => wait(LIVE_DELAY_MS),
      done: solveLive,
    });
}

export default {
  english,
  styles,
  follow,
  activity: {
    edits: true,
    rest,
    travel,
    key,
    draws,
    press,
    drag,
    release: commit,
    cancel: abort,
    tap,
    ignoresHover: (state) => !!selectedRoom(state),
  },
  view: {
    toolbar,
    tools,
    corner,
    keys: (state) => (state.activity.name === "edit" ? say(state, "keysEdit") : undefined),
  },
} satisfies Feature;
