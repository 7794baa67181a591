// Links, and the puzzle as text, JSON or a picture.

import { html } from "lit/html.js";
import { formatPath } from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { readerPart } from "../../base/parts.ts";
import { dailyFragment, puzzleFragment } from "../../links/fragment.ts";
import { linkTo } from "../links.ts";
import { whenImported, whenLoaded } from "../loading.ts";
import { fileNameOf } from "../puzzle-facts.ts";
import { checkbox, choice } from "../ui/choices.ts";
import { button, inputOf } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { messageOf, toast } from "../ui/notices.ts";
import { copy, download } from "../ui/output.ts";
import type { Workspace } from "../workspace.ts";
import { type Route, toJson } from "./json-file.ts";
import { toText } from "./text-file.ts";

/** Chat apps and mail clients begin to cut links at about this length. */
const LONGEST_SAFE_LINK = 2000;
const LONGEST_SHOWN_LINK = 20_000;

export function openShareDialog(workspace: Workspace): void {
  const { puzzle, code, daily } = workspace.current;
  const { board } = workspace;
  let { mode } = workspace;
  let isRouteExported = false;
  let isRouteLinked = false;

  /** A given path hides the solution. */
  const onShow = (): Route | null => (board.path ? { path: board.path } : board.solution);
  const solution = () => (isRouteExported && onShow()) || undefined;
  const text = () =>
    toText(puzzle, (isRouteExported && !board.path && board.solution) || undefined);
  const json = () => toJson(puzzle, solution());
  const copyText = () => whenLoaded(readerPart, () => copy("Text", text()));
  const downloadText = () =>
    whenLoaded(readerPart, () => download(fileNameOf(puzzle, "txt"), text()));

  async function downloadPicture(): Promise<void> {
    try {
      download(fileNameOf(puzzle, "png"), await board.toBlob({ path: solution()?.path ?? null }));
    } catch (error) {
      toast(messageOf(error));
    }
  }

  const chooseFigure = () =>
    whenImported(
      () => import("./figure-dialog.ts"),
      ({ openFigureDialog }) => openFigureDialog(workspace),
    );

  function linkView() {
    const path = onShow()?.path ?? [];
    const linkedPath = isRouteLinked ? formatPath(path) : undefined;
    const link = linkTo(
      daily && mode === "play"
        ? dailyFragment(daily)
        : puzzleFragment({ code, mode, path: linkedPath }),
    );
    const setWithPath = (checked: boolean) =>
      whenLoaded(readerPart, () => {
        isRouteLinked = checked;
        dialog.update();
      });
    const setMode = (chosen: typeof mode) => {
      mode = chosen;
      dialog.update();
    };
    const tooLong = html`
      <div class="row" role="alert">
        <p class="problem grow">
          At ${link.length.toLocaleString()} characters, this link is too long for many chat and mail
          apps. Send the file instead.
        </p>
        ${button("download", "Download file", downloadText)}
      </div>`;
    return html`
      ${choice("The link opens", { edit: "Link to solve", play: "Link to play" }, mode, setMode)}
      ${mode === "edit" && path.length > 0 ? checkbox("Open with the path on show", isRouteLinked, setWithPath) : ""}
      <div class="row">
        <input
          class="link grow" type="text" readonly aria-label="Link"
          .value=${link.length > LONGEST_SHOWN_LINK ? "Too long to show" : link}
          @focus=${(event: Event) => inputOf(event).select()}
        />
        ${button("copy", "Copy link", () => copy("Link", link), "primary")}
      </div>
      ${mode === "play" && isDraft(puzzle) ? html`<p class="problem">This map needs exactly one start before it can be played.</p>` : ""}
      ${
        link.length > LONGEST_SAFE_LINK
          ? tooLong
          : html`<p class="note">The whole puzzle is in the link. Nothing is uploaded.</p>`
      }`;
  }

  const setExported = (checked: boolean) => {
    isRouteExported = checked;
  };
  const view = () => html`
    <div class="stack tight">${linkView()}</div>
    <div class="stack tight export">
      <h3>Export</h3>
      ${
        onShow()
          ? checkbox(
              board.path
                ? "Include the given path in the JSON and the picture"
                : "Include the solution",
              isRouteExported,
              setExported,
            )
          : html`<p class="note">These hold the puzzle alone. Once it is solved, they can hold its path too.</p>`
      }
      <div class="pairs">
        ${button("copy", "Copy text", copyText)}
        ${button("download", "Download text", downloadText)}
        ${button("copy", "Copy JSON", () => copy("JSON", json()))}
        ${button("download", "Download JSON", () => download(fileNameOf(puzzle, "json"), json()))}
      </div>
      ${button("download", "Download picture (PNG)", downloadPicture)}
      ${button("print", "Figure, printed sheet or replay…", chooseFigure)}
    </div>`;

  const onClose = () => board.removeEventListener("goldtrail-solve", dialog.update);
  const dialog = openDialog({ title: "Share", view, onClose });
  board.addEventListener("goldtrail-solve", dialog.update);
}
