// The puzzle's size, rules and caption, in a menu.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { pack, unpack } from "../../../api/snapshot.ts";
import type { PuzzleKind } from "../../../puzzles/index.ts";
import { inputOf } from "../../../ui/button.ts";
import { icon, pencil } from "../../../ui/icons.ts";
import { item } from "../../../ui/menu.ts";
import { openFeature } from "../../state/activity.ts";
import { kindIn } from "../../state/board.ts";
import { edit } from "../../state/changes.ts";
import { type Draft, patch, type State } from "../../state/state.ts";
import { menu } from "../../view/menu.ts";
import { on, send } from "../../view/send.ts";
import { numberField } from "./field.ts";
import { say } from "./strings.ts";

const SLIDERS = icon("M4 8h9m4 0h3M4 16h3m4 0h9M13 5.5v5h4v-5zM7 13.5v5h4v-5z");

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

function fields(state: State) {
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
    <hr>${item(pencil, say(state, "caption"), on(openFeature, "caption"))}`;
}

export function settings(state: State) {
  const opener = { icon: SLIDERS, label: say(state, "settings"), look: "brush" as const };
  return menu(state, "settings-menu", opener, () => fields(state));
}
