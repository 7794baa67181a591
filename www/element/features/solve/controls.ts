// The buttons and the slider under the board.

import { html, nothing } from "lit/html.js";
import { button, iconButton, inputOf } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import { enter } from "../../state/activity.ts";
import { playerOf } from "../../state/replay.ts";
import { GLIDE } from "../../state/shown.ts";
import { toggleSolving } from "../../state/solving.ts";
import { patch, type State } from "../../state/state.ts";
import { isRunning } from "../../state/tasks.ts";
import { on, send } from "../../view/send.ts";
import { say } from "./strings.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMPS = {
  first: icons.icon("M6 6v12M17 6l-6 6 6 6", "points"),
  previous: icons.previous,
  next: icons.next,
  last: icons.icon("M18 6v12M7 6l6 6-6 6", "points"),
};
const PAUSE = icons.icon("M7 5h2v14H7zM15 5h2v14h-2z", "solid");

function primary(state: State) {
  const look = "primary";
  // A tool has its own way out.
  if (state.shown.kind === "tool") return nothing;
  if (isRunning(state, "solve"))
    return button(say(state, "cancel"), on(toggleSolving), { icon: icons.stop, look });
  return state.config.mode === "play"
    ? button(say(state, "resume"), on(enter), { icon: icons.undo, look })
    : button(say(state, "solve"), on(toggleSolving), { icon: icons.spark, look });
}

export function controls(state: State) {
  const { read, seek, toggle } = playerOf(state);
  const { step, length, isPlaying, speeds = SPEEDS } = read(state);
  const last = Math.max(length - 1, 0);
  const jump = (name: keyof typeof JUMPS, to: number) => {
    const isDisabled = to > step ? step >= last : step <= 0;
    return iconButton(JUMPS[name], say(state, name), on(seek, to, GLIDE), { isDisabled });
  };
  const [icon, label] = isPlaying ? [PAUSE, say(state, "pause")] : [icons.play, say(state, "play")];
  const scrub = (event: Event) => send(event.target, seek, inputOf(event).valueAsNumber);
  const pickSpeed = (event: Event) => {
    const speed = Number(inputOf(event).value);
    send(event.target, (next) => patch(next, "playhead", { speed }));
  };
  const options = speeds.map(
    (speed) =>
      html`<option value=${speed} .selected=${speed === state.playhead.speed}>${say(state, "speedValue", { speed })}</option>`,
  );
  const replay = html`
    <div class="row transport">
      ${jump("first", -1)} ${jump("previous", step - 1)}
      ${iconButton(icon, label, on(toggle), { isDisabled: length < 2 })}
      ${jump("next", step + 1)} ${jump("last", length)}
    </div>
    <div class="row scrub">
      <input type="range" aria-label=${say(state, "position")} max=${last} .value=${`${Math.max(step, 0)}`}
        .style=${`--_done:${last && (100 * Math.max(step, 0)) / last}%`} ?disabled=${length < 2} @input=${scrub}>
      <select aria-label=${say(state, "speed")} title=${say(state, "speed")} @change=${pickSpeed}>${options}</select>
    </div>
  `;
  return html`${primary(state)}${length > 0 ? replay : nothing}`;
}
