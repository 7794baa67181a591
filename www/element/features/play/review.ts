// After a miss: the step that lost the optimum, the best way on from before it, and another try.

import { unpackPath } from "../../../api/path.ts";
import type { Outcome } from "../../state/feature.ts";
import { warn } from "../../state/message.ts";
import { seek } from "../../state/shown.ts";
import { type Draft, focus, patch, type World } from "../../state/state.ts";
import { findTurning, rivalOf } from "../../state/turning.ts";
import type { Turning } from "../../state/values.ts";
import { cellName, cellNames, speakerOf } from "../../words/say.ts";
import { amend, gameOf, own, placeOf } from "./game.ts";
import { absorb, countHint, countReveal, storedNow } from "./keeping.ts";
import { restart } from "./moves.ts";

export const english = {
  reviewLost: "The best was lost on step {step}, to {cell}",
  reviewLostAtEntry: "The best was lost on entering at {cell}",
  reviewStopped: "You finished too soon",
  reviewUntil: "Until then, it could still be had.",
  reviewUnproven: "There was not time to prove where the best was lost.",
  reviewWayOn: "The best way on: {cells}.",
  reviewShow: "Show the best way on",
  reviewRetry: "Try again from here",
};

const say = speakerOf(english);

const MOST_NAMED = 12;

function show(state: Draft, turning: Turning): void {
  const { kept, onward } = turning;
  const { path } = gameOf(state).walk;
  const fault = path[kept];
  const key = !fault ? "reviewStopped" : kept === 0 ? "reviewLostAtEntry" : "reviewLost";
  const headline = say(state, key, { step: kept, cell: fault ? cellName(state, fault) : "" });
  const present = (next: Draft, outcome: Partial<Outcome>) =>
    amend(next, {
      doing: { kind: "reviewing", outcome: { headline, className: "review", ...outcome } },
    });
  const retry = {
    label: say(state, "reviewRetry"),
    action(next: Draft) {
      restart(next, { path: path.slice(0, kept) });
      focus(next);
    },
  };
  const reveal = {
    label: say(state, "reviewShow"),
    action(next: Draft) {
      const cells = cellNames(next, unpackPath(onward.path.subarray(2 * kept)), MOST_NAMED);
      const wayOn = say(next, "reviewWayOn", { cells });
      patch(next, "shown", { rival: rivalOf(turning) });
      present(next, { lines: [wayOn], leads: [retry], spoken: wayOn });
      countReveal(next);
    },
  };
  const lines = [kept > 0 ? say(state, "reviewUntil") : ""];
  present(state, { lines, leads: [retry, state.config.mayReveal && reveal], spoken: headline });
  seek(state, kept - 1);
  state.message = { text: "", fault };
  countHint(state, placeOf(state), null);
  focus(state, ".leads button");
}

export async function review(world: World): Promise<void> {
  const [{ best }, { route }] = [own(world.state), world.state.shown];
  const turning = best && route && (await findTurning(world, best, route.path));
  if (!turning) return world.send(warn, say(world.state, "reviewUnproven"));
  if (!world.signal.aborted) world.send(absorb, storedNow(world.state));
  world.send(show, turning);
}
