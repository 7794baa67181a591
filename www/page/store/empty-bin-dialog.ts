// Asks before deleting what is in the bin for good.

import { html } from "lit/html.js";
import { type Entry, local } from "../../storage/area.ts";
import { openDialog } from "../ui/dialog.ts";
import { dismiss } from "../ui/notices.ts";

export function confirmEmptying(entries: Entry[], onEmptied: () => void): void {
  const empty = () => {
    for (const { key } of entries) local.remove(key);
    dialog.close();
    dismiss("library");
    onEmptied();
  };
  const view = () => html`
    <p>${entries.length === 1 ? "The puzzle" : `The ${entries.length} puzzles`} in it will be gone for good.</p>
    <div class="row end">
      <button autofocus @click=${() => dialog.close()}>Keep the bin</button>
      <button @click=${empty}>Delete for good</button>
    </div>`;
  const dialog = openDialog({ title: "Empty the bin?", view });
}
