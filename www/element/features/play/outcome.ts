// What a player is told: the goal, a question, or how the walk stands against the best.

import { whenDownloaded } from "../../../base/download.ts";
import { openFeature } from "../../state/activity.ts";
import { kindIn, scoreOf } from "../../state/board.ts";
import { act, type Lead, type Outcome } from "../../state/feature.ts";
import { tell } from "../../state/message.ts";
import type { Draft, State, World } from "../../state/state.ts";
import { start } from "../../state/tasks.ts";
import { readOut } from "../../view/outcome.ts";
import { sentences } from "../../words/say.ts";
import { betterWalk, doingOf, gameOf, isUnderWay, own } from "./game.ts";
import { restart } from "./moves.ts";
import { detailOf } from "./optimum.ts";
import { helpUsed, say, standingOf } from "./strings.ts";

function review(state: Draft): void {
  const work = async (world: World) => (await whenDownloaded(import("./review.ts"))).review(world);
  tell(state, say(state, "thinking"));
  start(state, { name: "review", owner: "activity", work });
}

/** Of a better walk than the one on show. */
function recordOf(state: State): [line?: string, lead?: Lead] {
  const walk = betterWalk(state);
  if (!walk?.finish) return [];
  const score = scoreOf(state, { gold: walk.finish.gold, value: walk.path.length - 1 });
  return [
    sentences(say(state, "yourBest", { score }), walk.finish.isPerfect && say(state, "won")),
    { label: say(state, "showBest"), action: act(restart, walk) },
  ];
}

function walking(state: State): Outcome {
  const { says, lessons } = kindIn(state);
  const { finish } = gameOf(state).walk;
  const [record, showRecord] = recordOf(state);
  const teaches = !finish && state.config.tutorial && !!lessons;
  return {
    headline: say(state, says.goal),
    badge: finish && say(state, "thinking"),
    lines: [record ?? say(state, says.how(state.facts.rules))],
    leads: [
      showRecord,
      teaches && { label: say(state, "tutorial"), action: act(openFeature, "tutorial") },
    ],
  };
}

export function outcome(state: State): Outcome | undefined {
  if (!isUnderWay(state)) return undefined;
  const [doing, { best }] = [doingOf(state), own(state)];
  if (doing.kind === "reviewing") return doing.outcome;
  if (doing.kind === "asking") {
    const key = doing.about === "reveal" ? "askReveal" : "askFinish";
    return {
      headline: say(state, key),
      lines: [say(state, `${key}Cost`)],
      spoken: say(state, key),
    };
  }
  if (!best) return walking(state);
  const detail = detailOf(state, best);
  const { gold, score: value, proven, won } = detail;
  const [score, standing] = [scoreOf(state, { gold, value }), standingOf(state, detail)];
  const isPerfect = won && proven;
  const [headline, badge] = isPerfect ? [standing, score] : [score, standing];
  const versus = say(state, proven ? "versus" : "versusUnproven", { best: scoreOf(state, best) });
  const line = state.config.isLesson && won ? "" : sentences(!isPerfect && versus, helpUsed(state));
  const [record, showRecord] = recordOf(state);
  return {
    headline,
    badge,
    tone: won ? "best" : "found",
    className: isPerfect ? "perfect" : "",
    lines: [sentences(line, record), state.series?.ending?.(state)].filter(Boolean),
    leads: [showRecord, proven && !won && { label: say(state, "review"), action: review }],
    spoken: readOut(headline, badge, line),
  };
}
