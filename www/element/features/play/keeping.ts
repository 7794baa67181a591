// Keeping the game in step with its stored attempt, which other tabs may add to.

import { type Attempt, mergeAttempts } from "../../../storage/attempt.ts";
import { countsTurns } from "../../state/board.ts";
import type { Draft, Send, State } from "../../state/state.ts";
import { AttemptStore } from "./attempts.ts";
import { gameOf, hasMoved, setGame } from "./game.ts";
import { say } from "./strings.ts";

const stores = new WeakMap<Uint8Array, AttemptStore>();

/** Only effects may use it. */
export function storeOf(state: State): AttemptStore | undefined {
  const [{ storageKey }, { snapshot }] = [state.config, state.known];
  if (!storageKey) return undefined;
  if (stores.get(snapshot)?.storageKey !== storageKey)
    stores.set(snapshot, new AttemptStore(storageKey, snapshot, countsTurns(state)));
  return stores.get(snapshot);
}

/** An attempt only gains. */
export function absorb(state: Draft, other?: Attempt): void {
  if (other)
    setGame(state, { attempt: mergeAttempts(gameOf(state).attempt, other, countsTurns(state)) });
}

/** For a task, just before help is counted or a result is fixed. */
export function storedNow(state: State): Attempt | undefined {
  return storeOf(state)?.merge(gameOf(state).attempt);
}

export function save(state: Draft): void {
  const before: State = { ...state };
  const { attempt, walk, abandoned } = gameOf(state);
  const saved = (next: Draft, merged: Attempt, isUnsaved: boolean) => {
    if (next.known.snapshot !== before.known.snapshot) return;
    if (isUnsaved && !gameOf(next).isUnsaved) next.spoken += ` ${say(next, "notSaved")}`;
    absorb(next, merged);
    setGame(next, { isUnsaved });
  };
  const write = (send: Send) => {
    const store = storeOf(before);
    if (!store) return;
    const merged = store.merge(attempt);
    send(saved, merged, !store.save(merged, { current: walk, abandoned: abandoned.at(-1) }));
    before.series?.played?.(!merged.best && hasMoved(before));
  };
  state.effects.push({ type: "store", write });
}

/** Asking twice in one place counts once. `cell` is what the hint named. */
export function countHint(state: Draft, place: string, cell: Attempt["hinted"][string]): void {
  const { attempt } = gameOf(state);
  const hints = attempt.hints + Number(!(place in attempt.hinted));
  setGame(state, { attempt: { ...attempt, hints, hinted: { ...attempt.hinted, [place]: cell } } });
  save(state);
}

export function countReveal(state: Draft): void {
  setGame(state, { attempt: { ...gameOf(state).attempt, revealed: true } });
  save(state);
}
