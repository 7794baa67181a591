// Watching: the Solve button, the replay, the result, and why the answer is what it is.

import type { Feature } from "../../state/feature.ts";
import { replayAction } from "../../state/replay.ts";
import { controls } from "./controls.ts";
import { aside, details, explainMissed } from "./explanation.ts";
import { outcome } from "./outcome.ts";
import { questions } from "./questions.ts";
import styles from "./solve.css?inline";
import { english } from "./strings.ts";

export default {
  english,
  styles,
  follow: explainMissed,
  activity: { key: replayAction },
  view: { controls, outcome, questions, details, aside },
} satisfies Feature;
