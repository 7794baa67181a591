// Showing any path: asking for one, and reporting on it.

import { html } from "lit/html.js";
import { readerPart } from "../../../base/parts.ts";
import { requirePuzzle } from "../../state/activity.ts";
import { type Feature, toolName } from "../../state/feature.ts";
import { readPath, showGiven } from "../../state/given.ts";
import { play } from "../../state/shown.ts";
import { type Draft, focus, type State } from "../../state/state.ts";
import { formView, openDialog, shutDialog, styles } from "../../view/dialog.ts";
import { marks, outcome } from "./report.ts";
import { english, say } from "./strings.ts";

function submit(state: Draft, { path: text = "" }): void {
  state.typedPath = text;
  const path = readPath(state, text);
  if (path.length === 0) return void openDialog(state, "paths", say(state, "pathEmpty"));
  shutDialog(state);
  showGiven(state, path);
  if (!state.screen.isStill) play(state);
  focus(state);
}

function dialog(state: State) {
  const fields = html`<p id="path-how">${say(state, "pathHow")}</p>
    <label class="field">${say(state, "pathField")}<textarea name="path" dir="ltr" rows="4" spellcheck="false"
      autocapitalize="off" aria-describedby="path-how" .value=${state.typedPath ?? ""}></textarea></label>`;
  const [title, label] = [toolName(state, "paths"), say(state, "pathShow")];
  return formView(state, "paths", { title, fields, label, submit });
}

export default {
  english,
  styles,
  needs: readerPart,
  open: (state) => requirePuzzle(state) && openDialog(state, "paths"),
  view: { dialog, outcome, marks },
} satisfies Feature;
