import { html, render } from "lit/html.js";
import { iconButton } from "./controls.ts";

export interface Dialog {
  /** Draws the view again. */
  update(): void;
  close(): void;
}

interface DialogOptions {
  title: string;
  size?: "wide" | "widest";
  view(): unknown;
  onClose?(): void;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Opens a modal dialog, which leaves the document when it closes. */
export function openDialog({ title, size, view, onClose }: DialogOptions): Dialog {
  const element = document.createElement("dialog");
  const close = () => element.close();
  const update = () => {
    const body = html`
      <div class="dialog-body stack">
        <h2>${title}</h2>
        ${view()} ${iconButton("close", "Close", close, "quiet close")}
      </div>
      <div class="toast" role="status"></div>`;
    render(body, element);
  };
  element.className = size ?? "";
  element.setAttribute("aria-label", title);
  element.addEventListener("close", () => {
    element.remove();
    onClose?.();
  });
  // The body fills the dialog, so only a press on the backdrop has the dialog as its target.
  element.addEventListener("pointerdown", ({ target, offsetX }) => {
    const onScrollbar = offsetX >= element.clientWidth && offsetX <= element.offsetWidth;
    if (target === element && !onScrollbar) close();
  });
  document.body.append(element);
  update();
  element.showModal();
  return { update, close };
}
