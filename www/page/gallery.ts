// The published examples of every puzzle, as pictures.

import { html } from "lit/html.js";
import { encode, type Kind } from "../api/index.ts";
import { kindName } from "./puzzle-facts.ts";
import type { Example } from "./puzzle-page.ts";
import { kindsFrom, pageOf } from "./puzzle-pages.ts";
import { openDialog } from "./ui/dialog.ts";
import { picture } from "./ui/picture.ts";
import type { Workspace } from "./workspace.ts";

export function openGallery(workspace: Workspace): void {
  const exampleView = ({ number, variant, puzzle, gold }: Example) => {
    const name = variant ? `${number}, ${variant}` : `${number}`;
    // Opening a puzzle closes the dialog.
    return html`
      <button
        aria-label="${kindName(puzzle.kind)} example ${name}: ${gold} gold"
        aria-current=${encode(puzzle) === workspace.current.code}
        @click=${() => workspace.visit(puzzle)}
      >
        ${picture(puzzle)} <span>${name}</span> <small class="note">${gold} gold</small>
      </button>`;
  };
  const kindView = (kind: Kind) => html`
    <h3>${kindName(kind)}</h3>
    <div class="gallery">${pageOf(kind).examples.map(exampleView)}</div>
    <p class="note">${pageOf(kind).credit}</p>`;
  const kinds = kindsFrom(workspace.current.puzzle.kind);
  openDialog({ title: "Published examples", size: "wide", view: () => kinds.map(kindView) });
}
