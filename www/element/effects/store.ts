// Holds the state, sends each action through `update`, and performs the effects that come of it.

import { refusal, toGoldtrailError } from "../../base/refusals.ts";
import type { Packed } from "../../worker/protocol.ts";
import { fail } from "../state/message.ts";
import {
  type Action,
  type Effect,
  INITIAL,
  type Question,
  type Send,
  type State,
  type Task,
  type World,
} from "../state/state.ts";
import { update } from "../state/update.ts";

/** All that it needs of a browser. */
export interface Outside {
  host: HTMLElement;
  search(question: Question, world: World): Promise<Packed>;
  wait(ms: number, signal: AbortSignal): Promise<void>;
  /** There is a new state to render. */
  changed(state: State): void;
  perform(effect: Extract<Effect, { type: "focus" | "emit" }>): void;
}

interface Run {
  life: AbortController;
  hurry: AbortController;
  outcome?: Promise<unknown>;
}

export class Store {
  state = INITIAL;
  readonly #outside: Outside;
  readonly #runs = new Map<Task, Run>();
  /** One queue, so that effects keep their order when one of them sends an action. */
  readonly #due: Effect[] = [];

  constructor(outside: Outside) {
    this.#outside = outside;
  }

  readonly send: Send = (action, ...values) => {
    const { state, effects } = update(this.state, (draft) => action(draft, ...values));
    const isHeard = ({ type }: Effect) => Number(type === "emit" || type === "focus");
    this.state = state;
    for (const [task, { life }] of this.#runs) {
      if (!this.#isWanted(task) && this.#runs.delete(task)) life.abort();
    }
    // Listeners come last, so that they find all stored and under way.
    this.#due.push(...effects.sort((a, b) => isHeard(a) - isHeard(b)));
    this.#outside.changed(state);
    for (let effect = this.#due.shift(); effect; effect = this.#due.shift()) this.#perform(effect);
  };

  /** What the task of this name comes to. If it is aborted, the error's code is "cancelled". */
  outcomeOf(name: string): Promise<unknown> {
    const run = this.#runs.get(this.state.tasks[name]?.task as Task);
    return run?.outcome ?? Promise.reject(refusal("search-cancelled"));
  }

  #isWanted(task: Task): boolean {
    return this.state.tasks[task.name]?.task === task;
  }

  #perform(effect: Effect): void {
    if (effect.type === "store") effect.write(this.send);
    else if (effect.type === "hurry") for (const { hurry } of this.#runs.values()) hurry.abort();
    else if (effect.type !== "start") this.#outside.perform(effect);
    else if (this.#isWanted(effect.task)) this.#start(effect.task);
  }

  #start(task: Task): void {
    const run: Run = { life: new AbortController(), hurry: new AbortController() };
    const world = this.#worldOf(run);
    const finish = (action: Action) =>
      world.send((state) => {
        state.tasks = { ...state.tasks, [task.name]: { task, isRunning: false } };
        action(state);
      });
    this.#runs.set(task, run);
    run.outcome = new Promise((resolve, reject) => {
      const done = (value: unknown) => {
        resolve(value);
        finish((state) => task.done?.(state, value));
      };
      const failed = (thrown: unknown) => {
        const error = toGoldtrailError(thrown);
        reject(error);
        finish((state) => (task.failed ?? fail)(state, error, task));
      };
      world.signal.addEventListener("abort", () => reject(refusal("search-cancelled")));
      // Work that need not wait is done before `send` returns.
      try {
        const value = task.work(world);
        if (value instanceof Promise) value.then(done).catch(failed);
        else done(value);
      } catch (thrown) {
        failed(thrown);
      }
    });
    // A failure is shown and fired too, so nobody need be waiting for it.
    run.outcome.catch(() => {});
  }

  #worldOf({ life: { signal }, hurry }: Run): World {
    const [store, outside] = [this, this.#outside];
    const world: World = {
      get state() {
        return store.state;
      },
      host: outside.host,
      signal,
      hurry: hurry.signal,
      send: (action, ...values) => signal.aborted || store.send(action, ...values),
      search: (question) => outside.search(question, world),
      wait: (ms) => outside.wait(ms, signal),
    };
    return world;
  }
}
