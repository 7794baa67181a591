// The outcome in a line or two, the plot of a search, and why the answer is what it is.

import { html, nothing, svg } from "lit/html.js";
import type { Sample } from "../solving.ts";
import type { Widget } from "../widget.ts";
import type { Note } from "../words.ts";
import { picture } from "./parts.ts";

/** A search that is over within fewer reports than this has nothing to plot. */
const MIN_SAMPLES = 4;

function plot({ core }: Widget, samples: Sample[]) {
  const { value, bound, elapsedMs } = samples.at(-1) as Sample;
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
  const { say } = core;
  return html`<div class="plot"><svg class="lines" viewBox="0 0 100 40" preserveAspectRatio="none" role="img" aria-label=${say("plot", { value, bound })}>${line("bound")}${line("value")}</svg><p class="legend" aria-hidden="true"><span class="value">${say("plotValue")} ${value}</span><span class="bound">${say("plotBound")} ${bound}</span></p></div>`;
}

/** A headline, a badge, and a line under them. */
function lines({ core, solving, game, isComplete }: Widget): [string, string, string] {
  const { say, facts, isDungeon, mode } = core;
  if (game.isActive) {
    if (game.result) return game.summary(game.result);
    const how = isDungeon ? (facts?.deadEnd ? "howDeadEnd" : "howRooms") : "howCoins";
    return [
      say(isDungeon ? "goalRooms" : "goalCoins"),
      game.isFinished ? say("thinking") : "",
      say(how),
    ];
  }
  if (solving.best) return solving.summary(solving.best);
  const tip = mode !== "edit" ? "tipWatch" : isDungeon ? "tipRooms" : "tipMap";
  const headline = say(solving.isRunning ? "searching" : isComplete ? "unsolved" : "draft");
  return [headline, "", facts?.remark ? core.words.note(facts.remark) : say(tip)];
}

export function result(widget: Widget) {
  const { core, solving, game } = widget;
  const { best, isRunning, samples } = solving;
  const [headline, badge, line] = lines(widget);
  const isBest = game.isActive ? game.result?.won : best?.optimal && !isRunning;
  const state = isBest
    ? "best"
    : best || game.result
      ? "found"
      : core.facts?.remark && !game.isActive
        ? "warning"
        : "";
  const longer =
    best && !best.optimal && !isRunning
      ? html` <button type="button" class="link" part="button" @click=${() => solving.start()}>${core.say("searchLonger")}</button>`
      : nothing;
  return html`<div class="result ${state}" part="result"><div><p class="headline"><b>${headline}</b> ${badge ? html`<span class="badge">${isBest ? picture("proven") : nothing}${badge}</span>` : nothing}</p><p>${line}${longer}</p></div>${samples.length >= MIN_SAMPLES ? plot(widget, samples) : nothing}</div>`;
}

function ending({ core, playback }: Widget, isOptimal: boolean) {
  const { say, words } = core;
  if (playback.length === 0)
    return html`<p>${say(isOptimal ? "stayOutside" : "stayOutsideUnproven")}</p>`;
  const cell = words.cell(playback.tally(playback.length - 1).cell);
  const sides: Note[] = core.board.surroundings();
  const reasons = sides.map((note) =>
    words.note(note, note.key === "open" && !isOptimal ? "openUnproven" : note.key),
  );
  const items = (reasons.length ? reasons : [say("noNeighbours")]).map(
    (reason) => html`<li>${reason}</li>`,
  );
  return html`<p><b>${say("ending", { cell })}</b></p><ul>${items}</ul>`;
}

function missedCoins({ core, solving }: Widget) {
  const { say, words } = core;
  if (!solving.missed) return nothing;
  const { count, coins } = solving.missed;
  if (count === 0) return html`<p>${say("allCoins")}</p>`;
  const items = coins.map(
    ([cell, blockers]) =>
      html`<li><button type="button" class="link" @click=${() => core.moveCursor(cell)}>${words.cell(cell)}</button> ${words.blockers(blockers)}</li>`,
  );
  const rest = count > coins.length ? html`<p>${say("missedMore")}</p>` : nothing;
  return html`<p><b>${say("missed", { count })}</b></p><ul>${items}</ul>${rest}`;
}

export function explanation(widget: Widget) {
  const { solution, isRunning } = widget.solving;
  if (!solution || isRunning)
    return html`<p class="explanation empty">${widget.core.say("tipDetails")}</p>`;
  const reasons = widget.core.isDungeon ? ending(widget, solution.optimal) : missedCoins(widget);
  return html`<div class="explanation" part="explanation" tabindex="0">${reasons}</div>`;
}
