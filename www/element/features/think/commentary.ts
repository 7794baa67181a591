// What stands in for the result: the slide's sentence, the gap, and the key to the board.

import { html, nothing } from "lit/html.js";
import { button } from "../../../ui/button.ts";
import type { Progress } from "../../../wasm/solver.js";
import { finishTool } from "../../state/activity.ts";
import { type Outcome, toolName } from "../../state/feature.ts";
import type { State } from "../../state/state.ts";
import { isRunning } from "../../state/tasks.ts";
import { on } from "../../view/send.ts";
import { number } from "../../words/say.ts";
import { drawingOf, swatch } from "./shapes.ts";
import { own, searchLonger } from "./show.ts";
import { say } from "./strings.ts";

const KEYS = {
  reached: "thinkKeyReached",
  front: "thinkKeyFront",
  barred: "thinkKeyBarred",
  cutOff: "thinkKeyCutOff",
  wanted: "thinkKeyWanted",
  useless: "thinkKeyUseless",
  needed: "thinkKeyNeeded",
} as const;

/** The whole bar is the first stage's gap. The best path fills it from one end, the bound from the other. */
function gap(state: State, now: Progress, first: Progress) {
  const width = (name: "value" | "bound") =>
    `width:${100 * Math.abs((now[name] - first[name]) / (first.bound - first.value)) || 0}%`;
  return html`<p class="gap">
    <span class="value">${say(state, "plotValue")} ${number(state, now.value)}</span>
    <span class="track"><i .style=${width("value")}></i><i .style=${width("bound")}></i></span>
    <span>${say(state, "plotBound")} ${number(state, now.bound)}</span>
  </p>`;
}

export function outcome(state: State): Outcome {
  const { slides, step, isPlaying } = own(state);
  const [slide, isSearching] = [slides[step], isRunning(state, "record")];
  const [now, first] = [slide, slides.find(({ stage }) => stage)].map((it) => it?.stage?.progress);
  const hasStopped = !isSearching && step === slides.length - 1 && !now?.optimal;
  const standing = now?.optimal ? "proven" : isSearching ? "searching" : hasStopped && "unproven";
  const sentence = slide
    ? say(state, slide.key, slide.values)
    : isSearching
      ? ""
      : say(state, "thinkNothing");
  const keys = (slide ? drawingOf(slide, state.facts.cols) : []).map(
    ({ name, count }) => html`<li>${swatch(name)}${say(state, KEYS[name], { count })}</li>`,
  );
  return {
    className: "commentary",
    headline: slide
      ? say(state, "thinkStage", { number: step + 1, count: slides.length })
      : toolName(state, "think"),
    badge: standing ? say(state, standing) : undefined,
    tone: now?.optimal ? "best" : undefined,
    beside: button(say(state, "thinkDone"), on(finishTool)),
    lines: [html`<b class="sentence">${sentence}</b>`],
    leads: [hasStopped && { label: say(state, "searchLonger"), action: searchLonger }],
    figure: [
      now && first && !first.optimal ? gap(state, now, first) : nothing,
      keys.length > 0 ? html`<ul class="key">${keys}</ul>` : nothing,
    ],
    // A screen reader cannot keep up with the flood.
    spoken: slide?.isQuick && isPlaying ? "" : sentence,
  };
}
