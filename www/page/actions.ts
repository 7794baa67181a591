// The header's buttons and its menu. A narrow screen has all but Daily in the menu.

import { html, nothing, render } from "lit/html.js";
import { readerPart, solverPart } from "../base/parts.ts";
import { button } from "../ui/button.ts";
import * as icons from "../ui/icons.ts";
import { item, menu } from "../ui/menu.ts";
import { withDailies } from "./daily/load.ts";
import { whenImported, whenLoaded } from "./loading.ts";
import { pageOf } from "./puzzle-pages.ts";
import { showSection } from "./sections.ts";
import { themeSwitch } from "./theme.ts";
import { byId } from "./ui/controls.ts";
import type { Workspace } from "./workspace.ts";

interface Command {
  icon: unknown;
  label: string;
  run(): unknown;
}

const MENU = icons.icon("M4 7h16M4 12h16M4 17h16");
const GALLERY = icons.icon(
  "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
);
const TEXT = icons.icon("M5 6h14M5 10h14M5 14h14M5 18h8");
const SAVED = icons.icon("M6.5 4h11v16L12 16l-5.5 4z");

/** A command whose code is downloaded on first use. */
function lazy<Code>(
  icon: unknown,
  label: string,
  load: () => Promise<Code>,
  use: (code: Code) => unknown,
): Command {
  return { icon, label, run: () => whenImported(load, use) };
}

/** Those that a wide header shows by themselves, and the rest. */
function commandsOf(workspace: Workspace, chooseFile: () => void): [Command[], Command[]] {
  const { puzzle, daily } = workspace.current;
  const { tool } = pageOf(puzzle.kind);
  const finding = [
    lazy(
      icons.spark,
      "New puzzle",
      () => import("./new-puzzle.ts"),
      (it) => whenLoaded(solverPart, () => it.openGenerated(workspace)),
    ),
    lazy(
      GALLERY,
      "Examples",
      () => import("./gallery.ts"),
      (it) => it.openGallery(workspace),
    ),
  ];
  const sending = [
    lazy(
      icons.share,
      "Share",
      () => import("./share/share-dialog.ts"),
      (it) => it.openShareDialog(workspace),
    ),
    lazy(
      icons.code,
      "Embed",
      () => import("./share/embed-dialog.ts"),
      (it) => whenLoaded(readerPart, () => it.openEmbedDialog(workspace)),
    ),
  ];
  const test = lazy(
    icons.tick,
    "Test my solution",
    () => import("./judge/index.ts"),
    (it) => it.openJudgeDialog(workspace),
  );
  const opening = [
    lazy(
      icons.rectangle,
      "Size, difficulty or a blank grid",
      () => import("./new-puzzle-dialog.ts"),
      (it) => it.openNewPuzzleDialog(workspace),
    ),
    { icon: icons.folder, label: "Open", run: chooseFile },
    { icon: SAVED, label: "Your puzzles", run: () => showSection("library") },
  ];
  const editing = [
    { icon: TEXT, label: "Puzzle text", run: () => showSection("text") },
    lazy(tool.icon, tool.label, tool.load, ({ open }) => {
      const now = workspace.current.puzzle;
      if (now.kind === puzzle.kind) open(workspace, now);
    }),
  ];
  const edit = { icon: icons.pencil, label: "Edit", run: () => workspace.setMode("edit") };
  if (daily) return [sending, [...finding, test, ...opening, edit]];
  return [
    [...finding, test, ...sending],
    [...opening, ...(workspace.mode === "edit" ? editing : [])],
  ];
}

export function mountActions(workspace: Workspace, chooseFile: () => void): void {
  let isOpen = false;

  function setOpen(wanted: boolean): void {
    isOpen = wanted;
    draw();
  }

  function line({ icon, label, run }: Command) {
    return item(icon, label, () => {
      // So that a dialog has somewhere to give the focus back to.
      byId("actions").querySelector<HTMLElement>("[aria-expanded]")?.focus();
      setOpen(false);
      run();
    });
  }

  function draw(): void {
    const [featured, rest] = commandsOf(workspace, chooseFile);
    const isWide = matchMedia("(width >= 900px)").matches;
    const items = () => html`
      ${isWide ? nothing : html`${featured.map(line)}<hr />`} ${rest.map(line)}
      <hr />${themeSwitch(workspace.board, draw)}
      <a href="./demo.html">See it in a puzzle column</a>`;
    const main = workspace.current.daily
      ? button("Draw", () => workspace.switchKind(workspace.current.puzzle.kind, "edit"), {
          icon: icons.pencil,
          look: "brush",
        })
      : button("Daily", () => withDailies(workspace, (it) => it.openToday()), {
          icon: icons.calendar,
          look: "brush",
        });
    const opener = {
      icon: MENU,
      label: "Menu",
      isOpen,
      toggle: () => setOpen(!isOpen),
      close: () => setOpen(false),
    };
    const view = html`${main}
      <div class="featured">${featured.map(({ icon, label, run }) => button(label, run, { icon, look: "quiet" }))}</div>
      ${menu(opener, items)}`;
    render(view, byId("actions"));
  }

  workspace.subscribe((change) => {
    if (change === "opened" || change === "mode") setOpen(false);
  });
}
