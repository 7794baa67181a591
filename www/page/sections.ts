// The sections that open on request: beside the board on a desk, and under it on a phone.

import { html } from "lit/html.js";
import { session } from "../storage/area.ts";
import { iconButton } from "../ui/button.ts";
import * as icons from "../ui/icons.ts";
import { whenImported } from "./loading.ts";
import { readSetting, writeSetting } from "./store/settings.ts";
import { byId } from "./ui/controls.ts";

const TITLES = { text: "Puzzle text", library: "Your puzzles" };

type Name = keyof typeof TITLES;

/** For a section whose code is still to be downloaded: fetches that, draws it, and calls `then`. */
const fillers = new Map<Name, (then: () => void) => void>();

function whenFilled(name: Name, then: () => void): void {
  const fill = fillers.get(name);
  if (fill) fill(then);
  else then();
}

/** Has `mount` draw the section when it is first open. */
export function fillOnRequest<Code>(
  name: Name,
  load: () => Promise<Code>,
  mount: (code: Code) => void,
): void {
  fillers.set(name, (then) =>
    whenImported(load, (code) => {
      if (fillers.delete(name)) mount(code);
      then();
    }),
  );
  if (!byId(name).hidden) whenFilled(name, () => {});
}

function setOpen(name: Name, isOpen: boolean): void {
  byId(name).hidden = !isOpen;
  writeSetting(session, `section:${name}`, isOpen ? "open" : "");
}

/** Opens those that were open before a reload. */
export function restoreSections(): void {
  for (const name of Object.keys(TITLES))
    byId(name).hidden = !readSetting(session, `section:${name}`);
}

export function showSection(name: Name): void {
  whenFilled(name, () => {
    setOpen(name, true);
    byId(name).querySelector<HTMLElement>("h2")?.focus({ preventScroll: true });
    byId(name).scrollIntoView({ block: "nearest" });
  });
}

export function sectionHead(name: Name) {
  const close = () => {
    setOpen(name, false);
    document.querySelector("gold-trail")?.focus({ preventScroll: true });
  };
  return html`<div class="row">
    <h2 class="grow" id="${name}-title" tabindex="-1">${TITLES[name]}</h2>
    ${iconButton(icons.close, `Hide ${TITLES[name].toLowerCase()}`, close)}
  </div>`;
}
