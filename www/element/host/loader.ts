// Keeps an element's puzzle in step with its source, and keeps the `ready` promise.

import type { ReactiveController } from "lit";
import { pack } from "../../api/snapshot.ts";
import type { GoldtrailError } from "../../base/error.ts";
import { boardPart } from "../../base/parts.ts";
import { refusal } from "../../base/refusals.ts";
import { IS_SUPPORTED } from "../../base/support.ts";
import type { Store } from "../effects/store.ts";
import { ownText } from "../sources/own-text.ts";
import { hasSourceAttribute, readSource } from "../sources/read.ts";
import { groundOf } from "../state/activity.ts";
import { loadFeature } from "../state/feature.ts";
import { heldIn, open, type Reading, refuseSource, reload } from "../state/opening.ts";
import type { State, Task, World } from "../state/state.ts";
import { ensure } from "../state/tasks.ts";

/** The board and the mode's code are fetched side by side. With both at hand, nothing waits. */
function work(world: World): Reading | Promise<Reading> {
  if (!IS_SUPPORTED) throw refusal("old-browser");
  const held = heldIn(world.state);
  const read = () => (held ? { snapshot: pack(held), isSet: true } : readSource(world));
  const needs = [boardPart.after(() => {}), ...groundOf(world.state).map(loadFeature)];
  return needs.some((it) => it instanceof Promise) ? Promise.all(needs).then(read) : read();
}

const READING: Task<Reading> = {
  name: "reading",
  owner: "source",
  work,
  done: open,
  failed: refuseSource,
};

function standingOf({ source, tasks }: State): "busy" | "ready" | GoldtrailError {
  if (source.status === "failed") return source.error;
  const isFetching = Object.values(tasks).some((it) => it.isRunning && it.task.holdsReady);
  return source.status === "loading" || isFetching ? "busy" : "ready";
}

export class Loader implements ReactiveController {
  ready!: Promise<void>;
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #children = new MutationObserver(() => this.#checkText());
  #standing?: ReturnType<typeof standingOf>;
  #settle?: (error?: GoldtrailError) => void;
  /** Rejects the calls that wait for the puzzle. `ready` itself outlasts a removal. */
  readonly #waiters = new Set<(error: GoldtrailError) => void>();
  /** The element's text when the source last changed. */
  #read?: { source: State["source"]; text: string };

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.#promise("busy");
  }

  hostConnected(): void {
    this.#children.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#checkText();
  }

  hostDisconnected(): void {
    this.#children.disconnect();
  }

  follow(state: State): void {
    const { source, screen, tasks } = state;
    this.#promise(standingOf(state));
    if (source.status !== "loading") {
      if (source !== this.#read?.source) this.#read = { source, text: ownText(this.#host) };
    } else if (screen.isConnected && !tasks.reading) {
      // After this task's other changes, such as more attributes.
      queueMicrotask(() => this.#host.isConnected && this.load());
    }
  }

  /** Reads the source now, if it is due. */
  load(): void {
    const { state, send } = this.#store;
    if (state.source.status === "loading" && !state.tasks.reading) send(ensure, READING);
  }

  /** Acts at once if it can, so that a call that follows, such as `cancel`, finds it begun. */
  async whenLoaded<Result>(act: () => Result | Promise<Result>): Promise<Result> {
    this.load();
    if (this.#standing !== "ready") {
      await new Promise((resolve, reject) => {
        this.#waiters.add(reject);
        this.ready.then(resolve, reject).then(() => this.#waiters.delete(reject));
      });
    }
    return act();
  }

  /** The element has been removed. */
  giveUp(): void {
    for (const reject of this.#waiters) reject(refusal("removed"));
    this.#waiters.clear();
  }

  #promise(standing: ReturnType<typeof standingOf>): void {
    if (standing === this.#standing) return;
    if (this.#standing !== "busy") {
      this.ready = new Promise((resolve, reject) => {
        this.#settle = (error) => (error ? reject(error) : resolve());
      });
      // The failure is also shown and fired, so a host need not be waiting for it.
      this.ready.catch(() => {});
    }
    this.#standing = standing;
    if (standing !== "busy") this.#settle?.(standing === "ready" ? undefined : standing);
  }

  #checkText(): void {
    const { state, send } = this.#store;
    if (state.source.status === "loading" || hasSourceAttribute(this.#host)) return;
    if (ownText(this.#host) !== this.#read?.text) send(reload);
  }
}
