// The region tool's buttons, which stand in place of the drawing tools.

import { html } from "lit/html.js";
import { button, iconButton } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import { finishTool } from "../../state/activity.ts";
import { act, toolName } from "../../state/feature.ts";
import type { Action, State } from "../../state/state.ts";
import { menu } from "../../view/menu.ts";
import { on } from "../../view/send.ts";
import { erase, fill, move, splice, turn } from "./actions.ts";
import { copy, cut, pasteByButton } from "./clipboard.ts";
import { cornersOf, isWhole, select, selectionOf, wholeBoard } from "./selection.ts";
import { say } from "./strings.ts";

const { icon } = icons;

/** By each button's string. */
const ICONS = {
  regionAll: icon("M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2"),
  regionCut: icon("M7 3l8.5 12.5M17 3L8.5 15.5M6.5 15a3 3 0 1 0 .1 0M17.5 15a3 3 0 1 0 .1 0"),
  regionCopy: icons.copy,
  regionPaste: icon("M8 5H5v16h14V5h-3M8.5 3h7v4h-7zM9 12h6M9 16h4"),
  regionDelete: icons.trash,
  regionFill: icons.fill,
  regionFlipAcross: icon("M12 3v18M3 7l5 5-5 5zM21 7l-5 5 5 5z"),
  regionFlipDown: icon("M3 12h18M7 3l5 5 5-5zM7 21l5-5 5 5z"),
  regionRotateRight: icon("M4 11h9v9H4zM9 5h4a6 6 0 0 1 6 6v2M16.5 11l2.5 2.5 2.5-2.5"),
  regionRotateLeft: icon("M11 11h9v9h-9zM15 5h-4a6 6 0 0 0-6 6v2M7.5 11L5 13.5 2.5 11"),
  regionMenu: icon("M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16"),
  regionLeft: icon("M19 12H5M11 6l-6 6 6 6"),
  regionUp: icon("M12 19V5M6 11l6-6 6 6"),
  regionDown: icon("M12 5v14M6 13l6 6 6-6"),
  regionRight: icon("M5 12h14M13 6l6 6-6 6"),
  regionInsertAbove: icon("M4 14h16v6H4zM12 4v6M9 7h6"),
  regionInsertBelow: icon("M4 4h16v6H4zM12 14v6M9 17h6"),
  regionDeleteRows: icon("M3 7h18v10H3zM10 10l4 4M14 10l-4 4"),
  regionInsertLeft: icon("M14 4h6v16h-6zM4 12h6M7 9v6"),
  regionInsertRight: icon("M4 4h6v16H4zM14 12h6M17 9v6"),
  regionDeleteColumns: icon("M7 3h10v18H7zM10 10l4 4M14 10l-4 4"),
};

export function tools(state: State) {
  const hasCells = !!selectionOf(state);
  const tool = (name: keyof typeof ICONS, action: Action, isDimmed = false) =>
    iconButton(ICONS[name], say(state, name), on(action), { isDimmed });
  const section = (title: string, ...buttons: unknown[]) =>
    html`<span class="owner">${title}</span><div class="row">${buttons}</div>`;
  const items = () => [
    section(
      say(state, isWhole(state) ? "regionShift" : "regionMove"),
      tool("regionLeft", act(move, 0, -1)),
      tool("regionUp", act(move, -1, 0)),
      tool("regionDown", act(move, 1, 0)),
      tool("regionRight", act(move, 0, 1)),
    ),
    section(
      say(state, "rows"),
      tool("regionInsertAbove", act(splice, "insertAbove"), !hasCells),
      tool("regionInsertBelow", act(splice, "insertBelow"), !hasCells),
      tool("regionDeleteRows", act(splice, "deleteRows"), !hasCells),
    ),
    section(
      say(state, "columns"),
      tool("regionInsertLeft", act(splice, "insertLeft"), !hasCells),
      tool("regionInsertRight", act(splice, "insertRight"), !hasCells),
      tool("regionDeleteColumns", act(splice, "deleteColumns"), !hasCells),
    ),
  ];
  const all = hasCells && isWhole(state) ? undefined : cornersOf(wholeBoard(state));
  return html`<div class="regions" role="group" aria-label=${toolName(state, "regions")}>
    <div class="group">
      ${tool("regionAll", act(select, all))}
      ${tool("regionCut", cut, !hasCells)}
      ${tool("regionCopy", copy)}
      ${tool("regionPaste", pasteByButton, !hasCells)}
      ${tool("regionDelete", erase, !hasCells)}
      ${tool("regionFill", fill, !hasCells)}
    </div>
    <div class="group">
      ${tool("regionFlipAcross", act(turn, "flipAcross"))}
      ${tool("regionFlipDown", act(turn, "flipDown"))}
      ${tool("regionRotateLeft", act(turn, "rotateLeft"))}
      ${tool("regionRotateRight", act(turn, "rotateRight"))}
      ${menu(state, "lines-menu", { icon: ICONS.regionMenu, label: say(state, "regionMenu") }, items)}
    </div>
    ${button(say(state, "regionDone"), on(finishTool), { look: "primary" })}
  </div>`;
}
