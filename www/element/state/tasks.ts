// Starting and ending work in the outside world. effects/store.ts runs it.

import type { Draft, State, Task } from "./state.ts";

/** It takes the place of any task of that name. */
export function start<Value>(state: Draft, task: Task<Value>): void {
  state.tasks = { ...state.tasks, [task.name]: { task, isRunning: true } };
  state.effects.push({ type: "start", task });
}

/** Starts it, unless that has been done since its owner began. */
export function ensure<Value>(state: Draft, task: Task<Value>): void {
  if (!state.tasks[task.name]) start(state, task);
}

/** Aborts and forgets the tasks that have one of these as their name or their owner. */
export function end(state: Draft, ...which: string[]): void {
  const goesOn = ({ name, owner }: Task) => !which.includes(name) && !which.includes(owner);
  state.tasks = Object.fromEntries(Object.entries(state.tasks).filter(([, it]) => goesOn(it.task)));
}

export function isRunning({ tasks }: State, name: string): boolean {
  return !!tasks[name]?.isRunning;
}

/** Has every search end with its best so far. */
export function hurry(state: Draft): void {
  state.effects.push({ type: "hurry" });
}
