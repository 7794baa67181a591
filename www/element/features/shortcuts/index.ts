// The list of keys for what the visitor is doing.

import { html } from "lit/html.js";
import { aimOf, piece } from "../../state/activity.ts";
import type { Feature } from "../../state/feature.ts";
import type { State } from "../../state/state.ts";
import { dialogView, openDialog, styles } from "../../view/dialog.ts";
import { speakerOf } from "../../words/say.ts";

const english = {
  keysWatch: `Ctrl+Enter\tSolve or cancel
K\tPlay or pause
, .\tStep back, step on
[ ]\tJump to the beginning, to the end`,
  keysView: `+ - O\tZoom in, zoom out, fit
Space+drag\tPan
?\tThis list`,
};

const say = speakerOf(english);

function dialog(state: State) {
  const lists = [
    piece(state, "keys"),
    aimOf(state) !== "play" && say(state, "keysWatch"),
    say(state, "keysView"),
  ];
  const entries = lists
    .flatMap((list) => (list ? list.split("\n") : []))
    .map((line) => line.split("\t"))
    .map(([key, effect]) => html`<dt><kbd>${key}</kbd></dt><dd>${effect}</dd>`);
  return dialogView(
    state,
    "shortcuts",
    { title: say(state, "shortcuts") },
    html`<dl>${entries}</dl>`,
  );
}

export default {
  english,
  styles,
  open: (state) => openDialog(state, "shortcuts"),
  view: { dialog },
} satisfies Feature;
