// A player's standing against the optimum: in a result, and in a hint.

import type { Cell } from "../../api/types.ts";
import type { Finish, Help } from "../../storage/attempt.ts";
import type { Packed } from "../../worker/pool.ts";
import type { Core } from "../core.ts";
import type { FinishDetail } from "../types.ts";

export type Scoring = Pick<Core["kind"], "objective">;

export interface Outcome {
  detail: FinishDetail;
  /** The optimum that it was judged against. */
  best: Packed;
}

export function judge({ kind }: Core, path: Cell[], finish: Finish, best: Packed): Outcome {
  const { gold, hints, revealed } = finish;
  const score = kind.objective === "turns" ? path.length - 1 : gold;
  const won = gold >= best.gold && (kind.objective === "gold" || score <= best.value);
  const standing = { optimum: best.value, proven: best.optimal, won, hints, revealed };
  return { detail: { path: structuredClone(path), gold, score, ...standing }, best };
}

export function helpUsed({ say }: Core, { hints, revealed }: Help): string {
  return say("hintsUsed", { hints }) + (revealed ? ` ${say("peeked")}` : "");
}

export function standingOf({ say }: Core, { won, proven, score, optimum }: FinishDetail): string {
  if (!won) return say("finished");
  return say(proven ? "won" : score === optimum ? "matched" : "beaten");
}

/** The player's score, a verdict, and how it compares. */
export function summary(core: Core, { detail, best }: Outcome): [string, string, string] {
  const { say, kind } = core;
  const optimum = say(kind.says.score, { gold: best.gold, turns: best.value });
  const versus = say(detail.proven ? "versus" : "versusUnproven", { best: optimum });
  return [
    say(kind.says.score, { gold: detail.gold, turns: detail.score }),
    standingOf(core, detail),
    `${versus} ${helpUsed(core, detail)}`,
  ];
}

/** Only a proven bound may say that the optimum is lost. */
export function isOutOfReach({ objective }: Scoring, best: Packed, { bound }: Packed): boolean {
  return objective === "gold" ? bound < best.value : bound > best.value;
}

/** What the best way on from a path of `length` cells says to do, and the cell that it names. */
export function advise(core: Core, length: number, best: Packed, onward: Packed): Cell | null {
  const { say, phrases, status } = core;
  const { path, optimal } = onward;
  const [row, col] = path.subarray(2 * length);
  const cell: Cell | null = col === undefined ? null : [row as number, col];
  const isLost = isOutOfReach(core.kind, best, onward);
  const ending = path.length < 2 * length ? "hintNoEnd" : "hintStop";
  const key = cell ? "hintStep" : optimal ? ending : "hintUnproven";
  const advice = say(key, { cell: cell ? phrases.cell(cell) : "" });
  status.tell(isLost ? `${say("hintLost")} ${advice}` : advice, { isWarning: isLost });
  return cell;
}

export function hasShareSheet(): boolean {
  return !!navigator.share && matchMedia("(pointer: coarse)").matches;
}
