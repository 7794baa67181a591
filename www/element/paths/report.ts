// What a given path earns, the rule that it breaks, and how it stands against the best.

import { html, nothing } from "lit/html.js";
import type { Cell } from "../../api/types.ts";
import type { Packed } from "../../worker/pool.ts";
import type { PathReport } from "../given-path.ts";
import { markSeen } from "../play/seen.ts";
import { findTurning, type Turning } from "../play/turning.ts";
import { link, picture } from "../view/parts.ts";
import type { Widget } from "../widget.ts";

interface Comparison {
  best: Packed;
  /** Where the path lost against it, if it did and that is proven. */
  turning?: Turning;
}

function cellAt(path: Uint32Array, step: number): Cell | undefined {
  const [row, col] = [path[2 * step], path[2 * step + 1]];
  return row === undefined || col === undefined ? undefined : [row, col];
}

export class Report implements PathReport {
  readonly marks: PathReport["marks"] = {};
  readonly #widget: Widget;
  readonly #legal: Uint32Array;
  readonly #score: { gold: number; turns: number };
  /** Worded at each render, since the strings may change. */
  readonly #fault?: () => string;
  #comparison?: Comparison;
  #search?: AbortController;
  /** Of each search for the turning, as a multiple of the time limit. */
  #patience = 1;

  /** The legal part of `path` must be on the board. */
  constructor(widget: Widget, path: Uint32Array) {
    const { core, playback } = widget;
    const { board, say, phrases } = core;
    const step = playback.length;
    this.#widget = widget;
    this.#legal = path.subarray(0, 2 * step);
    this.#score = { gold: step && playback.tally(step - 1).gold, turns: Math.max(step - 1, 0) };
    const bad = cellAt(path, step);
    const refusal = bad ? board.push(bad) : board.whyNotStop();
    if (refusal) {
      const isOff = bad && !core.contains(bad);
      const reason = () => (isOff ? say("offTheBoard") : phrases.reason(refusal));
      this.#fault = bad ? () => say("pathBadStep", { step, reason: reason() }) : reason;
      this.marks.fault = isOff ? undefined : (bad ?? refusal.cell);
    }
    this.#announce();
  }

  close(): void {
    if (this.#search) this.#cancel();
  }

  restore(): void {
    if (!this.#comparison || this.#shortfall(this.#comparison.best) <= 0) return;
    const { best, turning: { onward = best, kept = 0 } = {} } = this.#comparison;
    this.#widget.core.board.showRival(onward.path.subarray(2 * Math.max(kept - 1, 0)));
  }

  render() {
    const { core, given, viewport } = this.#widget;
    const { say } = core;
    const [score, badge, fault, ...lines] = this.#lines();
    const state = this.#isProven ? "best" : "found";
    const action = this.#search
      ? link(say("cancel"), this.#cancel)
      : link(say(this.#comparison ? "searchLonger" : "pathCompare"), this.#compare);
    const hide = () => {
      given.set();
      viewport.element.focus({ preventScroll: true });
    };
    const isSettled = this.#isProven || this.#comparison?.turning;
    return html`<div class="result ${state}" part="result">
      <div>
        <p class="headline">
          <b>${score}</b>
          <span class="badge ${fault ? "warning" : ""}">${this.#isProven ? picture("proven") : nothing}${badge}</span>
        </p>
        <p><span class="warning">${fault}</span> ${lines.join(" ")} ${isSettled ? nothing : [action, " · "]}${link(say("pathHide"), hide)}</p>
      </div>
    </div>`;
  }

  /** Only our own search proves anything, whatever came with the path. */
  get #isProven(): boolean {
    const best = this.#comparison?.best;
    return !!best?.optimal && this.#shortfall(best) === 0;
  }

  /** Positive if `best` is better, and negative if this path is. */
  #shortfall(best: Packed): number {
    const { gold, turns } = this.#score;
    if (this.#fault) return Infinity;
    return (
      best.gold - gold || (this.#widget.core.kind.objective === "turns" ? turns - best.value : 0)
    );
  }

  #lines(): string[] {
    const { say, kind } = this.#widget.core;
    const badge = this.#fault ? "pathIllegal" : this.#isProven ? "proven" : "pathGiven";
    const versus = this.#comparison ? this.#versus(this.#comparison) : [];
    const rest = this.#search ? [say("searching")] : versus;
    return [say(kind.says.score, this.#score), say(badge), this.#fault?.() ?? "", ...rest];
  }

  #versus({ best, turning }: Comparison): string[] {
    const { say, kind, phrases } = this.#widget.core;
    const shortfall = this.#shortfall(best);
    const bound = say(kind.says.bound, { bound: best.bound });
    if (this.#isProven) return [bound];
    if (shortfall <= 0) return [say(shortfall < 0 ? "beaten" : "matched"), bound];

    const score = say(kind.says.score, { gold: best.gold, turns: best.value });
    const lines = [say(best.optimal ? "versus" : "versusUnproven", { best: score })];
    const gold = best.gold - this.#score.gold;
    const missing = kind.objective === "gold" ? "pathLessGold" : "pathFewerCoins";
    if (!this.#fault) lines.push(say(gold ? missing : "pathMoreTurns", { gold, turns: shortfall }));

    if (!turning) return [...lines, say("pathUnproven")];
    const { kept, onward } = turning;
    const [cell = "", next = ""] = [kept - 1, kept]
      .map((step) => cellAt(onward.path, step))
      .map((at) => at && phrases.cell(at));
    const parts = cellAt(this.#legal, kept) ? "pathParts" : "pathGoesOn";
    const key = !cell ? "pathPartsAtOnce" : next ? parts : "pathOvershoots";
    return cell || next ? [...lines, say(key, { step: kept - 1, cell, next })] : lines;
  }

  #announce(): void {
    const { core } = this.#widget;
    const [score, badge, ...lines] = this.#lines();
    core.status.verdict = `${score}. ${badge}. ${lines.join(" ")}`;
    core.update();
  }

  readonly #cancel = (): void => {
    this.#search?.abort();
    this.#widget.game.optimum.stop();
  };

  readonly #compare = async (): Promise<void> => {
    const { core, game, given } = this.#widget;
    const search = new AbortController();
    const timeLimitMs = core.attributes.timeLimitMs * this.#patience;
    this.#search = search;
    this.#announce();
    try {
      const best = await game.optimum.find(true);
      const findAfter = (prefix: Uint32Array) =>
        search.signal.aborted ? undefined : game.optimum.findAfter(prefix, timeLimitMs);
      const turning =
        this.#shortfall(best) > 0
          ? await findTurning(core.kind, best, this.#legal, findAfter)
          : undefined;
      if (given.report !== this) return;
      if (best.optimal) this.#patience *= 2;
      markSeen(core, core.board.snapshot());
      this.#comparison = { best, turning };
      this.marks.parting = turning && cellAt(turning.onward.path, Math.max(turning.kept - 1, 0));
      given.restore();
    } catch (error) {
      core.status.fail(error, this.#compare);
    } finally {
      this.#search = undefined;
      if (given.report === this) this.#announce();
    }
  };
}
