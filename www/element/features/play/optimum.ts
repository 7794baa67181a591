// What the best path is consulted for: par, hints, and judging a finish. None of it is shown.

import { cellAt } from "../../../api/path.ts";
import { solverPart } from "../../../base/parts.ts";
import { better, type Finish } from "../../../storage/attempt.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { boardOf, countsTurns } from "../../state/board.ts";
import { tell } from "../../state/message.ts";
import { searchOn } from "../../state/solving.ts";
import { type Draft, emit, type State, type World } from "../../state/state.ts";
import { ensure, isRunning, start } from "../../state/tasks.ts";
import { isOutOfReach, searchAfter } from "../../state/turning.ts";
import type { FinishDetail } from "../../types.ts";
import { cellName, sentences } from "../../words/say.ts";
import { amend, gameOf, hasMoved, placeOf, setGame, takesMoves } from "./game.ts";
import { absorb, countHint, save, storedNow } from "./keeping.ts";
import { say } from "./strings.ts";

/** Par for a larger puzzle waits to be asked for, and until it is, the search is short. */
const MOST_CELLS_UNASKED = 48 * 48;
const LONGEST_UNASKED_MS = 1000;

/** One search serves every hint and result, unless it was cut short. */
function findBest(world: World): Packed | Promise<Packed> {
  const { result } = world.state.known;
  return result?.isSettled ? result.best : searchOn(world);
}

/** Unless the host has asked for par, it costs no download that the player has not. */
export function isParFree({ config, facts }: State): boolean {
  const isAtHand = solverPart.isAtHand || config.par === "show";
  return isAtHand && facts.rows * facts.cols <= MOST_CELLS_UNASKED;
}

export function askForPar(state: Draft): void {
  start(state, { name: "par", owner: "activity", work: (it) => searchOn(it, { workers: 1 }) });
}

export function seekPar(state: Draft): void {
  const { config, screen, known } = state;
  if (config.par === "hide" || known.result || !screen.isVisible || !isParFree(state)) return;
  const timeLimitMs = Math.min(config.timeLimitMs, LONGEST_UNASKED_MS);
  const work = (world: World) => searchOn(world, { workers: 1, timeLimitMs });
  // A failure is reported if the player asks for a hint or finishes.
  ensure(state, { name: "par", owner: "activity", work, failed() {} });
}

function advise(state: Draft, [best, onward]: [Packed, Packed]): void {
  const { length } = gameOf(state).walk.path;
  const cell = cellAt(onward.path, length);
  const isLost = isOutOfReach(state, best, onward);
  const ending = onward.path.length < 2 * length ? "hintNoEnd" : "hintStop";
  const advice = cell
    ? say(state, "hintStep", { cell: cellName(state, cell) })
    : say(state, onward.optimal ? ending : "hintUnproven");
  tell(state, sentences(isLost && say(state, "hintLost"), advice), { isWarning: isLost });
  if (cell) boardOf(state).reveal(cell);
  countHint(state, placeOf(state), cell ?? null);
}

/** Shows one step of the best way on. */
export function hint(state: Draft): void {
  if (!takesMoves(state) || isRunning(state, "hint")) return;
  const prefix = hasMoved(state) && state.shown.route?.path;
  const work = async (world: World) => {
    const whole = findBest(world);
    const found = await Promise.all([whole, prefix ? searchAfter(world, prefix) : whole]);
    if (!world.signal.aborted) world.send(absorb, storedNow(world.state));
    return found;
  };
  amend(state, { doing: undefined });
  tell(state, say(state, "thinking"));
  start(state, { name: "hint", owner: "activity", work, done: advise });
}

/** The finished walk's standing against `best`. */
export function detailOf(state: State, best: Packed): FinishDetail {
  const { path, finish } = gameOf(state).walk;
  const { gold, hints, revealed } = finish as Finish;
  const score = countsTurns(state) ? path.length - 1 : gold;
  const won = gold >= best.gold && (!countsTurns(state) || score <= best.value);
  return { path, gold, score, optimum: best.value, proven: best.optimal, won, hints, revealed };
}

function judge(state: Draft, best: Packed): void {
  const { walk, attempt } = gameOf(state);
  const { pending, ...earned } = walk.finish as Finish;
  const detail = detailOf(state, best);
  const judged = { ...walk, finish: { ...earned, isPerfect: detail.won && best.optimal } };
  amend(state, { best, isCheered: !!pending && judged.finish.isPerfect });
  // First, so that this very walk, and not a copy of it from storage, is saved as the best.
  setGame(state, {
    walk: judged,
    attempt: { ...attempt, best: better(judged, attempt.best, countsTurns(state)) },
  });
  if (!pending) return;
  save(state);
  emit(state, "finish", structuredClone(detail));
}

export function judgeFinish(state: Draft): void {
  if (gameOf(state).walk.finish)
    ensure(state, { name: "judge", owner: "activity", work: findBest, done: judge });
}
