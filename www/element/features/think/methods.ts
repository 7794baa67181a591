// The choice of method, and the table that compares them on this puzzle.

import { html, nothing } from "lit/html.js";
import { inputOf, link } from "../../../ui/button.ts";
import type { Frame, Method } from "../../../wasm/solver.js";
import { scoreOf } from "../../state/board.ts";
import type { Draft, State } from "../../state/state.ts";
import { on, send } from "../../view/send.ts";
import { orEnglish } from "../../words/grammar.ts";
import { own } from "./data.ts";
import { MOST_LESSON_CELLS } from "./lessons.ts";
import { choose } from "./show.ts";
import { say } from "./strings.ts";

type Name = Method | "solver";

export const titleCase = <Word extends string>(word: Word) =>
  (word.charAt(0).toUpperCase() + word.slice(1)) as Capitalize<Word>;

const nameOf = (state: State, method: Name) => say(state, `thinkName${titleCase(method)}`);

/** Steps run to millions, so their digits are grouped even where the element's others are bare. */
export function stepsText({ lang }: State, steps: number, isRough = false): string {
  return steps.toLocaleString(orEnglish(lang), isRough ? { notation: "compact" } : {});
}

/** Greedy play may be lucky, but it cannot know. */
export const isProven = ({ method, isOver }: Frame) =>
  isOver && method !== "greedy" && method !== "nearest";

export function methodPicker(state: State) {
  const { runs, method } = own(state);
  if (runs.length === 0) return nothing;
  const option = (name: Name) =>
    html`<option value=${name} .selected=${name === method}>${nameOf(state, name)}</option>`;
  const pick = (event: Event) => send(event.target, choose, inputOf(event).value as Name);
  return html`<select aria-label=${say(state, "thinkMethod")} @change=${pick}>${[...runs.map(({ end }) => end.method), "solver" as const].map(option)}</select>`;
}

/** The table may be far below the board. */
function chooseAndLook(state: Draft, method: Name): void {
  choose(state, method);
  state.effects.push({ type: "focus", scrolls: true });
}

export function comparison(state: State) {
  const { runs, slides } = own(state);
  if (state.facts.rows * state.facts.cols > MOST_LESSON_CELLS)
    return html`<p class="methods">${say(state, "thinkNoLessons", { limit: MOST_LESSON_CELLS })}</p>`;
  const row = (method: Name, score: string, proven: boolean | undefined, steps: string) =>
    html`<tr aria-current=${method === own(state).method || nothing}>
      <th scope="row">${link(nameOf(state, method), on(chooseAndLook, method))}</th>
      <td>${proven ? say(state, "thinkSure", { score }) : score}</td><td>${steps}</td>
    </tr>`;
  const roughly = (key: "thinkOver" | "thinkAbout", steps: number) =>
    say(state, key, { steps: stepsText(state, steps, true) });
  const lessons = runs.map(({ end }) => {
    const { method, best: gold, steps, isOver } = end;
    const score =
      method === "flood"
        ? say(state, "thinkCoins", { gold })
        : scoreOf(state, { gold, value: steps });
    return row(
      method,
      score,
      isProven(end),
      isOver ? stepsText(state, steps) : roughly("thinkOver", steps),
    );
  });
  const { progress, steps = 0 } = slides.at(-1)?.stage ?? {};
  const ours = progress && roughly(progress.optimal ? "thinkAbout" : "thinkOver", steps);
  return html`<div class="methods">
    <table>
      <thead><tr>${(["thinkMethod", "thinkFinds", "thinkSteps"] as const).map((key) => html`<th scope="col">${say(state, key)}</th>`)}</tr></thead>
      <tbody>${lessons}${row("solver", progress ? scoreOf(state, progress) : "", progress?.optimal, ours ?? "")}</tbody>
    </table>
    <p>${say(state, `thinkIdea${titleCase(own(state).method)}`)}</p>
  </div>`;
}
