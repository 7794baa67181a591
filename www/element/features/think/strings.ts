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

  thinkWhyFirst: "That bound comes from an easier puzzle, with some rules dropped.",
  thinkWhyBetter: "Whatever cannot beat it need not be tried.",
  thinkWhyBound: "Even with the rules eased, no case that is left does better.",
  thinkWhyProven: "The bound has met the path, and nothing is left to try.",

  thinkMethod: "Method",
  thinkFinds: "Finds",
  thinkSteps: "Steps",
  thinkSure: "{score}, proven",
  thinkCoins: "{gold} {gold:coin|coins}",
  thinkOver: "over {steps}",
  thinkAbout: "about {steps}",
  thinkNoMethod: "The method {name} is not one for this puzzle, which has: {choices}.",
  thinkNoLessons: "Simpler methods can be watched on up to {limit} cells.",
  thinkNameGreedy: "Greedy",
  thinkNameBacktracking: "Backtracking",
  thinkNamePruning: "With pruning",
  thinkNameFlood: "Flood fill",
  thinkNameNearest: "Nearest coin",
  thinkNameSolver: "Our solver",
  thinkIdeaGreedy: "From each entry, always take the room with the most gold for its damage.",
  thinkIdeaBacktracking:
    "Try every path: step on while you can, then back out and try another way.",
  thinkIdeaPruning:
    "Backtrack, but give a path up once all the gold within its reach cannot beat the best so far.",
  thinkIdeaFlood: "Spread from the start by legal steps, nearest cells first, and count the coins.",
  thinkIdeaNearest: "Walk to the nearest coin, again and again.",
  thinkIdeaSolver:
    "Improve a path and tighten a bound until they meet. Its steps are estimated from its work.",

  thinkStep: "Step {number} of {count}",
  thinkStepCount: "Steps: {count}",
  thinkEnter: "Enter at {cell}: {gold} gold.",
  thinkAdvance: "Try {cell}: {gold} gold.",
  thinkImprove: "Try {cell}: {gold} gold is the best so far.",
  thinkGrab: "Go to {cell}, which has the most gold for its damage: {gold} gold.",
  thinkStop: "There is no way on from {cell}, so this walk ends with {gold} gold.",
  thinkStrand:
    "There is no way on from {cell}, but it is no dead end, so this walk does not count.",
  thinkNoWayOn: "Back out of {cell}: every room beside it is visited or lethal.",
  thinkAllTried: "Back out of {cell}: every way on has been tried.",
  thinkCannotBeat: "Back out of {cell}: {gold} + at most {amount} more cannot beat {best}.",
  thinkReach: "{cell} is {amount} {amount:turn|turns} away. Its new neighbours join the queue.",
  thinkReachCoin: "{cell} is {amount} {amount:turn|turns} away, and has a coin. That makes {gold}.",
  thinkApproach: "Step towards the nearest coin, at {cell}: {amount} {amount:turn|turns} to go.",
  thinkCollect: "Take the coin at {cell}. That makes {gold}.",
  thinkEndGreedy: "The best walk from any entry has {best} gold. Another path may have more.",
  thinkEndBacktracking: "Every path has been tried, so {best} gold is the best.",
  thinkEndPruning: "Every path has been tried or ruled out, so {best} gold is the best.",
  thinkEndFlood: "The queue is empty, so {best} {best:coin|coins} can be had, and no more.",
  thinkEndNearest: "It has {best} {best:coin|coins}. Another order may take fewer turns.",
  thinkEndless: "It is still not done, so we stop here. Its best so far has {best} gold.",

  thinkKeyBest: "Best so far: {best} gold",
  thinkKeyUnwanted: "Left out, if rooms could be split",
  thinkKeyUseless: "{count} on no better path",
  thinkKeyNeeded: "{count} on every better path",
  thinkKeyReached: "Reached",
  thinkKeyFront: "Just reached",
  thinkKeyBarred: "Barred step",
  thinkKeyCutOff: "Out of reach",
};

export const say = speakerOf(english);
