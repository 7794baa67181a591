// After a miss: the step that lost the optimum, the best way on from before it, and another try.

import { html, nothing } from "lit/html.js";
import { unpackPath } from "../../api/path.ts";
import type { Cell } from "../../api/types.ts";
import type { LazyTool } from "../tools.ts";
import { link } from "../view/parts.ts";
import type { Widget } from "../widget.ts";
import { english } from "./review-strings.ts";
import { findTurning, type Turning } from "./turning.ts";

const MOST_NAMED = 12;

function show(widget: Widget, { kept, onward }: Turning): void {
  const { core, game, viewport } = widget;
  const { say, phrases, status } = core;
  const { path } = game;
  const fault: Cell | undefined = path[kept];
  const key = !fault ? "reviewStopped" : kept === 0 ? "reviewLostAtEntry" : "reviewLost";
  const headline = () => say(key, { step: kept, cell: fault ? phrases.cell(fault) : "" });
  let wayOn = "";

  function reveal(): void {
    const rest = unpackPath(onward.path.subarray(2 * kept));
    wayOn = say("reviewWayOn", { cells: phrases.cells(rest, MOST_NAMED) });
    core.board.showRival(onward.path.subarray(2 * Math.max(kept - 1, 0)));
    status.verdict = wayOn;
    game.countReveal();
  }

  function retry(): void {
    game.restart({ path: path.slice(0, kept) });
    viewport.element.focus({ preventScroll: true });
  }

  const offer = () =>
    core.attributes.mayReveal && !wayOn ? link(say("reviewShow"), reveal) : nothing;
  game.review = () => html`<div class="result" part="result">
    <div>
      <p class="headline"><b>${headline()}</b></p>
      <p>${wayOn || (kept > 0 ? say("reviewUntil") : "")}</p>
      <p class="row choices">${link(say("reviewRetry"), retry)} ${offer()}</p>
    </div>
  </div>`;
  widget.playback.seek(kept - 1);
  status.tell("", { fault });
  status.verdict = headline();
  game.countHint(null);
  widget.flush();
  core.host.shadowRoot
    ?.querySelector<HTMLElement>(".choices button")
    ?.focus({ preventScroll: true });
}

async function open(widget: Widget): Promise<void> {
  const { core, game } = widget;
  const { outcome } = game;
  if (!outcome) return;
  core.status.tell(core.say("thinking"));
  const isWanted = () => outcome === game.outcome && game.isActive;
  const path = Uint32Array.from(game.path.flat());
  const turning = await findTurning(core.kind, outcome.best, path, (prefix) =>
    isWanted() ? game.optimum.findAfter(prefix) : undefined,
  );
  if (!isWanted()) return;
  if (turning) show(widget, turning);
  else core.status.warn(core.say("reviewUnproven"));
}

export default { english, open } satisfies LazyTool;
