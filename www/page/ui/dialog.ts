// The page's dialogs. This is downloaded with the first of them.

import { html } from "lit/html.js";
import { dialog, dialogStyles } from "../../ui/dialog.ts";
import styles from "../styles/dialogs.css?inline";
import { adoptStyles, closeDialogs } from "./controls.ts";
import { renderKeepingFocus } from "./focus.ts";

export interface Dialog {
  /** Draws the view again. */
  update(): void;
  close(): void;
}

interface DialogOptions {
  title: string;
  size?: "wide" | "widest";
  isForm?: boolean;
  view(): unknown;
  onClose?(): void;
}

adoptStyles(dialogStyles + styles);

/** Opens a modal dialog, which leaves the document when it closes. */
export function openDialog({ title, size, isForm, view, onClose }: DialogOptions): Dialog {
  // One that had to be downloaded may have been asked for twice.
  closeDialogs();
  const holder = document.body.appendChild(document.createElement("div"));
  const closed = () => {
    holder.remove();
    onClose?.();
  };
  const options = { title, isForm, className: size, closer: "Close", onClose: closed };
  const body = () => html`${view()}<div class="toast" role="status"></div>`;
  const update = () => renderKeepingFocus(dialog(options, body()), holder);
  update();
  return { update, close: () => holder.querySelector("dialog")?.close() };
}
