// The solution in a line or two, and the plot of its search.

import { html, svg } from "lit/html.js";
import { boundOf, kindIn, scoreOf } from "../../state/board.ts";
import { act, type Outcome } from "../../state/feature.ts";
import { solve } from "../../state/solving.ts";
import type { State } from "../../state/state.ts";
import { isRunning } from "../../state/tasks.ts";
import type { Result } from "../../state/values.ts";
import { readOut } from "../../view/outcome.ts";
import { number, sentences } from "../../words/say.ts";
import { say } from "./strings.ts";

type Samples = NonNullable<Result["samples"]>;

/** A search that is over within fewer reports than this has nothing to plot. */
const MIN_SAMPLES = 4;

function plot(state: State, samples: Samples) {
  const { value, bound, elapsedMs } = samples.at(-1) as Samples[0];
  const all = samples.flatMap((sample) => [sample.value, sample.bound]);
  // The first bounds are far off, and would flatten the rest.
  const reach = 4 * Math.abs(bound - value) + 0.05 * value + 1;
  const low = Math.max(Math.min(...all), Math.min(value, bound) - reach);
  const high = Math.min(Math.max(...all), Math.max(value, bound) + reach);
  const line = (name: "value" | "bound") => {
    const points = samples.map((sample) => {
      const y = 38 - 36 * Math.max(0, Math.min((sample[name] - low) / (high - low || 1), 1));
      return `${(100 * sample.elapsedMs) / (elapsedMs || 1)},${y}`;
    });
    return svg`<polyline class=${name} points=${points.join(" ")}/>`;
  };
  return html`<div class="plot">
    <svg class="lines" viewBox="0 0 100 40" preserveAspectRatio="none" role="img"
      aria-label=${say(state, "plot", { value, bound })}>${line("bound")}${line("value")}</svg>
    <p class="legend" aria-hidden="true">
      <span class="value">${say(state, "plotValue")} ${number(state, value)}</span>
      <span class="bound">${say(state, "plotBound")} ${number(state, bound)}</span>
    </p>
  </div>`;
}

/** With no path, a draft or a remark has the last word. */
export function outcome(state: State): Outcome | undefined {
  const { shown, known, facts, config } = state;
  const isSearching = isRunning(state, "solve");
  const searching = say(state, "searching");
  const { best, samples } = known.result ?? {};
  if (shown.kind !== "solution" || !best || !samples) {
    const lines = [say(state, config.mode === "edit" ? kindIn(state).says.tip : "tipWatch")];
    if (isSearching) return { headline: searching, lines, spoken: searching };
    return facts.remark ? undefined : { headline: say(state, "unsolved"), lines };
  }
  const [headline, bound] = [scoreOf(state, best), boundOf(state, best)];
  const badge = isSearching ? searching : say(state, best.optimal ? "proven" : "unproven");
  const count = !isSearching && shown.missed?.count;
  return {
    headline,
    badge,
    tone: best.optimal && !isSearching ? "best" : "found",
    lines: [sentences(bound, count && `${say(state, "missed", { count })}.`)],
    leads: [
      !best.optimal && !isSearching && { label: say(state, "searchLonger"), action: act(solve) },
    ],
    spoken: isSearching ? searching : readOut(headline, badge, bound),
    figure: samples.length >= MIN_SAMPLES ? plot(state, samples) : undefined,
  };
}
