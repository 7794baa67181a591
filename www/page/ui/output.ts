// Handing things to the user: the clipboard and downloads.

import { copyText } from "../../ui/clipboard.ts";
import { toast } from "./notices.ts";

/** Copies `text`, which the confirmation calls `noun`. */
export async function copy(noun: string, text: string): Promise<void> {
  const copied = await copyText(text);
  toast(copied ? `${noun} copied` : "The browser did not allow copying");
}

/** The picture is handed over as a promise, since Safari allows copying only during the press. */
export async function copyPicture(picture: Promise<Blob>): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    toast("Picture copied");
  } catch {
    toast("The browser did not allow copying. Download the PNG instead");
  }
}

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the URL some time after the click, and gives no sign when it has.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
