// A number field that shows one of the state's values, and never another.

import { html } from "lit/html.js";
import { inputOf } from "../../../ui/button.ts";
import { dropWarning, warn } from "../../state/message.ts";
import type { Action, State } from "../../state/state.ts";
import { send } from "../../view/send.ts";
import { say } from "./strings.ts";

interface NumberField {
  label: string;
  /** Shown in place of the label. */
  icon?: unknown;
  value: number;
  min: number;
  max: number;
  set: Action<[value: number]>;
}

export function numberField(state: State, { label, icon, value, min, max, set }: NumberField) {
  const fit = (input: HTMLInputElement) =>
    input.style.setProperty("--_digits", `${input.value.length}`);
  const change = (event: Event) => {
    const input = inputOf(event);
    const typed = input.valueAsNumber;
    if (typed === value) return;
    // Only a render may put another number there, once the state has taken it.
    input.value = `${value}`;
    fit(input);
    // Nobody needs to hear of a limit of sixteen digits, unless they have passed it.
    const key = max === Number.MAX_SAFE_INTEGER && !(typed > max) ? "badNumberFrom" : "badNumber";
    if (Number.isInteger(typed) && typed >= min && typed <= max) send(input, set, typed);
    else send(input, warn, say(state, key, { min, max }));
  };
  const typing = (event: Event) => {
    fit(inputOf(event));
    send(event.target, dropWarning);
  };
  return html`<label class="field" title=${label}>
    ${icon ?? html`<span>${label}</span>`}
    <input type="number" aria-label=${label} min=${min} max=${max} .value=${`${value}`}
      .style=${`--_digits:${`${value}`.length}`} @input=${typing} @change=${change}>
  </label>`;
}
