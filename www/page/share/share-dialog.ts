// Links, and the puzzle as text, JSON or a picture.

import { html } from "lit/html.js";
import { formatPath } from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { readerPart } from "../../base/parts.ts";
import { dailyFragment, puzzleFragment } from "../../links/fragment.ts";
import { button, inputOf } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { linkTo } from "../links.ts";
import { whenImported, whenLoaded } from "../loading.ts";
import { fileNameOf } from "../puzzle-facts.ts";
import { checkbox, choice } from "../ui/choices.ts";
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

  /** A player's own walk is not for export. */
  function onShow(): Route | undefined {
    const { shown } = board;
    return shown && !shown.isOwn ? (shown.solution ?? { path: shown.path }) : undefined;
  }
  const solution = () => (isRouteExported && onShow()) || undefined;
  const text = () => toText(puzzle, isRouteExported ? board.shown?.solution : undefined);
  const json = () => toJson(puzzle, solution());
  const copyText = () => whenLoaded(readerPart, () => copy("Text", text()));
  const downloadText = () =>
    whenLoaded(readerPart, () => download(fileNameOf(puzzle, "txt"), text()));

  async function downloadPicture(): Promise<void> {
    try {
      download(fileNameOf(puzzle, "png"), await board.toBlob(solution() ? {} : { path: null }));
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
        ${button("Download file", downloadText, { icon: icons.download })}
      </div>`;
    return html`
      ${choice("The link opens", { edit: "Link to solve", play: "Link to play" }, mode, setMode)}
      ${mode === "edit" && path.length > 0 ? checkbox("Open with the path on show", isRouteLinked, setWithPath) : ""}
      <div class="row">
        <input
          class="address grow" type="text" readonly aria-label="Link"
          .value=${link.length > LONGEST_SHOWN_LINK ? "Too long to show" : link}
          @focus=${(event: Event) => inputOf(event).select()}
        />
        ${button("Copy link", () => copy("Link", link), { icon: icons.copy, look: "primary" })}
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
              board.shown?.solution
                ? "Include the solution"
                : `Include the ${board.path ? "given path" : "path on show"} in the JSON and the picture`,
              isRouteExported,
              setExported,
            )
          : html`<p class="note">These hold the puzzle alone. Once it is solved, they can hold its path too.</p>`
      }
      <div class="pairs">
        ${button("Copy text", copyText, { icon: icons.copy })}
        ${button("Download text", downloadText, { icon: icons.download })}
        ${button("Copy JSON", () => copy("JSON", json()), { icon: icons.copy })}
        ${button("Download JSON", () => download(fileNameOf(puzzle, "json"), json()), { icon: icons.download })}
      </div>
      ${button("Download picture (PNG)", downloadPicture, { icon: icons.download })}
      ${button("Figure, printed sheet or replay…", chooseFigure, { icon: icons.print })}
    </div>`;

  const onClose = () => board.removeEventListener("goldtrail-solve", dialog.update);
  const dialog = openDialog({ title: "Share", view, onClose });
  board.addEventListener("goldtrail-solve", dialog.update);
}
