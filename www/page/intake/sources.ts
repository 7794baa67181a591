// The ways in: pasting anywhere, dropping, and choosing a file.

import { MAX_INPUT_BYTES } from "../../base/limits.ts";
import { isTextField } from "../../ui/keys.ts";
import { notify } from "../ui/notices.ts";
import type { Input } from "./input.ts";

type Receive = (input: Input) => void;

async function readFile(file: File, receive: Receive): Promise<void> {
  const refuse = (why: string) => notify("input", { tone: "error", text: `${file.name} ${why}.` });
  if (file.size > MAX_INPUT_BYTES) return refuse("is past the limit of 16 MiB");
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes) receive(new Uint8Array(bytes));
  else refuse("could not be read");
}

function readFiles([file, ...others]: FileList, receive: Receive): void {
  if (others.length > 0) notify("input", { tone: "error", text: "Open one file at a time." });
  else if (file) void readFile(file, receive);
}

/** Whether the event belongs to a text field or a dialog, rather than to the page. */
function isSpokenFor(event: Event): boolean {
  const [target] = event.composedPath();
  return isTextField(target) || document.querySelector("dialog[open]") !== null;
}

function listenForPaste(receive: Receive): void {
  document.addEventListener("paste", (event) => {
    const data = event.clipboardData;
    if (!data || event.defaultPrevented || isSpokenFor(event)) return;
    event.preventDefault();
    // Text first: a spreadsheet puts a picture of its cells on the clipboard too.
    const text = data.getData("text/plain");
    if (text) receive(text);
    else readFiles(data.files, receive);
  });
}

function listenForDrop(receive: Receive): void {
  const highlight = (on: boolean) => document.documentElement.toggleAttribute("data-dropping", on);
  const isOurs = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") || !isSpokenFor(event);
  document.addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget ?? highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    const data = event.dataTransfer;
    if (!data || !isOurs(event)) return;
    event.preventDefault();
    if (data.files.length > 0) readFiles(data.files, receive);
    else receive(data.getData("text/plain"));
  });
}

/** Starts listening, and returns a function that asks the user for a file. */
export function listenForInput(receive: Receive): () => void {
  listenForPaste(receive);
  listenForDrop(receive);
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files) readFiles(picker.files, receive);
    // Otherwise choosing the same file again would not count as a change.
    picker.value = "";
  });
  document.body.append(picker);
  return () => picker.click();
}
