// What stands beside the code: what a test does, its progress, or its outcome.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { JudgeProgress, Mistake, Puzzle, Stop } from "../../api/index.ts";
import type { GoldTrailElement } from "../../element/index.ts";
import { Unusable } from "../../solutions/protocol.ts";
import type { Report } from "../../solutions/remote.ts";
import { button, link } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { mounted } from "../../ui/mounted.ts";
import { copy } from "../ui/output.ts";
import { chartView } from "./chart.ts";
import type { Run } from "./run.ts";

export interface Actions {
  showLine(line: number): void;
  useRule(stop: Stop): void;
  openOnPage(report: Report): void;
}

const STAGES: Record<JudgeProgress["stage"], string> = {
  examples: "The published examples",
  traps: "Traps",
  seeded: "Puzzles of rising size",
  large: "Large puzzles",
  shrinking: "One failed. Making it smaller",
  diagnosing: "One failed. Looking for the mistake",
  rechecking: "Trying the failure again",
};

const VERDICTS = { passed: "Passed", wrong: "Wrong", error: "Error", slow: "Too slow" };
const RULES = { anywhere: "Test by the corrected rule", "dead-end": "Test by the dead-end rule" };

const INTRODUCTION = html`
  <h3>Is it right?</h3>
  <p>The published examples cannot say. We try your solution on over a thousand puzzles. If one
    fails, you see the smallest that does, and what your mistake seems to be.</p>
  <p class="note">Your code runs only when you press the button, in a sandbox with no network, and
    stays on this device.</p>`;

function verdict(tone: string, headline: string, message: string, line: unknown) {
  return html`<div class="verdict ${tone}">
    <h3 .textContent=${headline}></h3>
    <p><span .textContent=${message}></span> ${line}</p>
  </div>`;
}

function mistakeView({ message, stop, also }: Mistake, { useRule }: Actions) {
  const sentence = (lead: string, text: string) =>
    html`<p><b>${lead}</b> <span .textContent=${text}></span></p>`;
  return html`<div class="mistake">
    ${sentence("Likely mistake:", message)}
    ${also && sentence("A second mistake:", also.message)}
    ${stop && link(RULES[stop], () => useRule(stop))}
  </div>`;
}

function boardView(puzzle: Puzzle) {
  // At the start, no gold has been taken from the puzzle. The board says why, if it cannot solve.
  const solve = (board: GoldTrailElement) =>
    board.solve().then(
      () => board.seek(0),
      () => {},
    );
  const theme = document.querySelector("gold-trail")?.getAttribute("theme") ?? nothing;
  return keyed(
    puzzle,
    html`<gold-trail mode="watch" theme=${theme} .puzzle=${puzzle} ${mounted(solve)}></gold-trail>`,
  );
}

function failureView(report: Report, actions: Actions) {
  const { puzzle, mistake, printed, test = "" } = report;
  if (!puzzle) return nothing;
  return html`
    ${mistake && mistakeView(mistake, actions)}
    ${boardView(puzzle)}
    ${printed && html`<details><summary>What it printed here</summary><pre tabindex="0" .textContent=${printed}></pre></details>`}
    <div class="row">
      ${button("Copy test", () => copy("Test", test), { icon: icons.copy })}
      ${button("Open in the editor", () => actions.openOnPage(report))}
    </div>
    <code .textContent=${test}></code>`;
}

function progressView(progress?: JudgeProgress) {
  const { stage, cases = 0, fraction = 0 } = progress ?? {};
  return html`
    <h3 .textContent=${stage ? STAGES[stage] : "Starting"}></h3>
    <progress aria-label="Testing" value=${fraction}></progress>
    <p class="note" .textContent=${`Puzzles tried: ${cases.toLocaleString("en")}`}></p>`;
}

/** For a screen reader, which could not keep up with the progress. */
export function spoken({ report, trouble }: Partial<Run> = {}): string {
  const words = report ? [`${VERDICTS[report.verdict]}.`, report.message] : [trouble?.message];
  return [...words, report?.mistake?.message].join(" ").trim();
}

export function resultView(run: Run | undefined, actions: Actions) {
  if (!run) return INTRODUCTION;
  const { report, trouble, timings } = run;
  const line = trouble instanceof Unusable ? trouble.line : report?.line;
  const place = line && link(`Line ${line}`, () => actions.showLine(line));
  if (!report) {
    return trouble
      ? verdict("bad", "Not tested", trouble.message, place)
      : progressView(run.progress);
  }
  return html`
    ${verdict(report.puzzle ? "bad" : "good", VERDICTS[report.verdict], report.message, place)}
    ${failureView(report, actions)}
    ${timings.length > 0 ? chartView(timings) : nothing}`;
}
