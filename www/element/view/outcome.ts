// The result: a headline, a few lines, and the next questions.

import { html, nothing } from "lit/html.js";
import { link } from "../../ui/button.ts";
import { tick } from "../../ui/icons.ts";
import { piece } from "../state/activity.ts";
import type { Outcome } from "../state/feature.ts";
import type { State } from "../state/state.ts";
import { reasonFor, say, sentences, withStop } from "../words/say.ts";
import { on } from "./send.ts";

export function outcomeOf(state: State): Outcome {
  const { isDraft, remark } = state.facts;
  const found = piece(state, "outcome");
  if (found || !remark) return found ?? { headline: "" };
  const reason = reasonFor(state, remark);
  const headline = say(state, isDraft ? "draft" : "unsolved");
  return { headline, tone: "warning", lines: [reason], spoken: reason };
}

/** What the live region of results says of it. */
export function readOut(headline: string, badge?: string, ...lines: unknown[]): string {
  return sentences(withStop(headline), withStop(badge), ...lines);
}

export function outcomeView(outcome: Outcome) {
  const { headline, badge, tone, lines = [], leads = [], beside, figure, className } = outcome;
  const links = leads.map((lead) => (lead ? [" ", link(lead.label, on(lead.action))] : nothing));
  return html`<div class="result ${tone} ${className}" part="result">
    <div>
      <p class="headline">
        <b>${headline}</b>
        ${badge ? html`<span class="badge">${tone === "best" ? tick : nothing}${badge}</span>` : nothing}${beside}
      </p>
      ${lines.slice(0, -1).map((line) => html`<p>${line}</p>`)}
      <p>${lines.at(-1)}<span class="leads">${links}</span></p>
    </div>
    ${figure}
  </div>`;
}
