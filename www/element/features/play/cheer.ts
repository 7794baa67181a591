// A shower of coins for a perfect finish, as it is earned. The style sheet moves them.

import { html } from "lit/html.js";
import type { State } from "../../state/state.ts";
import { sprite } from "../../view/sprite.ts";
import { own } from "./game.ts";

const COINS = 28;
/** Multiples of these scatter evenly, with no two alike. */
const STRIDES = { across: 0.618, height: 0.755, late: 0.57 };

export function cheer(state: State) {
  if (!own(state).isCheered || state.screen.isStill) return undefined;
  const coin = (_: unknown, index: number) => {
    const style = Object.entries(STRIDES).map(([name, by]) => `--_${name}:${(index * by) % 1}`);
    return html`<i .style=${style.join(";")}>${sprite("coin")}</i>`;
  };
  return html`<div class="cheer">${Array.from({ length: COINS }, coin)}</div>`;
}
