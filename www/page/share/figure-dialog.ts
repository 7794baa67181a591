// The puzzle as a figure, a sheet to print or a replay, with a preview.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import type { Theme } from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import type { BlobOptions } from "../../element/index.ts";
import { button, inputOf } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { withholdsAnswer } from "../daily/known.ts";
import { cellCount, fileNameOf, titleOf } from "../puzzle-facts.ts";
import { checkbox, choice } from "../ui/choices.ts";
import { openDialog } from "../ui/dialog.ts";
import { messageOf, toast } from "../ui/notices.ts";
import { copyPicture, download } from "../ui/output.ts";
import type { Workspace } from "../workspace.ts";
import { toGif } from "./gif.ts";
import { printSheet } from "./sheet.ts";

const THEMES: Record<Theme, string> = { light: "Light", dark: "Dark", print: "Black and white" };
/** A larger SVG takes seconds to show. */
const MAX_VECTOR_CELLS = 2500;

export function openFigureDialog(workspace: Workspace): void {
  const { board } = workspace;
  const { puzzle } = workspace.current;
  const canSolve = !isDraft(puzzle);
  board.pause();
  let theme: Theme = "light";
  let withPath = true;
  let step = board.step > 0 ? board.step : Infinity;
  let preview: string | undefined;
  let previewState: "fresh" | "drawing" | "stale" = "fresh";
  let isSolving = false;
  let isAsking = false;
  let isOpen = true;
  let recording: { stopper: AbortController; done: number } | undefined;

  let { shown } = board;

  const lastStep = () => (shown?.path.length ?? 0) - 1;
  const hasPath = () => withPath && lastStep() >= 0;
  /** The path on show comes with whatever the board says of it. */
  const options = (): BlobOptions => ({ theme, step, path: hasPath() ? undefined : null });
  const complain = (error: unknown) => toast(messageOf(error));

  /** Draws one preview at a time, and then another if the choices have changed meanwhile. */
  async function refresh(): Promise<void> {
    dialog.update();
    if (previewState !== "fresh") {
      previewState = "stale";
      return;
    }
    const type = cellCount(puzzle) > MAX_VECTOR_CELLS ? "image/png" : "image/svg+xml";
    do {
      previewState = "drawing";
      const blob = await board.toBlob({ ...options(), type }).catch(complain);
      if (preview) URL.revokeObjectURL(preview);
      preview = blob && isOpen ? URL.createObjectURL(blob) : undefined;
      dialog.update();
    } while (previewState !== "drawing");
    previewState = "fresh";
  }

  async function solve(): Promise<void> {
    if (isSolving) return board.cancel();
    isAsking = !isAsking && withholdsAnswer(workspace.current);
    if (isAsking) return dialog.update();
    isSolving = true;
    dialog.update();
    await board.solve().catch(complain);
    [isSolving, withPath, step] = [false, true, Infinity];
    if (!isOpen) return;
    board.seek(step);
    shown = board.shown;
    await refresh();
  }

  const saveAs = (extension: string) => (blob: Blob) =>
    download(fileNameOf(puzzle, extension), blob);
  const save = (extension: string, type: BlobOptions["type"]) =>
    board.toBlob({ ...options(), type }).then(saveAs(extension), complain);

  async function print(): Promise<void> {
    const type = "image/svg+xml";
    const second = shown &&
      hasPath() && { ...shown, figure: await board.toBlob({ ...options(), type }) };
    const figure = await board.toBlob({ theme, type, path: null });
    await printSheet({ puzzle, figure, second: second || undefined });
  }

  async function record(): Promise<void> {
    if (recording) return recording.stopper.abort();
    const current = { stopper: new AbortController(), done: 0 };
    const onProgress = (done: number) => {
      current.done = done;
      dialog.update();
    };
    recording = current;
    dialog.update();
    const { signal } = current.stopper;
    const gif = toGif(puzzle, shown?.path ?? [], theme, { signal, onProgress });
    await gif.then(saveAs("gif"), (error) => signal.aborted || complain(error));
    recording = undefined;
    dialog.update();
  }

  function pathView() {
    const last = lastStep();
    if (last < 0) return "";
    const at = Math.min(step, last);
    const setWithPath = (checked: boolean) => {
      withPath = checked;
      void refresh();
    };
    const setStep = (event: Event) => {
      step = inputOf(event).valueAsNumber;
      void refresh();
    };
    return html`
      ${checkbox("Show the path", withPath, setWithPath)}
      <label class="row figure-step">
        <span .textContent=${`Step ${at} of ${last}`}></span>
        <input class="grow" type="range" aria-label="Step" max=${last} .value=${live(`${at}`)} ?disabled=${!withPath} @input=${setStep} />
      </label>`;
  }

  function view() {
    const setTheme = (chosen: Theme) => {
      theme = chosen;
      void refresh();
    };
    const printLabel = hasPath()
      ? `Print, with the ${shown?.solution ? "solution" : "path"} on page 2`
      : "Print";
    const solveView = html`
      <div class="row">
        <p class="note grow">With a solution, you can show its path, print it and replay it.</p>
        ${button(isSolving ? "Stop" : "Solve", solve, { icon: isSolving ? icons.close : icons.spark })}
      </div>`;
    const questionView = html`
      <p role="alert">You have not finished this daily. If you see its best path, your result will say so.</p>
      <div class="pairs">
        <button @click=${() => dialog.close()}>Keep playing</button>
        <button @click=${solve}>Yes, show it</button>
      </div>`;
    const replayView = html`
      ${recording ? html`<progress aria-label="Making the replay" .value=${recording.done}></progress>` : ""}
      ${button(recording ? "Cancel the replay" : "Download replay (GIF)", record, { icon: recording ? icons.close : icons.download })}`;
    return html`
      <div class="columns">
        <div class="stack tight">
          ${choice("Colours", THEMES, theme, setTheme)} ${pathView()}
          ${isAsking ? questionView : canSolve && (!shown || shown.isOwn) ? solveView : ""}
          <div class="pairs export">
            ${button("Download SVG", () => save("svg", "image/svg+xml"), { icon: icons.download, look: "primary" })}
            ${button("Download PNG", () => save("png", "image/png"), { icon: icons.download })}
          </div>
          ${button("Copy picture", () => copyPicture(board.toBlob(options())), { icon: icons.copy })}
          ${button(printLabel, () => print().catch(complain), { icon: icons.print })}
          ${!shown?.isOwn && lastStep() > 0 ? replayView : ""}
        </div>
        <div class="preview figure-preview">
          ${preview ? html`<img alt="Preview: ${titleOf(puzzle)}" src=${preview} />` : ""}
        </div>
      </div>`;
  }

  // A search that was under way when the dialog opened.
  const solved = () => {
    shown = board.shown;
    if (!isSolving) void refresh();
  };
  const onClose = () => {
    isOpen = false;
    recording?.stopper.abort();
    if (preview) URL.revokeObjectURL(preview);
    board.removeEventListener("goldtrail-solve", solved);
  };
  const dialog = openDialog({ title: "Figure", size: "widest", isForm: true, view, onClose });
  board.addEventListener("goldtrail-solve", solved);
  void refresh();
}
