// The English of the solution and its replay.

import { speakerOf } from "../../words/say.ts";

export const english = {
  solve: "Solve",
  play: "Play",
  pause: "Pause",
  first: "Jump to the beginning",
  previous: "Previous step",
  next: "Next step",
  last: "Jump to the end",
  position: "Position on the path",
  speed: "Speed",
  speedValue: "{speed}×",
  details: "Details",
  resume: "Back to my path",
  why: "See why",
  gain: "+{gain}",
  tipWatch: "Can you see the best path?",
  tipDetails: "Once there is a path, its steps and the reasons for it appear here.",
  plot: "The best value, {value}, and the bound, {bound}, closing in over time",
  stayOutside: "No path that counts brings out any gold, so the hero stays outside.",
  stayOutsideUnproven: "No path with any gold has been found yet.",
  ending: "Why it ends at {cell}",
  open: "{cell} is open, but going on gains no more gold.",
  openUnproven: "{cell} is open, but no better path through it was found.",
  noNeighbours: "There is no other room.",
  allCoins: "Every coin is collected.",
  noCoins: "This map has no coins.",
  missed: "{count} {count:coin is|coins are} out of reach",
  missedMore: "Point at any other coin to see why.",
};

export const say = speakerOf(english);
