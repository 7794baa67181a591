// The element's menus. Which one is open is part of the state.

import { menu as kitMenu, type Menu } from "../../ui/menu.ts";
import { closeMenu } from "../state/activity.ts";
import type { Draft, State } from "../state/state.ts";
import { on, send } from "./send.ts";

function toggle(state: Draft, name: string): void {
  state.popup = state.popup?.name === name ? undefined : { kind: "menu", name };
}

export function menu(
  state: State,
  name: string,
  opener: Pick<Menu, "icon" | "label" | "look">,
  items: () => unknown,
) {
  const isOpen = state.popup?.name === name;
  const close = (from: HTMLElement) => send(from, closeMenu);
  return kitMenu({ ...opener, className: name, isOpen, toggle: on(toggle, name), close }, items);
}
