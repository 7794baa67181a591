// The page's entry: it joins the board, the header and the side panels through one Workspace.

import "../element/index.ts";
import { html, render } from "lit/html.js";
import type { Kind } from "../api/index.ts";
import type { GoldTrailElement } from "../element/index.ts";
import { mountExamples } from "./examples-panel.ts";
import { openHealthDialog } from "./health/health-dialog.ts";
import { Importer } from "./intake/importer.ts";
import { listenForInput } from "./intake/sources.ts";
import { forgetStatedAnswer } from "./intake/stated-answer.ts";
import type { Mode } from "./links.ts";
import { openDaily, openGenerated, openNewPuzzleDialog } from "./new-puzzle.ts";
import { openScatterDialog } from "./scatter.ts";
import { openEmbedDialog } from "./share/embed-dialog.ts";
import { openShareDialog } from "./share/share-dialog.ts";
import { mountLibrary } from "./store/library-panel.ts";
import { storageIsBlocked } from "./store/records.ts";
import { reportUnreadable, reportUnsaved } from "./store/trouble.ts";
import { mountTheme } from "./theme.ts";
import { button, byId, connectSwitch, iconButton } from "./ui/controls.ts";
import { closeDialogs } from "./ui/dialog.ts";
import { messageOf, notify } from "./ui/notices.ts";
import { Workspace } from "./workspace.ts";

function mountActions(workspace: Workspace, chooseFile: () => void): void {
  const actions = html`
    ${button("spark", "New puzzle", () => openGenerated(workspace), "quiet")}
    ${iconButton("chevron", "Size, difficulty or a blank grid", () => openNewPuzzleDialog(workspace))}
    ${button("calendar", "Daily", () => openDaily(workspace), "quiet")}
    ${button("folder", "Open", chooseFile, "quiet")}
    ${button("share", "Share", () => openShareDialog(workspace), "quiet")}
    ${button("code", "Embed", () => openEmbedDialog(workspace), "quiet")}`;
  render(actions, byId("actions"));
  const chart = button("chart", "Chart gold against health", () => openHealthDialog(workspace));
  const scatter = button("dice", "Scatter coins and monsters", () => openScatterDialog(workspace));
  render(chart, byId("health"));
  render(scatter, byId("scatter"));
}

function mountSwitches(workspace: Workspace): void {
  const showKind = connectSwitch<Kind>("kind", (kind) => workspace.switchKind(kind));
  const showMode = connectSwitch<Mode>("mode", (mode) => workspace.setMode(mode));
  workspace.subscribe(() => {
    const { kind } = workspace.current.puzzle;
    document.documentElement.dataset.kind = kind;
    showKind(kind);
    showMode(workspace.mode);
  });
}

function start(board: GoldTrailElement): void {
  mountTheme(board);
  const workspace = new Workspace(board);
  const importer = new Importer(workspace);
  mountActions(
    workspace,
    listenForInput((input) => importer.read(input)),
  );
  mountSwitches(workspace);
  mountExamples(workspace);
  mountLibrary(workspace);
  workspace.subscribe((change) => {
    // A dialog is about the puzzle that it was opened on, and could write that over the new one.
    if (change === "opened") closeDialogs();
    if (change === "opened" || change === "edited") forgetStatedAnswer();
  });

  const openLink = (fragment: string) => fragment && importer.openFragment(fragment);
  const fragment = location.hash.slice(1);
  workspace.resume();
  openLink(fragment);
  addEventListener("hashchange", () => openLink(location.hash.slice(1)));

  if (storageIsBlocked()) reportUnsaved(() => workspace.current.puzzle);
  reportUnreadable();
}

try {
  start(document.querySelector("gold-trail") as GoldTrailElement);
} catch (error) {
  notify("input", { tone: "error", text: messageOf(error) });
  throw error;
}
