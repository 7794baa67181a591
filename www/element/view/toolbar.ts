// The author's controls: brushes and tools above the board, and the puzzle's settings beside it.

import { html, nothing } from "lit/html.js";
import { MAX_SIDE } from "../../base/limits.ts";
import { type Amount, BRUSHES, type Brush, MAX_AMOUNT, TOOLS } from "../editing.ts";
import type { Widget } from "../widget.ts";
import { button, numberField, type Picture, picture } from "./parts.ts";

const SIDES = ["top", "bottom", "left", "right"] as const;

function maxSide(isDungeon: boolean): number {
  return isDungeon ? MAX_SIDE.dungeon : MAX_SIDE.rogue;
}

function brushButton({ core, editing }: Widget, brush: Brush) {
  const { isDungeon, say } = core;
  if (brush === "start" && isDungeon) return nothing;
  const monster = isDungeon ? "brute" : "sleeper";
  const icon = { wall: "bricks", gold: "coin", monster, start: "rogue", erase: "erase" }[
    brush
  ] as Picture;
  const label = say(brush === "gold" && !isDungeon ? "coin" : brush);
  const isPressed = editing.brush === brush && editing.tool !== "select";
  return button(label, () => editing.pickBrush(brush), { icon, look: "brush", isPressed });
}

/** What the brush puts down, or what the selected room holds. */
function amounts({ core, editing }: Widget) {
  const { say } = core;
  if (!core.isDungeon) {
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const letter = input.value.replace(editing.letter, "") || editing.letter;
      if (/^[a-z*&]$/i.test(letter)) editing.letter = letter;
      else core.tell(say("badLetter"), true);
      input.value = editing.letter;
      editing.pickBrush("monster");
    };
    return html`<label class="field">${say("letter")}<input type="text" autocapitalize="off" autocomplete="off" .value=${editing.letter} @input=${change}></label>`;
  }
  const room = editing.selectedRoom;
  const field = (name: Amount, label: string, icon: Picture, value = editing.amounts[name]) =>
    numberField(core, {
      label,
      icon,
      value,
      min: 0,
      max: MAX_AMOUNT,
      set: (to) => editing.setAmount(name, to),
    });
  return html`<span class="owner">${room ? core.words.note(room, "roomHolds") : say("brushHolds")}</span>${field("gold", say("goldAmount"), "coin", room?.gold)}${field("monster", say("damageAmount"), "brute", room?.damage)}`;
}

function menu({ core, editing }: Widget) {
  const { say, facts, isDungeon } = core;
  const sides = SIDES.map((side, index) => {
    const length = (index < 2 ? facts?.rows : facts?.cols) ?? 0;
    const name = { side: say(side) };
    const trim = button(say("trim", name), () => editing.moveSide(side, -1), {
      icon: "minus",
      isDisabled: length < 2,
    });
    const isDisabled = length >= maxSide(isDungeon);
    const grow = button(say("grow", name), () => editing.moveSide(side, 1), {
      icon: "plus",
      isDisabled,
    });
    return html`<div class="row"><span class="stretch">${name.side}</span>${trim}${grow}</div>`;
  });
  const leave = (event: FocusEvent & KeyboardEvent) => {
    const details = event.currentTarget as HTMLDetailsElement;
    if (event.key === "Escape") details.querySelector("summary")?.focus();
    else if (!event.relatedTarget || details.contains(event.relatedTarget as Node)) return;
    details.open = false;
  };
  const clear = button(say("clear"), () => editing.attempt((board) => board.clear()), {
    icon: "erase",
    look: "plain",
  });
  return html`<details class="menu" @focusout=${leave} @keydown=${leave}><summary class="tool" aria-label=${say("more")} title=${say("more")}>${picture("more")}</summary><div><span class="owner stretch">${say("resize")}</span>${sides}${clear}</div></details>`;
}

export function toolbar(widget: Widget) {
  const { core, editing } = widget;
  const { say, facts } = core;
  const brushes = BRUSHES.map((brush) => brushButton(widget, brush));
  const tools = TOOLS.map((tool) =>
    button(say(tool), () => editing.pickTool(tool), {
      icon: tool,
      isPressed: editing.tool === tool,
    }),
  );
  const undo = button(say("undo"), () => editing.travel(true), {
    icon: "undo",
    isDisabled: !facts?.canUndo,
  });
  const redo = button(say("redo"), () => editing.travel(false), {
    icon: "redo",
    isDisabled: !facts?.canRedo,
  });
  return html`<div class="toolbar" part="toolbar"><div class="group brushes" role="group" aria-label=${say("brushes")}>${brushes}</div><div class="group" role="group" aria-label=${say("tools")}>${tools}</div><div class="row amounts">${amounts(widget)}</div><div class="row history">${undo}${redo}${menu(widget)}</div></div>`;
}

export function settings(widget: Widget) {
  const { core, editing } = widget;
  const { say, facts } = core;
  if (!facts) return nothing;
  const { rows, cols, hp, deadEnd } = facts;
  const side = (label: string, value: number, size: (to: number) => [number, number]) => {
    const set = (to: number) => editing.attempt((board) => board.reframe(...size(to), 0, 0));
    return numberField(core, { label, value, min: 1, max: maxSide(core.isDungeon), set });
  };
  const setRules = (health: number | null, isDeadEnd: boolean) =>
    editing.attempt((board) => board.setRules(health, isDeadEnd));
  const pickStop = ({ target }: Event) =>
    setRules(hp, (target as HTMLSelectElement).value === "dead-end");
  const rules =
    hp !== null &&
    html`${numberField(core, { label: say("health"), value: hp, min: 0, max: Number.MAX_SAFE_INTEGER, set: (to) => setRules(to, deadEnd) })}<label class="field stop">${say("stopRule")}<select @change=${pickStop}><option value="anywhere" .selected=${!deadEnd}>${say("anywhere")}</option><option value="dead-end" .selected=${deadEnd}>${say("deadEnd")}</option></select></label>`;
  const toggleLive = () => {
    editing.isLive = !editing.isLive;
    widget.solveIfLive();
    core.update();
  };
  return html`<div class="settings" part="settings">${side(say("rows"), rows, (to) => [to, cols])}${side(say("columns"), cols, (to) => [rows, to])}${rules || nothing}<label class="check"><input type="checkbox" .checked=${editing.isLive} @change=${toggleLive}>${say("live")}</label></div>`;
}
