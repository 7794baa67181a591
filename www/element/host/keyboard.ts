// Keys pressed inside the element. One that it uses goes no further, to the host page.

import { isCommand, isTextField, keyOf, travelsBack } from "../../ui/keys.ts";
import type { Store } from "../effects/store.ts";
import { activityOf } from "../state/activity.ts";
import { hasBoard } from "../state/board.ts";
import { act, type Key } from "../state/feature.ts";
import { travel } from "../state/hosting.ts";
import { actionFor, pressKey } from "../state/input.ts";
import type { Action, State } from "../state/state.ts";
import type { SpaceBar } from "./space-bar.ts";

/** Whether the control that has the focus does something with this key itself. */
function isUsedBy(target: Element, { name, isCommand }: Key): boolean {
  if (isCommand || name === "tab" || /^f\d/.test(name)) return false;
  if (target.closest("input, select, [role=listbox]")) return true;
  return target.matches("button") && (name === "enter" || name === " ");
}

function actionOf(state: State, event: KeyboardEvent, key: Key): Action | undefined {
  const target = event.target as Element;
  const activity = activityOf(state);
  const back = travelsBack(event);
  if (back !== undefined) return activity.travel && act(travel, back);
  // AltGr reads as Ctrl and Alt together.
  if (isUsedBy(target, key) || (event.altKey && !event.ctrlKey)) return undefined;
  const isHeard = key.isCommand
    ? key.name === "enter" || !isTextField(target)
    : target.closest(".viewport") || activity.hearsButtons;
  return isHeard ? actionFor(state, key) && act(pressKey, key) : undefined;
}

export function listenToKeys(root: ShadowRoot, store: Store, spaceBar: SpaceBar): void {
  root.addEventListener("keydown", (pressed) => {
    const event = pressed as KeyboardEvent;
    const target = event.target as Element;
    const { code, shiftKey: isShifted } = event;
    const key = { name: keyOf(event), code, isShifted, isCommand: isCommand(event) };
    // Undo, solve and the like are not meant for the board behind a dialog.
    if (target.closest("dialog")) return event.stopPropagation();
    if (!hasBoard(store.state) || !key.name) return;
    const isPan = key.name === " " && target.matches(".viewport");
    if (!isPan && !event.repeat) spaceBar.tapNow();
    const action = actionOf(store.state, event, key);
    if (action || isPan || isUsedBy(target, key)) event.stopPropagation();
    if (action || isPan) event.preventDefault();
    // What has been typed counts, as it would after Enter. So Undo takes it back.
    if (action && isTextField(target)) target.dispatchEvent(new Event("change"));
    if (isPan) spaceBar.press(() => action && store.send(action));
    else if (action) store.send(action);
  });
  root.addEventListener("keyup", (event) => {
    if ((event as KeyboardEvent).key === "Shift") store.send(pressKey, { name: "unshift" });
  });
}
