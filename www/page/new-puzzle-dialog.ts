// The size and difficulty of a new puzzle, or a blank grid.

import { html } from "lit/html.js";
import type { Difficulty } from "../api/index.ts";
import { DIFFICULTY_NAMES } from "../daily/strings.ts";
import { kindOf } from "../puzzles/index.ts";
import { button, submitted } from "../ui/button.ts";
import * as icons from "../ui/icons.ts";
import { chooseDifficulty, chosenDifficulty } from "./daily/difficulty.ts";
import { withDailies } from "./daily/load.ts";
import { generateAndOpen, type Size, sizeFor } from "./new-puzzle.ts";
import { choice } from "./ui/choices.ts";
import { openDialog } from "./ui/dialog.ts";
import { messageOf } from "./ui/notices.ts";
import type { Workspace } from "./workspace.ts";

export function openNewPuzzleDialog(workspace: Workspace): void {
  const { kind } = workspace.current.puzzle;
  const { blank, maxSide } = kindOf({ kind });
  let problem = "";

  // Opening a puzzle closes the dialog.
  const start = submitted(async (fields, { submitter }) => {
    const [rows, cols] = [Number(fields.get("rows")), Number(fields.get("cols"))];
    try {
      if (submitter?.matches("[value=blank]")) workspace.adopt(blank(rows, cols), "edit");
      else await generateAndOpen(workspace, { rows, cols });
    } catch (error) {
      problem = messageOf(error);
      dialog.update();
    }
  });
  const setDifficulty = (difficulty: Difficulty) => {
    chooseDifficulty(difficulty);
    dialog.update();
  };
  const sideView = (side: keyof Size, label: string) => html`
    <label class="field">
      ${label}
      <input type="number" name=${side} min="1" max=${maxSide} required value=${sizeFor(kind)[side]} />
    </label>`;
  const view = () => html`
    <form class="stack" @submit=${start}>
      ${choice("Difficulty", DIFFICULTY_NAMES, chosenDifficulty(), setDifficulty)}
      <div class="row">${sideView("rows", "Rows")} ${sideView("cols", "Columns")}</div>
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <div class="row">
        <button class="primary">Generate</button>
        <button value="blank">Start blank</button>
        ${button("Today’s puzzle", () => withDailies(workspace, (it) => it.openToday()), { icon: icons.calendar, look: "quiet" })}
      </div>
    </form>`;
  const dialog = openDialog({ title: `New ${kind} puzzle`, view });
}
