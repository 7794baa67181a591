// Modal dialogs, for the page and the element alike.

import { html } from "lit/html.js";
import { iconButton, type Press } from "./button.ts";
import { close } from "./icons.ts";
import { mounted } from "./mounted.ts";

export { default as dialogStyles } from "./dialog.css?inline";

export interface Dialog {
  title: string;
  className?: string;
  /** It holds choices that took work, so a stray click beside it must not close it. */
  isForm?: boolean;
  /** The name of its close button, or another button in that place. */
  closer: string | object;
  /** It has closed itself, and should no longer be rendered. */
  onClose: Press;
}

export const closeDialog: Press = ({ target }) => (target as Element).closest("dialog")?.close();

function open(dialog: HTMLDialogElement, signal: AbortSignal): void {
  dialog.showModal();
  // Closing gives the focus back, and merely being removed does not.
  signal.onabort = () => dialog.close();
  // The body fills the dialog, so only a press on the backdrop has the dialog as its target.
  let pressed: EventTarget | null;
  dialog.onpointerdown = ({ target }) => {
    pressed = target;
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog && pressed === dialog && !dialog.matches(".form")) dialog.close();
  };
}

/** It is open for as long as it is rendered. */
export function dialog({ title, className, isForm, closer, onClose }: Dialog, body: unknown) {
  return html`<dialog class="${className} ${isForm ? "form" : ""}" aria-label=${title} @close=${onClose} ${mounted(open)}>
    <div class="dialog-body">
      <h2 .textContent=${title}></h2>
      ${body}
      <div class="closer">${typeof closer === "string" ? iconButton(close, closer, closeDialog) : closer}</div>
    </div>
  </dialog>`;
}
