// What the tool has found, in place of the result.

import { html } from "lit/html.js";
import type { Review } from "../../../api/review.ts";
import { iconButton } from "../../../ui/button.ts";
import * as icons from "../../../ui/icons.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { boundOf, countsTurns, scoreOf } from "../../state/board.ts";
import type { Outcome } from "../../state/feature.ts";
import type { State } from "../../state/state.ts";
import { isRunning } from "../../state/tasks.ts";
import { readOut } from "../../view/outcome.ts";
import { on } from "../../view/send.ts";
import { cellNames } from "../../words/say.ts";
import { isEmpty, own } from "./data.ts";
import { flip, MOST_HAULS, searchLonger } from "./inquiry.ts";
import { describeMarks, MOST_NAMED } from "./marks.ts";
import { type Sign, sign } from "./signs.ts";
import { say } from "./strings.ts";

interface Findings {
  /** With none, there is nothing to say until the search ends. */
  headline?: string;
  /** What to say in the badge, if the headline is proven. */
  proof?: string | false;
  lines: [text: string, sign?: Sign][];
  /** More time could tell more. */
  isOpen: boolean;
}

function cost(state: State, { gold, value }: Packed, free: Review): string {
  const key = countsTurns(state) ? "examineCostCoins" : "examineCostGold";
  if (gold < free.gold) return say(state, key, { count: free.gold - gold, best: free.gold });
  if (value === free.best) return say(state, "examineCostNothing");
  return say(state, "examineCostTurns", { count: value - free.best, best: free.best });
}

function whatIfFindings(state: State): Findings {
  const { whatIf, failure, review } = own(state);
  const asked = describeMarks(state);
  if (!whatIf) {
    const isProven = failure === "impossible";
    const isOver = !!failure && !isRunning(state, "what-if");
    const headline = isOver
      ? say(state, isProven ? "examineImpossible" : "examineNoneFound")
      : undefined;
    return {
      headline,
      proof: isProven && say(state, "examineCertain"),
      lines: [[asked]],
      isOpen: isOver && !isProven,
    };
  }
  const standing = whatIf.optimal ? review && cost(state, whatIf, review) : boundOf(state, whatIf);
  return {
    headline: scoreOf(state, whatIf),
    proof: whatIf.optimal && say(state, "proven"),
    lines: [[asked], [standing ?? ""]],
    isOpen: !whatIf.optimal,
  };
}

function greedyLine(state: State, { greedy, best }: Review): string {
  if (greedy === undefined) return "";
  if (greedy === best) return say(state, "examineGreedyWins");
  const key = greedy < best ? "examineGreedyGold" : "examineGreedyTurns";
  return say(state, key, { greedy, count: Math.abs(best - greedy) });
}

function reviewFindings(state: State): Findings {
  const { review } = own(state);
  if (!review) {
    const headline = isRunning(state, "review") ? undefined : say(state, "examineUnproven");
    return { headline, lines: [], isOpen: true };
  }
  const {
    alternatives,
    shared,
    gold,
    best,
    idleMonsters: idle,
    unjudgedMonsters: unjudged,
  } = review;
  const proof = say(state, "examineCertain");
  if (gold === 0) return { headline: say(state, "examineNoHaul"), proof, lines: [], isOpen: false };
  const [count, { complete }] = [alternatives.paths.length, alternatives];
  const lines: Findings["lines"] = [
    [`${scoreOf(state, { gold, value: best })}. ${greedyLine(state, review)}`],
  ];
  if (count > 1 && shared.length > 0) {
    const key = countsTurns(state) ? "examineSharedCoins" : "examineSharedRooms";
    lines.push([say(state, key, { count: shared.length }), "shared"]);
  }
  if (idle.length > 0) {
    const cells = cellNames(state, idle, MOST_NAMED);
    lines.push([say(state, "examineIdle", { count: idle.length, cells }), "idle"]);
  } else if (unjudged === 0 && own(state).hasMonsters) lines.push([say(state, "examineNoIdle")]);
  if (unjudged > 0) lines.push([say(state, "examineUnjudged", { count: unjudged })]);
  const hauls = !complete ? "examineSomeHauls" : count > 1 ? "examineHauls" : "examineOneHaul";
  return {
    headline: say(state, hauls, { count }),
    proof: complete && proof,
    lines,
    isOpen: unjudged > 0 || (!complete && count < MOST_HAULS),
  };
}

function flipper(state: State) {
  const { review, marks, haul } = own(state);
  const count = review?.alternatives.paths.length ?? 0;
  if (count < 2 || !isEmpty(marks)) return undefined;
  return html`<span class="row flipper">
    ${iconButton(icons.previous, say(state, "examinePrevious"), on(flip, -1))}
    ${say(state, "examineWhich", { number: haul + 1, count })}
    ${iconButton(icons.next, say(state, "examineNext"), on(flip, 1))}
  </span>`;
}

export function outcome(state: State): Outcome {
  const isReview = isEmpty(own(state).marks);
  const { headline, proof, lines, isOpen } = (isReview ? reviewFindings : whatIfFindings)(state);
  const searching = isRunning(state, isReview ? "review" : "what-if") && say(state, "searching");
  return {
    className: "findings",
    headline: headline ?? say(state, "searching"),
    badge: proof || (headline && searching) || undefined,
    tone: proof ? "best" : "found",
    beside: flipper(state),
    lines: lines.map(([text, name]) => [name && sign(name), text]),
    leads: [isOpen && !searching && { label: say(state, "searchLonger"), action: searchLonger }],
    spoken: searching || (headline && readOut(headline, undefined, ...lines.map(([text]) => text))),
  };
}
