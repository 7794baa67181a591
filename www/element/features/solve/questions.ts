// What a result leads on to: why, the tools that take it further, and the host's own actions.

import { html, nothing } from "lit/html.js";
import { button } from "../../../ui/button.ts";
import { icon } from "../../../ui/icons.ts";
import { openFeature } from "../../state/activity.ts";
import { entries, toolName } from "../../state/feature.ts";
import { lengthOf } from "../../state/shown.ts";
import type { State } from "../../state/state.ts";
import { on } from "../../view/send.ts";
import { isSolved, seeWhy } from "./explanation.ts";
import { say } from "./strings.ts";

const WHY = icon("M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.1");

export function questions(state: State) {
  const { shown, config, screen, isDetailed, activity } = state;
  if (activity.name !== "edit" && activity.name !== "solve") return undefined;
  const folds = { isExpanded: screen.isWide ? undefined : !!isDetailed };
  const tools = Object.entries(entries).map(([name, { tool }]) =>
    tool?.follows?.includes(config.mode)
      ? button(toolName(state, name), on(openFeature, name), { icon: tool.icon })
      : nothing,
  );
  const hasSteps = shown.kind === "given" && lengthOf(state) > 0 && !screen.isWide;
  return html`
    ${isSolved(state) ? [button(say(state, "why"), on(seeWhy), { icon: WHY, ...folds }), tools] : nothing}
    ${hasSteps ? button(say(state, "details"), on(seeWhy), folds) : nothing}
    <slot name="actions"></slot>`;
}
