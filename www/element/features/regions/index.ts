// The region tool: select a rectangle, then move, copy, turn or fill it.

import { readerPart } from "../../../base/parts.ts";
import { enter } from "../../state/activity.ts";
import { type Feature, toolName } from "../../state/feature.ts";
import { type Draft, focus, patch } from "../../state/state.ts";
import { travel } from "./actions.ts";
import { tools } from "./bar.ts";
import { listenForPaste } from "./clipboard.ts";
import { cancel, drag, key, press, release } from "./input.ts";
import { overlay } from "./marquee.ts";
import styles from "./regions.css?inline";
import { outline, select } from "./selection.ts";
import { english, say } from "./strings.ts";

function open(state: Draft): void {
  // Any tool but Select leaves a brush in hand to fill with.
  if (state.pen.tool === "select") patch(state, "pen", { tool: "freehand" });
  enter(state, "regions");
  focus(state);
}

export default {
  english,
  styles,
  needs: readerPart,
  open,
  follow: listenForPaste,
  activity: {
    enter: (state) => select(state),
    exit: (state) => outline(state),
    rest: cancel,
    edits: true,
    travel,
    key,
    hearsButtons: true,
    draws: () => true,
    press,
    drag,
    release,
    cancel,
    ignoresHover: () => true,
  },
  view: {
    tools,
    overlay,
    controls: () => null,
    // A map that has lost its start says so instead.
    outcome: (state) =>
      state.facts.isDraft
        ? undefined
        : { headline: toolName(state, "regions"), lines: [say(state, "regionTip")] },
    keys: (state) => say(state, "keysRegions"),
  },
} satisfies Feature;
