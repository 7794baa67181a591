// Asks what Save is to store, while Puzzle text holds something other than the board.

import { html } from "lit/html.js";
import { openDialog } from "../ui/dialog.ts";
import { toast } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";

export function askWhatToSave(workspace: Workspace, name: string, loadText: () => void): void {
  const saveBoard = () => {
    dialog.close();
    workspace.saveAs(name);
  };
  const saveText = () => {
    const { id, named } = workspace.current;
    dialog.close();
    loadText();
    if (workspace.current.id === id) toast("Not saved, since the text is not on the board");
    else workspace.saveAs(name, named);
  };
  const view = () => html`
    <p>Puzzle text has changes that are not on the board.</p>
    <div class="row end">
      <button @click=${saveBoard}>Save the board</button>
      <button class="primary" autofocus @click=${saveText}>Load and save the text</button>
    </div>`;
  const dialog = openDialog({ title: "Save the text or the board?", view });
}
