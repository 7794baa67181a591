// The replay's controls, for the activities that offer them.

import { activityOf } from "./activity.ts";
import { act, type Key, type Player } from "./feature.ts";
import { GLIDE, lengthOf, pause, play, seek } from "./shown.ts";
import type { Action, State } from "./state.ts";

const HERO: Player = {
  read: (state) => ({ ...state.playhead, length: lengthOf(state) }),
  seek,
  toggle: (state) => (state.playhead.isPlaying ? pause : play)(state),
};

export function playerOf(state: State): Player {
  return activityOf(state).player ?? HERO;
}

export function replayAction(state: State, { name, isCommand }: Key): Action | undefined {
  const player = playerOf(state);
  const { step } = player.read(state);
  const actions: Record<string, Action> = {
    k: player.toggle,
    ",": act(player.seek, step - 1, GLIDE),
    ".": act(player.seek, step + 1, GLIDE),
    "[": act(player.seek, 0),
    "]": act(player.seek, Infinity),
  };
  return isCommand ? undefined : actions[name];
}
