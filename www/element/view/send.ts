// How a view, which is only a function of the state, asks for an action.

import type { Press } from "../../ui/button.ts";
import { act } from "../state/feature.ts";
import type { Action } from "../state/state.ts";

/** The event ends at the element's shadow root, which passes the action on. */
export function send<Values extends unknown[]>(
  from: EventTarget | null,
  action: Action<Values>,
  ...values: Values
): void {
  from?.dispatchEvent(new CustomEvent("action", { bubbles: true, detail: act(action, ...values) }));
}

/** A listener that sends an action. */
export function on<Values extends unknown[]>(action: Action<Values>, ...values: Values): Press {
  return ({ currentTarget }) => send(currentTarget, action, ...values);
}
