// Handing things to the user: the clipboard and downloads.

import { toast } from "./notices.ts";

/** The clipboard API exists only on secure origins, and the site may be served from any. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), { value: text });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

/** Copies `text`, which the confirmation calls `noun`. */
export async function copy(noun: string, text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  toast(copied ? `${noun} copied` : "The browser did not allow copying");
}

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the URL some time after the click, and gives no sign when it has.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
