// The English of playing.

import type { State } from "../../state/state.ts";
import type { FinishDetail } from "../../types.ts";
import { sentences, speakerOf } from "../../words/say.ts";

export const english = {
  hint: "Hint",
  restart: "Restart",
  finish: "Finish",
  reveal: "Show the best path",
  copy: "Copy result",
  shareResult: "Share result",
  revealShort: "Best path",
  onward: "Next",
  review: "Where did I go wrong?",
  keepPlaying: "Keep playing",
  confirmReveal: "Yes, show it",
  confirmFinish: "Yes, finish",
  showBest: "Show it",
  barred: "Barred: {cells}.",
  par: "Par: {score}",
  parUnproven: "Best found: {score}",
  parGold: "{count} gold",
  parTurns: "{count} {count:turn|turns}",
  showPar: "Show par",
  routePlanned: "{turns} {turns:turn|turns} to {cell}. Pick it again to go.",
  noRoute: "No legal route leads to {cell}.",
  stuck: "You cannot go on, and this is not a dead end. Undo a step.",
  askReveal: "Show the best path?",
  askRevealCost: "Your result will then say that you have seen it.",
  askFinish: "Finish without moving?",
  askFinishCost: "That scores nothing.",
  yourBest: "Your best so far: {score}.",
  thinking: "Thinking…",
  hintStep: "Try {cell}.",
  hintStop: "Finish here.",
  hintNoEnd: "No dead end can be reached from here. Undo a step.",
  hintUnproven: "No better way on was found in time, but there may be one.",
  hintLost: "The best result is out of reach from here.",
  won: "Perfect!",
  finished: "Finished",
  hintsUsed: "{hints} {hints:hint|hints} used.",
  tries: "{tries} {tries:try|tries}.",
  peeked: "Solution seen.",
  notSaved: "This attempt cannot be saved in this browser.",
  keysPlay: `Arrows, W A S D\tStep
Q E Z C\tStep diagonally
H J K L Y U B N, number pad\tStep in any direction
Shift+arrows\tLook around
Enter, Space\tEnter, or walk to the cursor's cell
Backspace, Shift+Backspace\tUndo, redo
Shift+H, F, R\tHint, finish, restart`,
};

export const say = speakerOf(english);

/** What the finished walk took. */
export function helpUsed(state: State): string {
  const { tries, hints = 0, revealed } = state.known.game?.walk.finish ?? {};
  return sentences(
    tries && say(state, "tries", { tries }),
    say(state, "hintsUsed", { hints }),
    revealed && say(state, "peeked"),
  );
}

export function standingOf(state: State, { won, proven, score, optimum }: FinishDetail): string {
  return say(state, !won ? "finished" : proven ? "won" : score === optimum ? "matched" : "beaten");
}
