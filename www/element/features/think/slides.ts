// Turns the record of a search into slides: a sentence, and what to mark on the board.

import type { Flood, Milestone, Progress } from "../../../wasm/solver.js";
import { countsTurns } from "../../state/board.ts";
import type { State } from "../../state/state.ts";
import type { english } from "./strings.ts";

/** A longer flood is shown several turns at a time. */
const MOST_FLOOD_SLIDES = 40;
const UNREACHED = 2 ** 32 - 1;

/** Each but `barred` has a value for every cell, row by row, or is empty. */
export interface Layers {
  unwanted?: Uint8Array;
  useless?: Uint8Array;
  needed?: Uint8Array;
  reached?: Uint32Array;
  front?: Uint32Array;
  cutOff?: Uint8Array;
  /** The row and column of both ends of each step. */
  barred?: Uint32Array;
}

/** Words are made when it is shown, so that they follow a change of language. */
export interface Slide {
  key: keyof typeof english;
  values: Record<string, number>;
  /** Why that is so, or what it is good for. */
  reason?: keyof typeof english;
  layers(): Layers;
  stage?: Milestone;
  /** A turn of the flood, which differs from the last only in its numbers. */
  isQuick?: boolean;
}

export function countOf(values: ArrayLike<number>, test: (value: number) => unknown = Boolean) {
  return Array.from(values).filter(test).length;
}

export function floodSlides({ turns, coins, cutOff, barred }: Flood): Slide[] {
  const between = (after: number, until: number) => turns.map((it) => +(it > after && it <= until));
  const last = turns.reduce((most, it) => (it === UNREACHED ? most : Math.max(most, it)), 0);
  const stride = Math.ceil(last / MOST_FLOOD_SLIDES);
  const slides = Array.from({ length: Math.ceil(last / stride) || 0 }, (_, index): Slide => {
    const [before, turn] = [index * stride, Math.min((index + 1) * stride, last)];
    const count = (values: Uint32Array) => countOf(values, (it) => it <= turn);
    const values = { turns: turn, cells: count(turns), coins: count(coins) };
    return {
      key: "thinkFlood",
      values,
      layers: () => ({ reached: between(-1, before), front: between(before, turn) }),
      isQuick: true,
    };
  });
  const reached = between(-1, last);
  if (barred.length > 0) {
    const values = { count: barred.length / 4 };
    slides.push({ key: "thinkBarred", values, layers: () => ({ reached, barred }) });
  }
  const lost = { count: countOf(cutOff), coins: countOf(coins, (it) => it === UNREACHED) };
  if (lost.count > 0) {
    slides.push({ key: "thinkCutOff", values: lost, layers: () => ({ cutOff, barred }) });
  }
  return slides;
}

function whatIsNew({ value, bound, optimal }: Progress, before?: Progress) {
  if (optimal) return "Proven";
  if (!before) return "First";
  return value === before.value ? "Bound" : bound === before.bound ? "Better" : "Both";
}

export function stageSlide(state: State, stage: Milestone, before?: Milestone): Slide {
  const { value, bound, optimal } = stage.progress;
  const { useless, needed } = stage;
  const measure = countsTurns(state) ? "Turns" : "Gold";
  const news = whatIsNew(stage.progress, before?.progress);
  // While one method hands over to the next there are no values, so the last ones stand.
  const wanted =
    stage.wanted.length > 0 || optimal ? stage.wanted : (before?.wanted ?? stage.wanted);
  return {
    key: `think${news}${measure}`,
    values: { value, bound },
    reason: `thinkWhy${news === "Both" ? "Bound" : news}`,
    layers: () => ({ unwanted: wanted.map((share) => 255 - share), useless, needed }),
    stage: { ...stage, wanted },
  };
}
