// A sheet to hand out: the puzzle and its rules, and on a second page any path that is in the preview.

import { html, render } from "lit/html.js";
import type { Cell, Puzzle, Solution } from "../../api/index.ts";
import { boardPart } from "../../base/parts.ts";
import { fill } from "../../base/template.ts";
import { kindOf, puzzleEnglish } from "../../puzzles/index.ts";
import { titleOf } from "../puzzle-facts.ts";
import { pageOf } from "../puzzle-pages.ts";
import { adoptStyles } from "../ui/controls.ts";
import styles from "./sheet.css?inline";

/** A longer path would not fit under its figure, and nobody would read it. */
const MAX_LISTED_CELLS = 150;
/** A figure that is this much wider than it is tall comes out larger on a page that is turned. */
const WIDE = 1.5;

/** Each figure is an SVG. */
export interface Sheet {
  puzzle: Puzzle;
  figure: Blob;
  second?: { figure: Blob; path: Cell[]; solution?: Solution };
}

function cellName([row, col]: Cell): string {
  return `${boardPart.call((board) => board.rowName(row))}${col + 1}`;
}

function puzzlePage({ puzzle, figure }: Sheet, rules: string[]) {
  return html`
    <section>
      <img alt=${titleOf(puzzle)} src=${URL.createObjectURL(figure)} />
      <p><b>${puzzleEnglish[kindOf(puzzle).says.goal]}.</b></p>
      <ul>${rules.map((rule) => html`<li>${rule}</li>`)}</ul>
    </section>`;
}

function verdict(puzzle: Puzzle, { gold, path, bound, optimal }: Solution) {
  const { says } = kindOf(puzzle);
  const score = fill(puzzleEnglish[says.score], { gold, turns: Math.max(0, path.length - 1) });
  return html`<p>
    <b>${optimal ? "Solution" : "Best path found"}: ${score}.</b>
    ${path.length > 1 ? fill(puzzleEnglish[says.bound], { bound }) : ""}
  </p>`;
}

function pathPage(puzzle: Puzzle, { figure, path, solution }: NonNullable<Sheet["second"]>) {
  return html`
    <section>
      <img alt=${solution ? "The solution" : "The path"} src=${URL.createObjectURL(figure)} />
      ${solution && verdict(puzzle, solution)}
      <p>${path.length <= MAX_LISTED_CELLS ? path.map(cellName).join(" ") : ""}</p>
    </section>`;
}

/** It is printed from a frame, so that nothing else of the page comes with it. */
export async function printSheet(contents: Sheet): Promise<void> {
  const { puzzle, second } = contents;
  const { rules } = await pageOf(puzzle.kind).handout();

  // The last one stays until now, since not every browser says when it has finished printing.
  document.querySelector("#sheet")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    id: "sheet",
    title: "Sheet to print",
    srcdoc: '<!doctype html><html lang="en">',
    inert: true,
  });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const sheet = frame.contentDocument as Document;
  sheet.title = titleOf(puzzle);
  render([puzzlePage(contents, rules(puzzle)), second && pathPage(puzzle, second)], sheet.body);
  const images = [...sheet.images];
  await Promise.all(images.map((image) => image.decode()));
  for (const { src } of images) URL.revokeObjectURL(src);
  const isWide = images.some((image) => image.naturalWidth > WIDE * image.naturalHeight);
  adoptStyles(styles + (isWide ? "@page { size: landscape }" : ""), sheet);
  frame.contentWindow?.print();
}
