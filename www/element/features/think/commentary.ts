// What stands in for the result: the step's sentence, the gap, and the key to the board.

import { html, nothing } from "lit/html.js";
import { button } from "../../../ui/button.ts";
import type { Frame, Progress } from "../../../wasm/solver.js";
import { finishTool } from "../../state/activity.ts";
import { type Outcome, toolName } from "../../state/feature.ts";
import type { State } from "../../state/state.ts";
import { on } from "../../view/send.ts";
import { cellName, number, sentences } from "../../words/say.ts";
import { own } from "./data.ts";
import { isProven, methodPicker, stepsText, titleCase } from "./methods.ts";
import { drawingOf, swatch } from "./shapes.ts";
import { isGrowing, searchLonger } from "./show.ts";
import { say } from "./strings.ts";

const KEYS = {
  reached: "thinkKeyReached",
  front: "thinkKeyFront",
  barred: "thinkKeyBarred",
  cutOff: "thinkKeyCutOff",
  unwanted: "thinkKeyUnwanted",
  useless: "thinkKeyUseless",
  needed: "thinkKeyNeeded",
} as const;

interface Comment extends Partial<Outcome> {
  headline: string;
  sentence: string;
  reason?: string;
  standing?: "proven" | "searching" | "unproven" | false;
  /** A screen reader could not keep up with it. */
  isQuick?: boolean;
}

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

function onSlide(state: State): Comment {
  const { slides, step } = own(state);
  const [slide, isSearching] = [slides[step], isGrowing(state)];
  const [now, first] = [slide, slides.find(({ stage }) => stage)].map((it) => it?.stage?.progress);
  const hasStopped = !isSearching && step === slides.length - 1 && !now?.optimal;
  const keys = (slide ? drawingOf(slide, state.facts.cols) : []).map(
    ({ name, count }) => html`<li>${swatch(name)}${say(state, KEYS[name], { count })}</li>`,
  );
  const silence = isSearching ? "" : say(state, "thinkNothing");
  return {
    headline: slide
      ? say(state, "thinkStage", { number: step + 1, count: slides.length })
      : toolName(state, "think"),
    sentence: slide ? say(state, slide.key, slide.values) : silence,
    reason: slide?.reason && say(state, slide.reason),
    standing: now?.optimal ? "proven" : isSearching ? "searching" : hasStopped && "unproven",
    isQuick: slide?.isQuick,
    leads: [hasStopped && { label: say(state, "searchLonger"), action: searchLonger }],
    figure: [
      now && first && !first.optimal ? gap(state, now, first) : nothing,
      keys.length > 0 ? html`<ul class="key">${keys}</ul>` : nothing,
    ],
  };
}

function onFrame(state: State, frame: Frame): Comment {
  const { deed, method, gold, amount, best, steps, isOver, bestPath } = frame;
  const values = { cell: cellName(state, frame.cell), gold, amount, best };
  const ending = isOver ? (`thinkEnd${titleCase(method)}` as const) : "thinkEndless";
  const hasRival = state.shown.rival && bestPath.length > 0;
  const count = stepsText(state, steps);
  return {
    headline: deed
      ? say(state, "thinkStep", { number: stepsText(state, own(state).step + 1), count })
      : say(state, "thinkStepCount", { count }),
    sentence: say(state, deed ? `think${deed}` : ending, values),
    standing: !deed && (isProven(frame) ? "proven" : "unproven"),
    isQuick: true,
    figure: hasRival
      ? html`<ul class="key"><li><i class="rival"></i>${say(state, "thinkKeyBest", values)}</li></ul>`
      : nothing,
  };
}

export function outcome(state: State): Outcome {
  const { frame, isPlaying } = own(state);
  const comment = frame ? onFrame(state, frame) : onSlide(state);
  const { sentence, reason, standing, isQuick, figure, ...rest } = comment;
  return {
    ...rest,
    className: "commentary",
    badge: standing ? say(state, standing) : undefined,
    tone: standing === "proven" ? "best" : undefined,
    beside: html`<span class="choices">${methodPicker(state)}${button(say(state, "thinkDone"), on(finishTool))}</span>`,
    lines: [html`<b class="sentence">${sentence}</b> <span class="reason">${reason}</span>`],
    figure,
    spoken: isQuick && isPlaying ? "" : sentences(sentence, reason),
  };
}
