// The English of Watch it think.

import { speakerOf } from "../../words/say.ts";

export const english = {
  thinkDone: "Done",
  thinkStage: "Stage {number} of {count}",
  thinkTooLarge: "A search can be watched on up to {limit} cells. This puzzle has {count}.",
  thinkNothing: "Time ran out before there was a path.",

  thinkFlood:
    "{turns} {turns:turn reaches|turns reach} {cells} cells and {coins} {coins:coin|coins}.",
  thinkBarred: "Monsters bar {count} {count:step|steps}: each would be a second turn beside one.",
  thinkCutOff: "{count} {count:cell is|cells are} out of reach, with {coins} {coins:coin|coins}.",

  thinkFirstGold: "A quick first path has {value} gold, and none can beat {bound}.",
  thinkBetterGold: "A better path has {value} gold.",
  thinkBoundGold: "No path can beat {bound}.",
  thinkBothGold: "A better path has {value} gold, and none can beat {bound}.",
  thinkProvenGold: "No path can beat {bound}, so this one is the best.",
  thinkFirstTurns:
    "A quick first walk takes {value} {value:turn|turns}, and none can beat {bound}.",
  thinkBetterTurns: "A shorter walk takes {value} {value:turn|turns}.",
  thinkBoundTurns: "No walk can beat {bound} {bound:turn|turns}.",
  thinkBothTurns: "A shorter walk takes {value} {value:turn|turns}, and none can beat {bound}.",
  thinkProvenTurns: "No walk can beat {bound} {bound:turn|turns}, so this one is the best.",

  thinkKeyWanted: "How much the relaxation wants it",
  thinkKeyUseless: "{count} on no better path",
  thinkKeyNeeded: "{count} on every better path",
  thinkKeyReached: "Reached",
  thinkKeyFront: "Just reached",
  thinkKeyBarred: "Barred step",
  thinkKeyCutOff: "Out of reach",
};

export const say = speakerOf(english);
