// The list of named puzzles and drafts.

import { repeat } from "lit/directives/repeat.js";
import { html, render } from "lit/html.js";
import { titleOf } from "../puzzle-facts.ts";
import { byId, iconButton, submitted } from "../ui/controls.ts";
import { dismiss, notify, toast } from "../ui/notices.ts";
import { download } from "../ui/output.ts";
import { thumbnail } from "../ui/thumbnail.ts";
import type { Workspace } from "../workspace.ts";
import {
  type Entry,
  type PuzzleRecord,
  readRecords,
  removeEntry,
  restoreEntry,
} from "./records.ts";

const DRAFTS_AT_FIRST = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

export function mountLibrary(workspace: Workspace): void {
  let showAllDrafts = false;

  function remove(entries: Entry[], label: string): void {
    entries.forEach(removeEntry);
    const run = () => {
      try {
        entries.forEach(restoreEntry);
        dismiss("library");
      } catch {
        toast("There is no room left to restore it");
      }
      draw();
    };
    notify("library", {
      tone: "info",
      text: `Deleted ${label}.`,
      action: { label: "Restore", run },
    });
    dismiss("unreadable");
    draw();
  }

  /** `copies` are the records that this line stands for. */
  function recordView(record: PuzzleRecord, copies: Entry[]) {
    const { name, puzzle, savedAt } = record;
    const label = name ?? `${titleOf(puzzle)} draft`;
    return html`
      <li>
        <button class="open quiet grow" @click=${() => workspace.openRecord(record)}>
          ${thumbnail(puzzle, 48)}
          <span><span>${label}</span> <small class="note">${WHEN.format(savedAt)}</small></span>
        </button>
        ${iconButton("trash", `Delete ${label}`, () => remove(copies, label))}
      </li>`;
  }

  function unreadableView(entry: Entry) {
    const save = () => download("goldtrail-unreadable.txt", entry.raw);
    return html`
      <li>
        <span class="problem grow">Unreadable data</span>
        ${iconButton("download", "Download unreadable data", save)}
        ${iconButton("trash", "Delete unreadable data", () => remove([entry], "unreadable data"))}
      </li>`;
  }

  const save = submitted((fields) => {
    const name = String(fields.get("name")).trim() || titleOf(workspace.current.puzzle);
    if (workspace.saveAs(name)) toast(`Saved as ${name}`);
  });

  function showAll(): void {
    showAllDrafts = true;
    draw();
  }

  function draw(): void {
    const { records, unreadable } = readRecords();
    const named = records.filter(({ name }) => name !== undefined);
    const drafts = records.filter(({ name }) => name === undefined);
    const copiesOf = ({ code }: PuzzleRecord) => drafts.filter((draft) => draft.code === code);
    const distinct = drafts.filter((draft) => copiesOf(draft)[0] === draft);
    const shown = showAllDrafts ? distinct : distinct.slice(0, DRAFTS_AT_FIRST);
    const lineView = (it: PuzzleRecord) => recordView(it, named.includes(it) ? [it] : copiesOf(it));
    const view = html`
      <h2>Your puzzles</h2>
      <form class="row" @submit=${save}>
        <input
          class="grow" type="text" name="name" aria-label="Name" placeholder="Name this puzzle"
          maxlength="80" autocomplete="off" .value=${workspace.current.named?.name ?? ""}
        />
        <button>Save</button>
      </form>
      <ul class="records">
        ${repeat([...named, ...shown], ({ key }) => key, lineView)} ${unreadable.map(unreadableView)}
      </ul>
      ${
        shown.length < distinct.length
          ? html`<button class="quiet" @click=${showAll}>Show all ${distinct.length} drafts</button>`
          : html`<p class="note">Drafts are kept in this browser as you draw.</p>`
      }`;
    render(view, byId("library"));
  }

  workspace.subscribe((change) => {
    if (change === "opened" || change === "stored") draw();
  });
}
