// A button that opens a menu. Whether it is open is part of the state.

import { html, nothing } from "lit/html.js";
import { iconButton } from "../../ui/button.ts";
import { mounted } from "../../ui/mounted.ts";
import { closeMenu } from "../state/activity.ts";
import type { Draft, State } from "../state/state.ts";
import { on, send } from "./send.ts";

const GAP = 6;

function toggle(state: Draft, name: string): void {
  state.popup = state.popup?.name === name ? undefined : { kind: "menu", name };
}

/** Puts it under its button and on the screen. As a popover, nothing of the host's can cover it. */
function float(menu: HTMLElement, signal: AbortSignal): void {
  const opener = menu.previousElementSibling as Element;
  menu.showPopover?.();
  const [{ right, bottom }, at] = [opener.getBoundingClientRect(), menu.getBoundingClientRect()];
  const top = Math.max(0, Math.min(bottom + GAP, innerHeight - at.height));
  menu.style.translate = `${Math.max(0, right - at.width) - at.left}px ${top - at.top}px`;
  const dismiss = (event: Event) =>
    event.composedPath().some((it) => it === menu || it === opener) || send(menu, closeMenu);
  menu.ownerDocument.addEventListener("pointerdown", dismiss, { signal });
}

export function menu(
  state: State,
  name: string,
  icon: unknown,
  label: string,
  items: () => unknown,
) {
  const isExpanded = state.popup?.name === name;
  return html`${iconButton(icon, label, on(toggle, name), { isExpanded })}${
    isExpanded
      ? html`<div class="menu ${name}" popover="manual" ${mounted(float)}>${items()}</div>`
      : nothing
  }`;
}
