// Asks for a puzzle's title, author and note.

import { html } from "lit/html.js";
import { pack, unpack } from "../../../api/snapshot.ts";
import { recaption } from "../../state/changes.ts";
import type { Feature } from "../../state/feature.ts";
import type { Draft, State } from "../../state/state.ts";
import { formView, openDialog, shutDialog, styles } from "../../view/dialog.ts";
import { speakerOf } from "../../words/say.ts";

const english = { title: "Title", author: "Author", note: "Note", saveCaption: "Apply" };

const say = speakerOf(english);

function submit(state: Draft, values: Record<string, string>): void {
  const typed = Object.entries(values).map(([name, text]) => [name, text.trim()]);
  recaption(state, pack({ ...unpack(state.known.snapshot), ...Object.fromEntries(typed) }));
  state.isPlaceholder = false;
  shutDialog(state);
}

function dialog(state: State) {
  const { rules } = state.facts;
  const line = (name: "title" | "author") =>
    html`<label class="field">${say(state, name)}<input type="text" name=${name} dir="auto" autocomplete="off" .value=${rules[name] ?? ""}></label>`;
  const note = html`<label class="field">${say(state, "note")}<textarea name="note" dir="auto" rows="4" .value=${rules.note ?? ""}></textarea></label>`;
  const [title, label] = [say(state, "caption"), say(state, "saveCaption")];
  return formView(state, "caption", {
    title,
    fields: [line("title"), line("author"), note],
    label,
    submit,
  });
}

export default {
  english,
  styles,
  open: (state) => openDialog(state, "caption"),
  view: { dialog },
} satisfies Feature;
