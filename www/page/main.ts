// The page's entry: it joins the board, the header and the side panels through one Workspace.

import "../element/index.ts";
import { html, render } from "lit/html.js";
import type { Kind } from "../api/index.ts";
import { boardPart, readerPart, solverPart } from "../base/parts.ts";
import { guardAgainstSlips } from "../base/slips.ts";
import { IS_SUPPORTED } from "../base/support.ts";
import type { GoldTrailElement } from "../element/index.ts";
import type { Mode } from "../links/fragment.ts";
import { dailyOf } from "./daily/known.ts";
import { withDailies } from "./daily/load.ts";
import { Intake } from "./intake/intake.ts";
import { listenForInput } from "./intake/sources.ts";
import { linkTo } from "./links.ts";
import { whenIdle, whenImported, whenLoaded } from "./loading.ts";
import { kindName } from "./puzzle-facts.ts";
import { PAGE_KINDS } from "./puzzle-pages.ts";
import { mountPuzzlePanels } from "./puzzle-panels.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { mountLibrary } from "./store/library-panel.ts";
import { storageIsBlocked } from "./store/records.ts";
import { reportUnreadable, reportUnsaved } from "./store/trouble.ts";
import { mountTheme } from "./theme.ts";
import { closeDialogs } from "./ui/close-dialogs.ts";
import { button, byId, connectSwitch, iconButton } from "./ui/controls.ts";
import { Workspace } from "./workspace.ts";

function mountActions(workspace: Workspace, chooseFile: () => void): void {
  const generate = () =>
    whenImported(
      () => import("./new-puzzle.ts"),
      ({ openGenerated }) => whenLoaded(solverPart, () => openGenerated(workspace)),
    );
  const chooseNew = () =>
    whenImported(
      () => import("./new-puzzle-dialog.ts"),
      ({ openNewPuzzleDialog }) => openNewPuzzleDialog(workspace),
    );
  const playDaily = () => withDailies(workspace, (dailies) => dailies.openToday());
  const share = () =>
    whenImported(
      () => import("./share/share-dialog.ts"),
      ({ openShareDialog }) => openShareDialog(workspace),
    );
  const embed = () =>
    whenImported(
      () => import("./share/embed-dialog.ts"),
      ({ openEmbedDialog }) => whenLoaded(readerPart, () => openEmbedDialog(workspace)),
    );
  const actions = html`
    ${button("play", "Daily", playDaily, "daily")}
    ${button("spark", "New puzzle", generate, "quiet")}
    ${iconButton("chevron", "Size, difficulty or a blank grid", chooseNew)}
    ${button("folder", "Open", chooseFile, "quiet")}
    ${button("share", "Share", share, "quiet")}
    ${button("code", "Embed", embed, "quiet")}`;
  render(actions, byId("actions"));
}

function mountSwitches(workspace: Workspace): void {
  const option = (kind: Kind) =>
    html`<label><input type="radio" name="kind" value=${kind} />${kindName(kind)}</label>`;
  render(PAGE_KINDS.map(option), byId("kind"));
  const showKind = connectSwitch<Kind>("kind", (kind) =>
    workspace.current.daily
      ? withDailies(workspace, (it) => it.open({ kind }))
      : workspace.switchKind(kind),
  );
  const showMode = connectSwitch<Mode>("mode", (mode) => workspace.setMode(mode));
  // After a click, not after an arrow key, which may be on its way to the other choice.
  byId("mode").addEventListener("click", ({ detail }) => {
    if (detail > 0) requestAnimationFrame(() => workspace.board.focus({ preventScroll: true }));
  });
  workspace.subscribe(() => {
    const { kind } = workspace.current.puzzle;
    showKind(kind);
    showMode(workspace.mode);
  });
}

/** Tells the style sheet how tall the notices are, since they take from the board's room. */
function measureNotices(): void {
  const notices = byId("notices");
  const measure = () => document.body.style.setProperty("--notices", `${notices.offsetHeight}px`);
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(notices);
}

function start(board: GoldTrailElement): void {
  const workspace = new Workspace(board);
  const intake = new Intake(workspace);
  const chooseFile = listenForInput(intake.read);
  mountActions(workspace, chooseFile);
  mountSwitches(workspace);
  mountPuzzlePanels(workspace);
  mountLibrary(workspace, intake.textBox, chooseFile);
  listenForShortcuts(board);
  workspace.subscribe((change) => {
    if (change === "withheld") withDailies(workspace, (it) => it.askToEdit());
    // A daily may be played before the rest of the feature is here: after a reload, or as a copy.
    const isNewGame = (change === "opened" || change === "mode") && workspace.mode === "play";
    if (isNewGame && dailyOf(workspace.current)) withDailies(workspace, () => {});
    if (change !== "opened") return;
    // A dialog is about the puzzle that it was opened on, and could write that over the new one.
    closeDialogs();
    scrollTo({ top: 0 });
  });

  board.setAttribute("share-url", linkTo());
  history.scrollRestoration = "manual";
  intake.followAddress(true);
  addEventListener("popstate", () => intake.followAddress());

  if (storageIsBlocked()) reportUnsaved(() => workspace.current.puzzle);
  reportUnreadable();
  // So that the first Solve does not wait. If this fails, Solve tries again and says so.
  whenIdle(() =>
    solverPart
      .load()
      .then(() => import("./warm-up.ts"))
      .then(({ warmUp }) => warmUp())
      .catch(() => {}),
  );
}

const board = document.querySelector("gold-trail") as GoldTrailElement;
mountTheme(board);
guardAgainstSlips(document);
measureNotices();
// Otherwise the board says that the browser is too old.
if (IS_SUPPORTED) whenLoaded(boardPart, () => start(board));
