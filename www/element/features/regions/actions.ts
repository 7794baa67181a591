// What can be done to a selection. Each is one step of history, and says what it did.

import { readerPart } from "../../../base/parts.ts";
import { toGoldtrailError } from "../../../base/refusals.ts";
import type { Board, Brush } from "../../../wasm/board.js";
import type { Note, Region, Splice, Turn } from "../../../wasm/reader.js";
import { rest } from "../../state/activity.ts";
import { boardOf } from "../../state/board.ts";
import { edit, travelHistory } from "../../state/changes.ts";
import { tell, warn } from "../../state/message.ts";
import { brushOf, loadOf } from "../../state/pen.ts";
import type { Draft, State } from "../../state/state.ts";
import { cellName, reasonFor, sentences, trouble } from "../../words/say.ts";
import {
  amend,
  areaName,
  cornersOf,
  type Float,
  isWhole,
  outline,
  own,
  sameArea,
  selectionOf,
  targetArea,
} from "./selection.ts";
import { say } from "./strings.ts";

type Key = Parameters<typeof say>[1];

const START_NOTES = {
  "start-kept": "regionStartKept",
  "start-left-out": "regionStartLeftOut",
} as const;

/** The floats up to the board's own. They are void once anything else has changed it or the selection. */
function floatsOf(state: State): Float[] {
  const { list = [], at = 0, revision } = own(state).floats ?? {};
  const [area, float] = [targetArea(state), list[at]];
  const isCurrent = float && revision === boardOf(state).revision() && sameArea(float.landed, area);
  const lifted = { snapshot: state.known.snapshot, lifted: area, changes: [], landed: area };
  return isCurrent ? list.slice(0, at + 1) : [lifted];
}

/** Lends Rust's copy of a float. */
export function withRegion<Result>(state: State, use: (region: Region) => Result): Result {
  const { snapshot, lifted, changes } = floatsOf(state).at(-1) as Float;
  return readerPart.call(({ Region }) => {
    const region = new Region(snapshot, lifted.top, lifted.left, lifted.rows, lifted.cols);
    try {
      for (const change of changes) change(region);
      return use(region);
    } finally {
      region.free();
    }
  });
}

export function travel(state: Draft, back: boolean): void {
  rest(state);
  const [{ floats }, before] = [own(state), boardOf(state).revision()];
  travelHistory(state, back);
  const revision = boardOf(state).revision();
  if (floats?.revision === before && revision !== before)
    amend(state, { floats: { ...floats, at: floats.at + (back ? -1 : 1), revision } });
}

/** Makes a change, and tells of it and of any draft that it has left. */
function report(
  state: Draft,
  apply: (board: Board) => boolean,
  outcome?: Key,
  doubts: string[] = [],
) {
  const before = state.facts;
  edit(state, apply);
  const { rows, cols, isDraft, remark } = state.facts;
  const warnings =
    isDraft && !before.isDraft && remark ? [...doubts, reasonFor(state, remark)] : doubts;
  const text = sentences(
    outcome && say(state, outcome, { area: areaName(state) }),
    (rows !== before.rows || cols !== before.cols) && say(state, "regionResized", { rows, cols }),
    ...warnings,
  );
  tell(state, text, { isWarning: warnings.length > 0 });
}

/** With `settles`, the cells are put down, and the next change lifts them afresh. */
function change(
  state: Draft,
  apply: (region: Region) => unknown,
  outcome?: Key,
  settles?: boolean,
) {
  rest(state);
  const [floats, before] = [floatsOf(state), boardOf(state).revision()];
  try {
    const [guesses, { snapshot, area, starts }] = withRegion(
      state,
      (it) => [apply(it), it.outcome()] as const,
    );
    const doubts = [
      ...starts.map(({ code, cell }) =>
        say(state, START_NOTES[code], { cell: cellName(state, cell) }),
      ),
      ...((guesses ?? []) as Note[]).map(({ cell, reason, ...note }) =>
        trouble(state, { ...note, values: { ...reason } }),
      ),
    ];
    const land = (board: Board) => {
      if (selectionOf(state)) outline(state, cornersOf(area));
      return board.replace(snapshot);
    };
    report(state, land, outcome, doubts);
    const [last, revision] = [floats.at(-1) as Float, boardOf(state).revision()];
    const earlier = revision === before ? floats.slice(0, -1) : floats;
    const list = [...earlier, { ...last, changes: [...last.changes, apply], landed: area }];
    amend(state, { floats: settles ? undefined : { list, at: earlier.length, revision } });
  } catch (error) {
    warn(state, say(state, "regionRefused", { message: trouble(state, toGoldtrailError(error)) }));
  }
}

export function hasCells(state: Draft): boolean {
  if (!selectionOf(state)) warn(state, say(state, "regionNone"));
  return !!selectionOf(state);
}

export function move(state: Draft, down: number, right: number): void {
  const [before, shifts] = [targetArea(state), isWhole(state)];
  change(state, (it) => it.shift(down, right), shifts ? "regionShifted" : "regionMoved", shifts);
  if (!shifts && sameArea(before, targetArea(state))) tell(state, say(state, "regionAtEdge"));
}

export function turn(state: Draft, turn: Turn): void {
  const outcome = turn.startsWith("flip") ? "regionFlipped" : "regionRotated";
  change(state, (it) => it.turn(turn), outcome, isWhole(state));
}

export function splice(state: Draft, splice: Splice): void {
  if (hasCells(state)) change(state, (it) => it.splice(splice), undefined, true);
}

export function pasteCells(state: Draft, text: string): void {
  change(state, (it) => it.paste(text), "regionPasted");
}

export function paint(state: Draft, brush: Brush, outcome: Key): void {
  if (!hasCells(state)) return;
  const [first, last] = cornersOf(targetArea(state));
  const apply = (board: Board) => {
    board.begin("rectangle", brush, loadOf(state, brush), first);
    board.extend(last);
    return board.commit();
  };
  report(state, apply, outcome);
}

export function erase(state: Draft): void {
  paint(state, "erase", "regionDeleted");
}

export function fill(state: Draft): void {
  if (brushOf(state) === "start") warn(state, say(state, "regionNoFill"));
  else paint(state, brushOf(state), "regionFilled");
}
