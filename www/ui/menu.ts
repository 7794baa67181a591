// A button that opens a menu, for the page and the element alike.

import { html, nothing } from "lit/html.js";
import { button, type Look, type Press } from "./button.ts";
import { mounted } from "./mounted.ts";

const GAP = 6;

export interface Menu extends Pick<Look, "icon" | "look"> {
  label: string;
  className?: string;
  isOpen: boolean;
  toggle: Press;
  close(menu: HTMLElement): void;
}

/** Puts it under its button and on the screen. As a popover, nothing of the host's can cover it. */
function float(menu: HTMLElement, opener: HTMLElement): void {
  menu.showPopover?.();
  const [{ right, bottom }, at] = [opener.getBoundingClientRect(), menu.getBoundingClientRect()];
  const top = Math.max(0, Math.min(bottom + GAP, innerHeight - at.height));
  menu.style.translate = `${Math.max(GAP, right - at.width) - at.left}px ${top - at.top}px`;
}

function open(menu: HTMLElement, signal: AbortSignal, close: Menu["close"]): void {
  const opener = menu.previousElementSibling as HTMLElement;
  const isOutside = (event: Event) =>
    !event.composedPath().some((it) => it === menu || it === opener);
  // What has been typed counts, before its field goes.
  const leaveField = (event: Event) =>
    isOutside(event) && menu.querySelector<HTMLElement>("input:focus")?.blur();
  const dismiss = (event: Event) => isOutside(event) && close(menu);
  const giveBack = (event: Event) => {
    if ((event as KeyboardEvent).key !== "Escape") return;
    event.stopPropagation();
    opener.focus();
    close(menu);
  };
  float(menu, opener);
  menu.ownerDocument.addEventListener("pointerdown", leaveField, { signal, capture: true });
  menu.ownerDocument.addEventListener("pointerdown", dismiss, { signal });
  menu.getRootNode().addEventListener("focusin", dismiss, { signal });
  menu.getRootNode().addEventListener("keydown", giveBack, { signal, capture: true });
}

export function menu(options: Menu, items: () => unknown) {
  const { label, icon, look = "tool", className, isOpen, toggle, close } = options;
  const opened = mounted((it: HTMLElement, signal) => open(it, signal, close));
  return html`${button(label, toggle, { icon, look, isExpanded: isOpen })}${
    isOpen
      ? html`<div class="menu ${className}" popover="manual" ${opened}>${items()}</div>`
      : nothing
  }`;
}

/** One line of a menu. */
export function item(icon: unknown, label: string, press: Press, options?: Look) {
  return button(label, press, { icon, look: "quiet", ...options });
}
