// The puzzle's size and rules, beside or under the board.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { pack, unpack } from "../../../api/snapshot.ts";
import type { PuzzleKind } from "../../../puzzles/index.ts";
import { inputOf, link } from "../../../ui/button.ts";
import { openFeature } from "../../state/activity.ts";
import { kindIn } from "../../state/board.ts";
import { edit } from "../../state/changes.ts";
import { type Draft, patch, type State } from "../../state/state.ts";
import { on, send } from "../../view/send.ts";
import { numberField } from "./field.ts";
import { say } from "./strings.ts";

function setRule(state: Draft, field: string, value: unknown): void {
  edit(state, (board) => board.replace(pack({ ...unpack(board.snapshot()), [field]: value })));
}

function resize(state: Draft, size: { rows?: number; cols?: number }): void {
  const { rows, cols } = { ...state.facts, ...size };
  edit(state, (board) => board.reframe(rows, cols, 0, 0));
}

function toggleLive(state: Draft): void {
  patch(state, "pen", { isLive: !state.pen.isLive });
}

function ruleField(state: State, setting: PuzzleKind["settings"][number]) {
  const { field } = setting;
  const [label, value] = [say(state, setting.label), Reflect.get(state.facts.rules, field)];
  if (!("options" in setting))
    return numberField(state, {
      ...setting,
      label,
      value,
      set: (next, to) => setRule(next, field, to),
    });
  const pick = (event: Event) => send(event.target, setRule, field, inputOf(event).value);
  const options = Object.entries(setting.options).map(
    ([name, key]) =>
      html`<option value=${name} .selected=${live(name === value)}>${say(state, key)}</option>`,
  );
  return html`<label class="field choice">${label}<select @change=${pick}>${options}</select></label>`;
}

export function settings(state: State) {
  const { maxSide: max, settings } = kindIn(state);
  const side = (label: string, name: "rows" | "cols") => {
    const set = (next: Draft, to: number) => resize(next, { [name]: to });
    return numberField(state, { label, value: state.facts[name], min: 1, max, set });
  };
  return html`<div class="settings" part="settings">
      ${side(say(state, "rows"), "rows")} ${side(say(state, "columns"), "cols")}
      ${settings.map((setting) => ruleField(state, setting))}
      <label class="check">
        <input type="checkbox" .checked=${!!state.pen.isLive} @change=${on(toggleLive)}>
        ${say(state, "live")}
      </label>
    </div>
    <p class="captioning">${link(say(state, "caption"), on(openFeature, "caption"))}</p>`;
}
