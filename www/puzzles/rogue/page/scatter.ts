// Populates a bare rogue map, such as one from another game, with coins and monsters.

import { html } from "lit/html.js";
import { type RoguePuzzle, rogueGold } from "../../../api/index.ts";
import { isDraft, pack, unpack } from "../../../api/snapshot.ts";
import { solverPart } from "../../../base/parts.ts";
import { whenLoaded } from "../../../page/loading.ts";
import { openDialog } from "../../../page/ui/dialog.ts";
import { toast } from "../../../page/ui/notices.ts";
import type { Workspace } from "../../../page/workspace.ts";
import { submitted } from "../../../ui/button.ts";

const GLYPHS = { floor: /[. ]/g, coins: /\$/g, monsters: /[a-z*&]/gi };

function count({ map }: RoguePuzzle, what: keyof typeof GLYPHS): number {
  return map.reduce((sum, row) => sum + (row.match(GLYPHS[what])?.length ?? 0), 0);
}

export function open(workspace: Workspace, puzzle: RoguePuzzle): void {
  const floor = count(puzzle, "floor");
  const suggested = Math.min(50, Math.ceil(floor / 25));
  let problem = "";

  function scatter(coins: number, monsters: number): void {
    const [snapshot, seed] = [pack(puzzle), Math.random() * 2 ** 32];
    const made = solverPart.call((solver) => solver.scatter(snapshot, coins, monsters, seed));
    const scattered = unpack(made) as RoguePuzzle;
    const added = (what: "coins" | "monsters") => count(scattered, what) - count(puzzle, what);
    if (added("coins") < coins) problem = `The start can reach only ${added("coins")} free cells.`;
    else if (added("monsters") < monsters)
      problem = `Only ${added("monsters")} cells are left for monsters.`;
    else {
      workspace.change(scattered);
      dialog.close();
      const before = isDraft(puzzle) ? 0 : rogueGold(puzzle.map);
      if (!isDraft(scattered) && rogueGold(scattered.map) < before + coins) {
        toast("So many monsters put some coins out of reach");
      }
    }
    dialog.update();
  }

  const submit = submitted((fields) =>
    whenLoaded(solverPart, () =>
      scatter(Number(fields.get("Coins")), Number(fields.get("Monsters"))),
    ),
  );
  const field = (name: string, value: number) => html`
    <label class="field">
      ${name} <input type="number" name=${name} min="0" max=${floor} value=${value} required />
    </label>`;
  const view = () => html`
    <form class="stack" @submit=${submit}>
      <p>Coins go where the start can reach them, and a map with no start gets one. Undo takes them all away.</p>
      <div class="row">${field("Coins", suggested)} ${field("Monsters", suggested >> 1)}</div>
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <div class="row end"><button class="primary">Scatter</button></div>
    </form>`;
  const dialog = openDialog({ title: "Scatter coins and monsters", view });
}
