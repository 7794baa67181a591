// A sheet to hand out: the puzzle and its rules, and on a second page any solution.

import { html, render } from "lit/html.js";
import type { Cell, Puzzle, Solution, Theme } from "../../api/index.ts";
import { boardPart } from "../../base/parts.ts";
import { fill } from "../../base/template.ts";
import type { GoldTrailElement } from "../../element/index.ts";
import { kindOf, puzzleEnglish } from "../../puzzles/index.ts";
import { titleOf } from "../puzzle-facts.ts";
import { adoptStyles } from "../ui/controls.ts";
import styles from "./sheet.css?inline";

/** A longer path would not fit under its figure, and nobody would read it. */
const MAX_LISTED_CELLS = 150;

function cellName([row, col]: Cell): string {
  return `${boardPart.call((board) => board.rowName(row))}${col + 1}`;
}

function puzzlePage(puzzle: Puzzle, figure: string) {
  const { goal, how } = kindOf(puzzle).says;
  return html`
    <section>
      <img alt=${titleOf(puzzle)} src=${figure} />
      <p><b>${puzzleEnglish[goal]}.</b> ${puzzleEnglish[how(puzzle)]}</p>
    </section>`;
}

function solutionPage(puzzle: Puzzle, figure: string, { gold, path, bound, optimal }: Solution) {
  const { says } = kindOf(puzzle);
  const score = fill(puzzleEnglish[says.score], { gold, turns: path.length - 1 });
  return html`
    <section>
      <img alt="The solution" src=${figure} />
      <p>
        <b>${optimal ? "Solution" : "Best path found"}: ${score}.</b>
        ${fill(puzzleEnglish[says.bound], { bound })}
      </p>
      <p>${path.length <= MAX_LISTED_CELLS ? path.map(cellName).join(" ") : ""}</p>
    </section>`;
}

/** It is printed from a frame, so that nothing else of the page comes with it. */
export async function printSheet(
  board: GoldTrailElement,
  puzzle: Puzzle,
  theme: Theme,
  solution?: Solution | null,
): Promise<void> {
  const figureOf = async (path: Cell[] | null) =>
    URL.createObjectURL(await board.toBlob({ type: "image/svg+xml", theme, path }));
  const pages = [puzzlePage(puzzle, await figureOf(null))];
  if (solution) pages.push(solutionPage(puzzle, await figureOf(solution.path), solution));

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
  adoptStyles(styles, sheet);
  render(pages, sheet.body);
  await Promise.all([...sheet.images].map((image) => image.decode()));
  for (const { src } of sheet.images) URL.revokeObjectURL(src);
  frame.contentWindow?.print();
}
