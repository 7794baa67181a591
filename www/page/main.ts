// The page's entry: it joins the board, the header and the side panels through one Workspace.

import { html, render } from "lit/html.js";
import type { Kind } from "../api/index.ts";
import { boardPart, readerPart, solverPart } from "../base/parts.ts";
import { IS_SUPPORTED } from "../base/support.ts";
import { preparePlay } from "../element/editor.ts";
import type { GoldTrailElement } from "../element/index.ts";
import type { Mode } from "../links/fragment.ts";
import { local } from "../storage/area.ts";
import { button, iconButton } from "../ui/button.ts";
import * as icons from "../ui/icons.ts";
import { guardAgainstSlips } from "../ui/slips.ts";
import { dailyOf } from "./daily/known.ts";
import { withDailies } from "./daily/load.ts";
import { Intake } from "./intake/intake.ts";
import { listenForInput } from "./intake/sources.ts";
import { linkTo } from "./links.ts";
import { forgetStalled, whenIdle, whenImported, whenLoaded } from "./loading.ts";
import { kindName } from "./puzzle-facts.ts";
import { PAGE_KINDS, pageOf } from "./puzzle-pages.ts";
import { mountPuzzlePanels } from "./puzzle-panels.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { mountLibrary } from "./store/library-panel.ts";
import { reportUnreadable, reportUnsaved } from "./store/trouble.ts";
import { mountTheme } from "./theme.ts";
import { byId, closeDialogs, connectSwitch } from "./ui/controls.ts";
import { dismiss } from "./ui/notices.ts";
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
    ${button("Daily", playDaily, { icon: icons.play })}
    ${button("New puzzle", generate, { icon: icons.spark, look: "quiet" })}
    ${iconButton(icons.chevron, "Size, difficulty or a blank grid", chooseNew)}
    ${button("Open", chooseFile, { icon: icons.folder, look: "quiet" })}
    ${button("Share", share, { icon: icons.share, look: "quiet" })}
    ${button("Embed", embed, { icon: icons.code, look: "quiet" })}`;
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
  // A switch that kept the focus would take the player's arrows for its own. This follows a click,
  // and not an arrow key, which may be on its way to another choice.
  document.addEventListener("click", ({ target, detail }) => {
    const isBoards = (target as Element).closest(
      "#mode, [data-mode=play] :is(#kind, #daily .switch)",
    );
    if (isBoards && detail > 0)
      requestAnimationFrame(() => workspace.board.focus({ preventScroll: true }));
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

/** Whatever was about the last puzzle goes with it. A dialog could even write that over the new one. */
function leaveLastPuzzle(): void {
  closeDialogs();
  forgetStalled();
  for (const topic of ["input", "answer", "daily"] as const) dismiss(topic);
  scrollTo({ top: 0 });
}

function start(board: GoldTrailElement): void {
  const workspace = new Workspace(
    board,
    PAGE_KINDS.map((kind) => pageOf(kind).opening),
  );
  // First, since other listeners may have something to say of the new puzzle.
  workspace.subscribe((change) => change === "opened" && leaveLastPuzzle());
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
  });

  board.setAttribute("share-url", linkTo());
  history.scrollRestoration = "manual";
  intake.followAddress(true);
  addEventListener("popstate", () => intake.followAddress());

  if (local.isBlocked()) reportUnsaved(() => workspace.current.puzzle);
  reportUnreadable();
  whenIdle(() => preparePlay().catch(() => {}));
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
