// Cut, copy and paste, by the system's clipboard, or a stand-in where a page may not use that.

import { copyText } from "../../../ui/clipboard.ts";
import { isTextField } from "../../../ui/keys.ts";
import { tell, warn } from "../../state/message.ts";
import type { Draft, World } from "../../state/state.ts";
import { ensure, start } from "../../state/tasks.ts";
import { hasCells, paint, pasteCells, withRegion } from "./actions.ts";
import { areaName, outline, selectionOf } from "./selection.ts";
import { say } from "./strings.ts";

/** A line of copied cells that has no tab: one cell, or a dungeon's health. */
const LONE_CELL = /^(.?|[\d/="]+|hp \S+)$/;

let lastCopy: { text: string; isOnClipboard: boolean } | undefined;

export function copy(state: Draft): void {
  // A spreadsheet takes 6/2 for a date, and a formula that gives text for that text.
  const text = withRegion(state, (region) => region.text()).replace(/\d+\/\d+/g, '="$&"');
  const area = areaName(state);
  const work = async ({ send }: World) => {
    const copied = { text, isOnClipboard: false };
    lastCopy = copied;
    copied.isOnClipboard = await copyText(text);
    if (!copied.isOnClipboard) send(warn, say(state, "regionCopiedHere", { area }));
  };
  start(state, { name: "copy", owner: "activity", work });
  tell(state, say(state, "regionCopied", { area }));
}

export function cut(state: Draft): void {
  if (!hasCells(state)) return;
  copy(state);
  paint(state, "erase", "regionWasCut");
}

async function read(): Promise<string | undefined> {
  if (lastCopy?.isOnClipboard === false) return lastCopy.text;
  try {
    return await navigator.clipboard.readText();
  } catch {
    return lastCopy?.text;
  }
}

/** With nothing selected, it begins at the cursor. */
export function paste(state: Draft, text?: string): void {
  if (text === undefined) return void warn(state, say(state, "regionNoClipboard"));
  const { cell = [0, 0] } = state.cursor;
  if (!selectionOf(state)) outline(state, [cell, cell]);
  pasteCells(state, text);
}

export function pasteByButton(state: Draft): void {
  if (hasCells(state)) start(state, { name: "paste", owner: "activity", work: read, done: paste });
}

/** A paste goes to the document, not the board. It is ours unless another control has the focus. */
function listen(world: World): void {
  const { host, signal, send } = world;
  const page = host.ownerDocument;
  const take = (event: ClipboardEvent) => {
    const focused = host.shadowRoot?.activeElement;
    const isOurs = focused ? !isTextField(focused) : page.activeElement === page.body;
    const text = event.clipboardData?.getData("text/plain");
    if (!text || !isOurs) return;
    // With nothing selected, any other text is the host page's, which may open it as a puzzle.
    const isCells = text.includes("\t") || text.split(/\r?\n/).every((it) => LONE_CELL.test(it));
    if (!isCells && !selectionOf(world.state)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    send(paste, text);
  };
  page.addEventListener("paste", take, { capture: true, signal });
}

export function listenForPaste(state: Draft): void {
  ensure(state, { name: "pastes", owner: "activity", work: listen });
}
