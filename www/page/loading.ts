// Waiting for the parts that the page fetches on first need.

import { whenDownloaded } from "../base/download.ts";
import { dismiss, messageOf, notify } from "./ui/notices.ts";

export interface Loadable {
  isAtHand: boolean;
  load(): Promise<void>;
}

/** What waits for each download that has failed. One Retry serves all of it. */
const stalled = new Map<unknown, (() => void)[]>();

/** Gives up what was waiting, and with it the notice. */
export function forgetStalled(): (() => void)[] {
  const due = [...stalled.values()].flat();
  stalled.clear();
  dismiss("loading");
  return due;
}

function attempt<Value>(key: unknown, load: () => Promise<Value>, use: (value: Value) => unknown) {
  const loaded = (value: Value) => {
    if (stalled.delete(key) && stalled.size === 0) dismiss("loading");
    use(value);
  };
  load().then(loaded, (error) => {
    stalled.set(key, [...(stalled.get(key) ?? []), () => attempt(key, load, use)]);
    const action = { label: "Retry", run: () => forgetStalled().map((resume) => resume()) };
    // Retry is no help once the site has new files. A reload keeps the puzzle.
    const other = { label: "Reload", run: () => location.reload() };
    notify("loading", { tone: "error", text: messageOf(error), action, other });
  });
}

/** Runs `act` now if it can, and otherwise once `part` has loaded, be it after a retry. */
export function whenLoaded(part: Loadable, act: () => unknown): void {
  if (part.isAtHand) act();
  else attempt(part, () => part.load(), act);
}

/** Runs `use` on a rarely needed part of the page's own code, once that has been downloaded. */
export function whenImported<Code>(load: () => Promise<Code>, use: (code: Code) => unknown): void {
  // The function is new at each call, but its text names the file.
  attempt(`${load}`, () => whenDownloaded(load()), use);
}

/** Runs `act` when the board has been painted and the browser has nothing else to do. */
export function whenIdle(act: () => void): void {
  // Safari has no requestIdleCallback.
  const later = globalThis.requestIdleCallback ?? setTimeout;
  requestAnimationFrame(() => later(act));
}
