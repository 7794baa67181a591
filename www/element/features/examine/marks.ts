// What the author asks of the path. Marks are no part of the puzzle, and have their own history.

import { packPath } from "../../../api/path.ts";
import { type Cell, sameCell } from "../../../base/cell.ts";
import { solverPart } from "../../../base/parts.ts";
import type { Place } from "../../state/feature.ts";
import { refuse, tell } from "../../state/message.ts";
import { type Draft, patch, type State } from "../../state/state.ts";
import { cellNames } from "../../words/say.ts";
import { amend, type Condition, isEmpty, type Marks, NO_MARKS, own } from "./data.ts";
import { askWhatIf } from "./inquiry.ts";
import { say } from "./strings.ts";

export const MOST_NAMED = 5;

export const LABELS = {
  through: "examineThrough",
  avoid: "examineAvoid",
  prefix: "examinePrefix",
} as const;

export function describeMarks(state: State): string {
  const { marks } = own(state);
  const part = (key: `examine${"Beginning" | "Via" | "Avoiding"}`, cells: Cell[]) =>
    cells.length > 0 ? [say(state, key, { cells: cellNames(state, cells, MOST_NAMED) })] : [];
  const parts = [
    ...part("examineBeginning", marks.prefix),
    ...part("examineVia", marks.through),
    ...part("examineAvoiding", marks.avoid),
  ];
  return say(state, isEmpty(marks) ? "examineNoMarks" : "examineMarks", {
    marks: parts.join("; "),
  });
}

export function pick(state: Draft, condition: Condition): void {
  commit(state);
  amend(state, { condition });
  tell(state, say(state, `${LABELS[condition]}How`));
}

function settle(state: Draft, marks: Marks, past: Marks[], future: Marks[] = []): void {
  amend(state, { marks, past, future });
  tell(state, describeMarks(state));
  askWhatIf(state);
}

export function clear(state: Draft): void {
  commit(state);
  const { marks, past } = own(state);
  if (!isEmpty(marks)) settle(state, NO_MARKS, [...past, marks]);
}

export function travel(state: Draft, back: boolean): void {
  commit(state);
  const { marks, past, future } = own(state);
  const other = (back ? past : future).at(-1);
  if (other && back) settle(state, other, past.slice(0, -1), [...future, marks]);
  else if (other) settle(state, other, [...past, marks], future.slice(0, -1));
}

/** The first steps with `cell` added, if that is legal, or taken back. The start alone is no condition. */
function stepped(state: Draft, cell: Cell, removes: boolean): Cell[] {
  const [{ prefix }, { start }] = [own(state).marks, state.facts];
  if (removes && !sameCell(cell, prefix.at(-1))) return prefix;
  if (removes) return start && prefix.length === 2 ? [] : prefix.slice(0, -1);
  if (prefix.length === 0 && sameCell(cell, start)) return prefix;
  const longer = [...(prefix.length === 0 && start ? [start] : prefix), cell];
  const { fault } = solverPart.call((it) =>
    it.check(state.known.snapshot, packPath(longer, "prefix")),
  );
  // A beginning need not end where a path may.
  if (!fault || fault.reason.code === "not-a-dead-end") return longer;
  refuse(state, fault.reason);
  return prefix;
}

function mark(state: Draft, cell: Cell, removes: boolean): void {
  const { marks, condition } = own(state);
  patch(state, "cursor", { cell, isHidden: false });
  if (condition === "prefix") {
    const prefix = stepped(state, cell, removes);
    if (prefix !== marks.prefix) amend(state, { marks: { ...marks, prefix } });
    return;
  }
  const list = (name: Condition) => [
    ...marks[name].filter((it) => !sameCell(it, cell)),
    ...(name === condition && !removes ? [cell] : []),
  ];
  amend(state, { marks: { ...marks, through: list("through"), avoid: list("avoid") } });
}

/** A stroke that begins on a mark takes marks away. */
export function press(state: Draft, cell: Cell): void {
  commit(state);
  const { marks, condition } = own(state);
  const removable = condition === "prefix" ? marks.prefix.slice(-1) : marks[condition];
  const removes = removable.some((it) => sameCell(it, cell));
  amend(state, { stroke: { before: marks, at: cell, removes } });
  mark(state, cell, removes);
}

export function drag(state: Draft, trail: Place[]): void {
  for (const { cell, isOnBoard } of trail) {
    const { stroke } = own(state);
    if (!stroke || !isOnBoard || sameCell(cell, stroke.at)) continue;
    amend(state, { stroke: { ...stroke, at: cell } });
    mark(state, cell, stroke.removes);
  }
}

export function commit(state: Draft): void {
  const { stroke, marks, past } = own(state);
  amend(state, { stroke: undefined });
  if (stroke && stroke.before !== marks) settle(state, marks, [...past, stroke.before]);
}

export function abort(state: Draft): void {
  const { stroke, marks } = own(state);
  amend(state, { marks: stroke?.before ?? marks, stroke: undefined });
}
