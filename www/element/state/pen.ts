// The brush and the drawing tool, for the activities that edit.

import type { Brush } from "../../wasm/board.js";
import { activityOf, closeMenu, enter, rest } from "./activity.ts";
import { kindIn } from "./board.ts";
import { act, type Key } from "./feature.ts";
import { dropWarning } from "./message.ts";
import { type Action, type Draft, patch, type State } from "./state.ts";
import type { Pen } from "./values.ts";

const TOOLS: Record<string, Pen["tool"]> = {
  b: "freehand",
  l: "line",
  r: "rectangle",
  f: "fill",
  v: "select",
};
const KEYS: Record<string, Brush> = { w: "wall", g: "gold", m: "monster", s: "start", e: "erase" };

function entryOf(state: State, brush: Brush) {
  return kindIn(state).brushes.find((entry) => entry.brush === brush);
}

export function brushOf(state: State): Brush {
  return state.pen.brushes[state.facts.rules.kind] ?? kindIn(state).firstBrush;
}

/** What a brush puts down: an amount, or a letter's character code. */
export function loadOf(state: State, brush: Brush): number {
  const { amount, letter } = entryOf(state, brush) ?? {};
  const chosen = state.pen.values[`${state.facts.rules.kind} ${brush}`];
  return chosen ?? amount?.initial ?? letter?.initial.charCodeAt(0) ?? 0;
}

/** Whoever takes up a brush has done with looking. */
export function pickBrush(state: Draft, brush: Brush, value = loadOf(state, brush)): void {
  if (brush !== "erase" && !entryOf(state, brush)) return;
  const { tool, brushes, values } = state.pen;
  const { kind } = state.facts.rules;
  if (activityOf(state).edits) rest(state);
  else enter(state);
  patch(state, "pen", {
    tool: tool === "select" ? "freehand" : tool,
    brushes: { ...brushes, [kind]: brush },
    values: { ...values, [`${kind} ${brush}`]: value },
  });
  dropWarning(state);
}

export function brushAction({ name, isCommand }: Key): Action | undefined {
  const brush = KEYS[name];
  return brush && !isCommand ? act(pickBrush, brush) : undefined;
}

export function pickTool(state: Draft, tool: Pen["tool"]): void {
  if (state.activity.name === "edit") rest(state);
  else enter(state);
  closeMenu(state);
  patch(state, "pen", { tool });
}

export function toolAction({ name, isCommand }: Key): Action | undefined {
  const tool = TOOLS[name];
  return tool && !isCommand ? act(pickTool, tool) : undefined;
}
