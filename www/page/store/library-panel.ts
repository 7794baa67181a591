// The list of named puzzles and drafts, and the bin.

import { repeat } from "lit/directives/repeat.js";
import { html } from "lit/html.js";
import { type Entry, local } from "../../storage/area.ts";
import { button, iconButton, submitted } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import type { TextBox } from "../intake/text-box.ts";
import { whenImported } from "../loading.ts";
import { titleOf } from "../puzzle-facts.ts";
import { sectionHead } from "../sections.ts";
import { byId } from "../ui/controls.ts";
import { renderKeepingFocus } from "../ui/focus.ts";
import { dismiss, notify } from "../ui/notices.ts";
import { download } from "../ui/output.ts";
import { thumbnail } from "../ui/thumbnail.ts";
import type { Workspace } from "../workspace.ts";
import { moveEntry, type PuzzleRecord, readRecords } from "./records.ts";

const DRAFTS_AT_FIRST = 4;
const UNREADABLE = "unreadable data";
const WHEN = new Intl.DateTimeFormat(undefined, {
  dateStyle: "short",
  timeStyle: "short",
  calendar: "gregory",
});

function labelOf({ name, puzzle }: PuzzleRecord): string {
  return name ?? `${titleOf(puzzle)} draft`;
}

function captionView(record: PuzzleRecord) {
  return html`
    ${thumbnail(record.puzzle, 48)}
    <span translate="no"><span>${labelOf(record)}</span> <small class="note">${WHEN.format(record.savedAt)}</small></span>`;
}

export function exportButton() {
  const saveFile = () =>
    whenImported(
      () => import("./library-file.ts"),
      ({ exportLibrary }) => download("goldtrail-library.json", exportLibrary()),
    );
  return button("Export all", saveFile, { icon: icons.download });
}

export function mountLibrary(workspace: Workspace, textBox: TextBox, chooseFile: () => void): void {
  let showAllDrafts = false;
  /** The document and name that the field was last set for. Typing in it is left alone otherwise. */
  let named = "";

  function remove(entries: Entry[], label: string): void {
    const binned = entries.flatMap((entry) => moveEntry(entry, "bin") ?? []);
    const action = { label: "Restore", run: () => restore(binned) };
    notify("library", { tone: "info", text: `Deleted ${label}. It is in the bin.`, action });
    dismiss("unreadable");
    draw();
  }

  function restore(entries: Entry[]): void {
    try {
      for (const entry of entries) moveEntry(entry, "library");
      dismiss("library");
    } catch {
      notify("library", { tone: "error", text: "There is no room left to restore it." });
    }
    draw();
  }

  const offerEmptying = (entries: Entry[]) =>
    whenImported(
      () => import("./empty-bin-dialog.ts"),
      ({ confirmEmptying }) => confirmEmptying(entries, () => workspace.noteStored()),
    );

  /** `copies` are the records that this line stands for. */
  function recordView(record: PuzzleRecord, copies: Entry[]) {
    const label = labelOf(record);
    return html`
      <li>
        <button class="open quiet grow" @click=${() => workspace.openRecord(record)}>${captionView(record)}</button>
        ${iconButton(icons.trash, `Delete ${label}`, () => remove(copies, label))}
      </li>`;
  }

  function unreadableView(entry: Entry) {
    const save = () => download("goldtrail-unreadable.txt", entry.raw);
    return html`
      <li>
        <span class="problem grow">Unreadable data</span>
        ${iconButton(icons.download, `Download ${UNREADABLE}`, save)}
        ${iconButton(icons.trash, `Delete ${UNREADABLE}`, () => remove([entry], UNREADABLE))}
      </li>`;
  }

  function binView() {
    const { records, unreadable } = readRecords("bin");
    const entries: (Entry | PuzzleRecord)[] = [...records, ...unreadable];
    if (entries.length === 0) return "";
    const lineView = (entry: Entry | PuzzleRecord) => html`
      <li>
        <span class="open grow">${"puzzle" in entry ? captionView(entry) : "Unreadable data"}</span>
        ${iconButton(icons.undo, `Restore ${"puzzle" in entry ? labelOf(entry) : UNREADABLE}`, () => restore([entry]))}
      </li>`;
    return html`
      <details id="bin">
        <summary .textContent=${`Bin (${entries.length})`}></summary>
        <ul class="binned">${repeat(entries, ({ key }) => key, lineView)}</ul>
        <button class="quiet" @click=${() => offerEmptying(entries)}>Empty the bin</button>
      </details>`;
  }

  const save = submitted((fields) => {
    const wanted = String(fields.get("name")).trim() || titleOf(workspace.current.puzzle);
    if (textBox.held === undefined) return workspace.saveAs(wanted);
    whenImported(
      () => import("./unloaded-text-dialog.ts"),
      ({ askWhatToSave }) => askWhatToSave(workspace, wanted, textBox.submit),
    );
  });

  function showAll(): void {
    showAllDrafts = true;
    draw();
  }

  function keepingView() {
    if (local.isBlocked())
      return html`<p class="problem">This browser blocks storage, so nothing is kept.</p>`;
    return html`
      ${
        workspace.keeper.isFailing
          ? html`<p class="problem">Storage is full, so drafts are not being kept.</p>`
          : html`<p class="note">Drafts are kept in this browser as you draw. A browser may clear them, so export what matters.</p>`
      }
      <div class="pairs">
        ${exportButton()} ${button("Import", chooseFile, { icon: icons.folder })}
      </div>`;
  }

  function draw(): void {
    const { records, unreadable } = readRecords();
    const saved = records.filter(({ name }) => name !== undefined);
    const drafts = records.filter(({ name }) => name === undefined);
    const copiesOf = ({ code }: PuzzleRecord) => drafts.filter((draft) => draft.code === code);
    const distinct = drafts.filter((draft) => copiesOf(draft)[0] === draft);
    const shown = showAllDrafts ? distinct : distinct.slice(0, DRAFTS_AT_FIRST);
    const lineView = (it: PuzzleRecord) => recordView(it, saved.includes(it) ? [it] : copiesOf(it));
    const view = html`
      ${sectionHead("library")}
      <form class="row" @submit=${save}>
        <input
          class="grow" type="text" name="name" aria-label="Name" placeholder="Name this puzzle"
          maxlength="80" autocomplete="off"
        />
        <button>Save</button>
      </form>
      <ul class="records">
        ${repeat([...saved, ...shown], ({ key }) => key, lineView)} ${unreadable.map(unreadableView)}
      </ul>
      ${shown.length < distinct.length ? html`<button class="quiet" @click=${showAll}>Show all ${distinct.length} drafts</button>` : ""}
      ${binView()} ${keepingView()}`;
    renderKeepingFocus(view, byId("library"));
    showName();
  }

  function showName(): void {
    const { id, named: { name = "", stamp = "" } = {} } = workspace.current;
    if (named === id + stamp) return;
    named = id + stamp;
    (byId("library").querySelector("input") as HTMLInputElement).value = name;
  }

  workspace.subscribe((change) => {
    if (change === "opened" || change === "stored") draw();
  });
  draw();
}
