// The system's clipboard, and a stand-in for where a page may not use it.

import { copyText } from "../../base/clipboard.ts";
import { isTextField } from "../../base/keys.ts";

type Receive = (text: string) => boolean;

/** By host, so that the document's one listener keeps no removed element alive. */
const receivers = new WeakMap<Element, Receive>();
let lastCopy: { text: string; isOnClipboard: boolean } | undefined;

/** Says whether the cells reached the system's clipboard. */
export async function writeClipboard(cells: string, root: ShadowRoot): Promise<boolean> {
  // A spreadsheet takes 6/2 for a date, and a formula that gives text for that text.
  const text = cells.replace(/\d+\/\d+/g, '="$&"');
  const copy = { text, isOnClipboard: false };
  lastCopy = copy;
  copy.isOnClipboard = await copyText(text, root);
  return copy.isOnClipboard;
}

export async function readClipboard(): Promise<string | undefined> {
  if (lastCopy?.isOnClipboard === false) return lastCopy.text;
  try {
    return await navigator.clipboard.readText();
  } catch {
    return lastCopy?.text;
  }
}

/** The event may be aimed at selected text elsewhere, so the focus decides whose it is. */
function deliver(event: ClipboardEvent): void {
  let focused = (event.currentTarget as Document).activeElement;
  let receive: Receive | undefined;
  while (focused?.shadowRoot?.activeElement) {
    receive = receivers.get(focused);
    focused = focused.shadowRoot.activeElement;
  }
  const text = event.clipboardData?.getData("text/plain");
  if (!text || isTextField(focused) || !receive?.(text)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Offers `receive` what is pasted while `host` has the focus, until the result is called. */
export function listenForPaste(host: Element, receive: Receive): () => void {
  receivers.set(host, receive);
  host.ownerDocument.addEventListener("paste", deliver, true);
  return () => receivers.get(host) === receive && receivers.delete(host);
}
