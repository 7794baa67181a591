// Check boxes and rows of radio buttons.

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

/** Radio buttons of one `name`. `labels` has each value's. */
export function options<Value extends string>(
  name: string,
  labels: Record<Value, string>,
  chosen: Value,
  set: (value: Value) => void,
) {
  const option = (value: Value) => html`
    <label>
      <input type="radio" name=${name} .checked=${live(value === chosen)} @change=${() => set(value)} />
      ${labels[value]}
    </label>`;
  return (Object.keys(labels) as Value[]).map(option);
}

/** A row of `options`, with a label of its own. */
export function choice<Value extends string>(...parts: Parameters<typeof options<Value>>) {
  return html`<fieldset class="switch" aria-label=${parts[0]}>${options(...parts)}</fieldset>`;
}
