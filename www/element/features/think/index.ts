// Watch it think: our search and those that a beginner would write, to step through on the board.

import { solverPart } from "../../../base/parts.ts";
import { finishTool } from "../../state/activity.ts";
import type { Feature } from "../../state/feature.ts";
import { beginLooking } from "../../state/looking.ts";
import { warn } from "../../state/message.ts";
import { replayAction } from "../../state/replay.ts";
import type { Draft, State } from "../../state/state.ts";
import { tracing } from "../../view/tracing.ts";
import { outcome } from "./commentary.ts";
import { own } from "./data.ts";
import { comparison } from "./methods.ts";
import { drawingOf, frameShapes } from "./shapes.ts";
import { begin, player, slowDown, turnSlides } from "./show.ts";
import { english, say } from "./strings.ts";
import styles from "./think.css?inline";

/** The largest dungeon. A larger record would take much memory, for marks too small to see. */
const MOST_CELLS = 256 * 256;

function open(state: Draft): void {
  const count = state.facts.rows * state.facts.cols;
  if (count > MOST_CELLS) warn(state, say(state, "thinkTooLarge", { limit: MOST_CELLS, count }));
  else beginLooking(state, "think");
}

function underlay(state: State) {
  const { slides, step, frame } = own(state);
  const slide = slides[step];
  const shapes = () => slide && drawingOf(slide, state.facts.cols).map(({ shape }) => shape);
  return tracing(state, "thoughts", frame ? frameShapes(frame) : shapes());
}

export default {
  english,
  styles,
  needs: solverPart,
  open,
  follow: turnSlides,
  activity: {
    enter: begin,
    exit: slowDown,
    player,
    key: (state, key) => (key.name === "escape" ? finishTool : replayAction(state, key)),
    hearsButtons: true,
  },
  view: { underlay, outcome, details: comparison },
} satisfies Feature;
