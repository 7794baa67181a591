// The Examine tool: is the puzzle a good one, and what if the path had to go elsewhere?

import { html } from "lit/html.js";
import { unpack } from "../../../api/snapshot.ts";
import { solverPart } from "../../../base/parts.ts";
import { button, iconButton } from "../../../ui/button.ts";
import { erase } from "../../../ui/icons.ts";
import { finishTool } from "../../state/activity.ts";
import { kindIn } from "../../state/board.ts";
import { cursorOf } from "../../state/cursor.ts";
import { act, type Feature, type Key, toolName } from "../../state/feature.ts";
import { beginLooking } from "../../state/looking.ts";
import { replayAction } from "../../state/replay.ts";
import type { Action, Draft, State } from "../../state/state.ts";
import { on } from "../../view/send.ts";
import { amend, type Condition, isEmpty, NO_MARKS, own } from "./data.ts";
import styles from "./examine.css?inline";
import { outcome } from "./findings.ts";
import { askReview, flip } from "./inquiry.ts";
import { abort, clear, commit, drag, LABELS, pick, press, travel } from "./marks.ts";
import { overlay, sign } from "./signs.ts";
import { english, say } from "./strings.ts";

function enter(state: Draft): void {
  amend(state, { marks: NO_MARKS, past: [], future: [], timeLimitMs: state.config.timeLimitMs });
  amend(state, { hasMonsters: kindIn(state).hasMonsters?.(unpack(state.known.snapshot)) });
  askReview(state);
  pick(state, "through");
}

function markCursor(state: Draft): void {
  press(state, cursorOf(state));
  commit(state);
}

function key(state: State, key: Key): Action | undefined {
  const actions: Record<string, Action> = {
    enter: markCursor,
    " ": markCursor,
    v: act(pick, "through"),
    a: act(pick, "avoid"),
    b: act(pick, "prefix"),
    delete: clear,
    backspace: clear,
    n: act(flip, key.isShifted ? -1 : 1),
    escape: finishTool,
  };
  return key.isCommand ? undefined : (actions[key.name] ?? replayAction(state, key));
}

function toolbar(state: State) {
  const { condition, marks } = own(state);
  const choice = (name: Condition) =>
    button(say(state, LABELS[name]), on(pick, name), {
      icon: sign(name),
      look: "quiet",
      isPressed: name === condition,
    });
  return html`<div class="examine" role="group" aria-label=${toolName(state, "examine")}>
    <div class="group">${(Object.keys(LABELS) as Condition[]).map(choice)}</div>
    ${iconButton(erase, say(state, "examineClear"), on(clear), { isDisabled: isEmpty(marks) })}
    ${button(say(state, "examineDone"), on(finishTool), { look: "primary" })}
  </div>`;
}

export default {
  english,
  styles,
  needs: solverPart,
  open: act(beginLooking, "examine"),
  activity: {
    enter,
    rest: commit,
    travel,
    key,
    hearsButtons: true,
    draws: () => true,
    press,
    drag,
    release: commit,
    cancel: abort,
    ignoresHover: () => true,
  },
  view: { toolbar, overlay, outcome, keys: (state) => say(state, "keysExamine") },
} satisfies Feature;
