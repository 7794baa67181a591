// What the page's panels and dialogs share, beside the kit.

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
