// The Examine tool's English.

import { speakerOf } from "../../words/say.ts";

export const english = {
  examineThrough: "Visit",
  examineAvoid: "Avoid",
  examinePrefix: "Begin",
  examineClear: "Clear marks",
  examineDone: "Done",
  examineThroughHow: "What if? Pick cells that the path must visit.",
  examineAvoidHow: "Pick cells that the path must not visit.",
  examinePrefixHow: "Pick the path's first steps, in order. Pick the last again to take it back.",

  examineVia: "via {cells}",
  examineAvoiding: "avoiding {cells}",
  examineBeginning: "beginning {cells}",
  examineMarks: "Path {marks}.",
  examineNoMarks: "No cell is marked.",
  examineCostNothing: "As good as the best.",
  examineCostGold: "{count} gold less than the best, {best}.",
  examineCostCoins: "{count} {count:coin|coins} fewer than the best, {best}.",
  examineCostTurns: "{count} {count:turn|turns} more than the best, {best}.",
  examineImpossible: "Impossible",
  examineNoneFound: "No such path found in time",
  examineUnproven: "The best path is not proven yet",

  examineNoHaul: "Nothing to collect",
  examineOneHaul: "One best haul",
  examineHauls: "{count} best hauls",
  examineSomeHauls: "At least {count} best {count:haul|hauls}",
  examineCertain: "Proven",
  examinePrevious: "Previous haul",
  examineNext: "Next haul",
  examineWhich: "{number} of {count}",
  examineSharedRooms: "They share {count} {count:room|rooms}.",
  examineSharedCoins: "{count} {count:coin keeps its|coins keep their} place in the order.",
  examineGreedyGold: "Greedy play gets {greedy} gold, {count} less.",
  examineGreedyTurns: "Greedy play takes {greedy} {greedy:turn|turns}, {count} more.",
  examineGreedyWins: "Greedy play does as well.",
  examineIdle: "{count} {count:monster changes|monsters change} nothing: {cells}.",
  examineNoIdle: "Every monster matters.",
  examineUnjudged: "{count} {count:monster is|monsters are} not judged yet.",

  keysExamine: `Enter, Space\tMark or unmark the cursor's cell
V, A, B\tVisit, avoid, begin
Delete\tClear the marks
N, Shift+N\tNext, previous haul
Ctrl+Z, Ctrl+Y\tUndo, redo a mark
Escape\tGo back to drawing`,
};

export const say = speakerOf(english);
