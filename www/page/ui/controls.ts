// What the page's panels and dialogs share, beside the kit.

import { inputOf } from "../../ui/button.ts";

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** For the styles that come with downloaded code. A constructed sheet needs no `style-src`. */
export function adoptStyles(styles: string, into = document): void {
  const sheet = new (into.defaultView as typeof window).CSSStyleSheet();
  sheet.replaceSync(styles);
  into.adoptedStyleSheets = [...into.adoptedStyleSheets, sheet];
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Connects one of index.html's radio groups, and returns a function that shows a value in it. */
export function connectSwitch<Value extends string>(id: string, set: (value: Value) => void) {
  const group = byId(id);
  group.addEventListener("change", (event) => set(inputOf(event).value as Value));
  return (value: Value) => {
    for (const input of group.querySelectorAll("input")) input.checked = input.value === value;
  };
}
