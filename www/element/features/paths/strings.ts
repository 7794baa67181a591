// The English for showing any path.

import { speakerOf } from "../../words/say.ts";

export const english = {
  pathField: "Path",
  pathHow:
    "Cell names (a1 a2 b2), [row, col] pairs, compass steps (a1 E S), or an exported solution.",
  pathShow: "Show",
  pathEmpty: "Give at least one cell.",
  pathGiven: "Given path",
  pathIllegal: "Not allowed",
  pathBadStep: "Step {step}: {reason}",
  pathCompare: "Compare with the best",
  pathHide: "Hide this path",
  pathLessGold: "That is {gold} gold more.",
  pathFewerCoins: "This path misses {gold} {gold:coin|coins}.",
  pathMoreTurns: "That is {turns} {turns:turn|turns} fewer.",
  pathUnproven: "Where this path goes wrong is not proven. The gold line is the better one.",
  pathParts: "They part after step {step}, at {cell}: the gold line goes to {next}.",
  pathPartsAtOnce: "The gold line begins at {next} instead.",
  pathGoesOn: "The gold line goes on from {cell} to {next}.",
  pathOvershoots: "It ends at {cell}, after step {step}.",
};

export const say = speakerOf(english);
