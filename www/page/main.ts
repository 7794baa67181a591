// The page's entry: it joins the board, the header and the sections through one Workspace.

import { boardPart, solverPart } from "../base/parts.ts";
import { IS_SUPPORTED } from "../base/support.ts";
import { preparePlay } from "../element/editor.ts";
import type { GoldTrailElement } from "../element/index.ts";
import { local } from "../storage/area.ts";
import { guardAgainstSlips } from "../ui/slips.ts";
import { mountActions } from "./actions.ts";
import { dailyOf, hasPlayed } from "./daily/known.ts";
import { withDailies } from "./daily/load.ts";
import { mountGuide } from "./guide.ts";
import { Intake } from "./intake/intake.ts";
import { listenForInput } from "./intake/sources.ts";
import { linkTo } from "./links.ts";
import { forgetStalled, whenIdle, whenImported, whenLoaded } from "./loading.ts";
import { PAGE_KINDS, pageOf } from "./puzzle-pages.ts";
import { fillOnRequest, restoreSections } from "./sections.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { reportUnreadable, reportUnsaved } from "./store/trouble.ts";
import { applyTheme } from "./theme.ts";
import { byId, closeDialogs } from "./ui/controls.ts";
import { dismiss } from "./ui/notices.ts";
import { Workspace } from "./workspace.ts";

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
  mountGuide(workspace);
  fillOnRequest(
    "library",
    () => import("./store/library-panel.ts"),
    (it) => it.mountLibrary(workspace, intake.textBox, chooseFile),
  );
  listenForShortcuts(board);
  workspace.subscribe((change) => {
    if (change === "withheld") withDailies(workspace, (it) => it.askToEdit());
    // A daily may be played before the rest of the feature is here: after a reload, or as a copy.
    const isNewGame = (change === "opened" || change === "mode") && workspace.mode === "play";
    if (isNewGame && dailyOf(workspace.current)) withDailies(workspace, () => {});
  });

  board.setAttribute("share-url", linkTo());
  history.scrollRestoration = "manual";
  // Whoever comes by a link, or reloads, has come for something else.
  if (!location.hash && !history.state && hasPlayed())
    whenImported(
      () => import("./daily/welcome.ts"),
      (it) => it.welcomeBack(workspace),
    );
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
applyTheme(board);
restoreSections();
guardAgainstSlips(document);
measureNotices();
// Otherwise the board says that the browser is too old.
if (IS_SUPPORTED) whenLoaded(boardPart, () => start(board));
