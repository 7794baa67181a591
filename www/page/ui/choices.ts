// Check boxes and rows of radio buttons. The first screen has none, so they come with the dialogs.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { inputOf } from "../../ui/button.ts";

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void) {
  const changed = (event: Event) => set(inputOf(event).checked);
  return html`
    <label class="check">
      <input type="checkbox" .checked=${live(checked)} @change=${changed} />${label}
    </label>`;
}

/** A row of radio buttons. `options` maps each value to its label. */
export function choice<Value extends string>(
  label: string,
  options: Record<Value, string>,
  chosen: Value,
  set: (value: Value) => void,
) {
  const option = (value: Value) => html`
    <label>
      <input type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => set(value)} />
      ${options[value]}
    </label>`;
  const values = Object.keys(options) as Value[];
  return html`<fieldset class="switch" aria-label=${label}>${values.map(option)}</fieldset>`;
}
