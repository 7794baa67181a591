// What the tool has found, in place of the widget's result.

import { html, nothing } from "lit/html.js";
import type { Review } from "../../api/review.ts";
import type { Packed } from "../../worker/pool.ts";
import type { Core } from "../core.ts";
import { button, link, picture } from "../view/parts.ts";
import { type Inquiry, MOST_HAULS } from "./inquiry.ts";
import { listCells } from "./marks.ts";
import { type Sign, sign } from "./signs.ts";

interface Findings {
  headline: string;
  /** What to say in the badge, if the headline is proven. */
  proof?: string | false;
  lines: [text: string, sign?: Sign][];
  /** More time could tell more. */
  isOpen: boolean;
}

function cost({ say, kind }: Core, { gold, value }: Packed, free: Review): string {
  if (gold < free.gold) {
    const key = kind.objective === "gold" ? "examineCostGold" : "examineCostCoins";
    return say(key, { count: free.gold - gold, best: free.gold });
  }
  if (value === free.best) return say("examineCostNothing");
  return say("examineCostTurns", { count: value - free.best, best: free.best });
}

function whatIfFindings(core: Core, { marks, whatIf, review }: Inquiry): Findings {
  const { say, kind } = core;
  const { found, failure } = whatIf;
  const asked = marks.describe();
  if (!found) {
    const isProven = failure === "impossible";
    const isOver = !!failure && !whatIf.isRunning;
    const headline = isProven ? "examineImpossible" : isOver ? "examineNoneFound" : "searching";
    const proof = isProven && say("examineCertain");
    return { headline: say(headline), proof, lines: [[asked]], isOpen: isOver && !isProven };
  }
  const { gold, value, bound, optimal } = found;
  const standing = optimal
    ? review.found && cost(core, found, review.found)
    : say(kind.says.bound, { bound });
  return {
    headline: say(kind.says.score, { gold, turns: value }),
    proof: optimal && say("proven"),
    lines: [[asked], [standing ?? ""]],
    isOpen: !optimal,
  };
}

function greedyLine({ say }: Core, { greedy, best }: Review): string {
  if (greedy === undefined) return "";
  if (greedy === best) return say("examineGreedyWins");
  const key = greedy < best ? "examineGreedyGold" : "examineGreedyTurns";
  return say(key, { greedy, count: Math.abs(best - greedy) });
}

function reviewFindings(core: Core, { review: { found, isRunning } }: Inquiry): Findings {
  const { say, kind } = core;
  if (!found) {
    return { headline: say(isRunning ? "searching" : "examineUnproven"), lines: [], isOpen: true };
  }
  const { alternatives, shared, gold, best, idleMonsters, unjudgedMonsters } = found;
  const { complete, paths } = alternatives;
  const count = paths.length;
  const score = say(kind.says.score, { gold, turns: best });
  const lines: Findings["lines"] = [[`${score}. ${greedyLine(core, found)}`]];
  if (count > 1 && shared.length > 0) {
    const key = kind.objective === "gold" ? "examineSharedRooms" : "examineSharedCoins";
    lines.push([say(key, { count: shared.length }), "shared"]);
  }
  if (idleMonsters.length > 0) {
    const cells = listCells(core, idleMonsters);
    lines.push([say("examineIdle", { count: idleMonsters.length, cells }), "idle"]);
  } else if (unjudgedMonsters === 0) lines.push([say("examineNoIdle")]);
  if (unjudgedMonsters > 0) lines.push([say("examineUnjudged", { count: unjudgedMonsters })]);
  const hauls = !complete ? "examineSomeHauls" : count > 1 ? "examineHauls" : "examineOneHaul";
  return {
    headline: say(hauls, { count }),
    proof: complete && say("examineCertain"),
    lines,
    isOpen: unjudgedMonsters > 0 || (!complete && count < MOST_HAULS),
  };
}

function flipper({ say }: Core, inquiry: Inquiry) {
  const count = inquiry.review.found?.alternatives.paths.length ?? 0;
  if (count < 2 || !inquiry.marks.isEmpty) return nothing;
  const previous = button(say("examinePrevious"), () => inquiry.flip(-1), { icon: "previous" });
  const next = button(say("examineNext"), () => inquiry.flip(1), { icon: "next" });
  return html`<span class="row flipper">${previous}${say("examineWhich", { number: inquiry.haul + 1, count })}${next}</span>`;
}

export function findings(core: Core, inquiry: Inquiry) {
  const { say, status } = core;
  const { isEmpty } = inquiry.marks;
  const { isRunning } = isEmpty ? inquiry.review : inquiry.whatIf;
  const { headline, proof, lines, isOpen } = (isEmpty ? reviewFindings : whatIfFindings)(
    core,
    inquiry,
  );
  const standing = isRunning && headline !== say("searching") ? say("searching") : "";
  const badge = proof ? [picture("proven"), proof] : standing;
  const spoken = [`${headline}.`, ...lines.map(([text]) => text)].join(" ");
  const verdict = isRunning ? say("searching") : spoken;
  // The live region has been rendered from the old value by now.
  if (status.verdict !== verdict) core.update();
  status.verdict = verdict;
  const longer =
    isOpen && !isRunning
      ? html`<p>${link(say("searchLonger"), inquiry.searchLonger)}</p>`
      : nothing;
  const paragraphs = lines.map(([text, name]) => html`<p>${name && sign(name)}${text}</p>`);
  return html`<div class="result findings ${proof ? "best" : "found"}" part="result">
    <div>
      <p class="headline">
        <b>${headline}</b>
        ${badge ? html`<span class="badge">${badge}</span>` : nothing}${flipper(core, inquiry)}
      </p>
      ${paragraphs}
      ${longer}
    </div>
  </div>`;
}
