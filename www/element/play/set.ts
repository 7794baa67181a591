// A publisher's set of puzzles in one element, with the player's progress through it.

import { html } from "lit/html.js";
import { decode } from "../../api/codes.ts";
import { pack, playAlike } from "../../api/snapshot.ts";
import { MAX_SET_SIZE } from "../../base/limits.ts";
import { refusal, toGoldtrailError } from "../../base/refusals.ts";
import { type PuzzleLink, readFragment } from "../../links/fragment.ts";
import { fragmentBegins } from "../../links/host.ts";
import { kindOf } from "../../puzzles/index.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { PuzzleDocument } from "../document.ts";
import type { Series } from "../series.ts";
import type { Reading } from "../source.ts";
import { adoptStyles } from "../view/adopt.ts";
import { button } from "../view/parts.ts";
import type { Widget } from "../widget.ts";
import { AttemptStore, UNTRIED } from "./attempts.ts";
import styles from "./set.css?inline";
import { english } from "./set-strings.ts";
import type { WalkHistory } from "./walk.ts";

interface Member {
  snapshot: Uint8Array;
  attempt: Attempt;
  /** As it was left, so that no walk is lost where nothing is stored. */
  left?: { document: PuzzleDocument; walks?: WalkHistory };
}

const isSolved = ({ attempt }: Member) => !!attempt.best?.finish?.isPerfect;

/** The member that the host's address asks for, as a copied result's link does, or why there is none. */
function linkedIndex(members: Member[]): number | "linkDamaged" | "setLacksLink" | undefined {
  if (!fragmentBegins("nth=")) return undefined;
  try {
    const { code, nth = 0 } = readFragment(location.hash.slice(1)) as PuzzleLink;
    const wanted = pack(decode(code));
    const isIt = (member?: Member) => !!member && playAlike(member.snapshot, wanted);
    // The publisher may have changed the order since.
    const index = isIt(members[nth - 1]) ? nth - 1 : members.findIndex(isIt);
    return index < 0 ? "setLacksLink" : index;
  } catch {
    return "linkDamaged";
  }
}

class PuzzleSet implements Series {
  index: number;
  readonly #widget: Widget;
  readonly #members: Member[];
  #linked: ReturnType<typeof linkedIndex>;

  constructor(widget: Widget, members: Member[]) {
    this.#widget = widget;
    this.#members = members;
    this.#linked = linkedIndex(members);
    const unsolved = members.findIndex((it) => !isSolved(it));
    this.index = typeof this.#linked === "number" ? this.#linked : Math.max(0, unsolved);
  }

  get nth(): number {
    return this.index + 1;
  }

  get onward(): (() => void) | undefined {
    return this.index + 1 < this.#members.length ? () => this.#turn(1) : undefined;
  }

  label(): string {
    return this.#widget.core.say("setPlace", { number: this.nth, count: this.#members.length });
  }

  pause(): void {
    removeEventListener("hashchange", this.#followAddress);
  }

  played(): void {
    (this.#members[this.index] as Member).attempt = this.#widget.game.attempt;
  }

  render(): unknown {
    const { say, host, mode } = this.#widget.core;
    const members = this.#members;
    const progress = say("setSolved", { count: members.filter(isSolved).length });
    const pips = members.map(
      (it, at) =>
        html`<i class="${isSolved(it) ? "solved" : ""} ${at === this.index ? "current" : ""}"></i>`,
    );
    adoptStyles(host, styles);
    addEventListener("hashchange", this.#followAddress);
    return html`
      <span class="pips" aria-hidden="true">${pips}</span>
      ${mode === "play" ? html`<span>${progress}</span>` : ""}
      ${button(say("setPrevious"), () => this.#turn(-1), { icon: "previous", isDisabled: this.index === 0 })}
      ${button(say("setNext"), () => this.#turn(1), { icon: "next", isDisabled: !this.onward })}
      ${typeof this.#linked === "string" ? html`<p class="warning">${say(this.#linked)}</p>` : ""}
    `;
  }

  readonly #followAddress = (): void => {
    const linked = linkedIndex(this.#members);
    this.#linked = linked;
    if (typeof linked === "number" && linked !== this.index) this.#turn(linked - this.index);
    this.#widget.core.update();
  };

  #turn(by: number): void {
    const widget = this.#widget;
    const { core, game } = widget;
    const [from, to] = [this.index, this.index + by].map((at) => this.#members[at]) as [
      Member,
      Member,
    ];
    const wasFinished = game.isFinished;
    from.left = {
      document: core.document as PuzzleDocument,
      walks: core.mode === "play" ? game.walks : undefined,
    };
    this.index += by;
    this.#linked = undefined;
    const { attempt, left } = to;
    widget.openDocument(left?.document ?? new PuzzleDocument(core.host, to.snapshot));
    from.left.document.release();
    if (left?.walks && game.isActive) {
      Object.assign(game, { walks: left.walks, attempt });
      game.resume();
    }
    core.status.verdict = `${this.label()}. ${(core.facts?.rules as { title?: string })?.title ?? ""}`;
    if (wasFinished) widget.viewport.element.focus({ preventScroll: true });
  }
}

export function readSet(widget: Widget, list: string): Reading {
  const { host, phrases } = widget.core;
  const storageKey = host.getAttribute("storage-key");
  const codes = list.trim().split(/[\s,]+/);
  if (codes.length > MAX_SET_SIZE) throw refusal("set-too-long", { limit: MAX_SET_SIZE });
  const members = codes.map((code, at): Member => {
    try {
      const puzzle = decode(code);
      const [snapshot, countsTurns] = [pack(puzzle), kindOf(puzzle).objective === "turns"];
      const store = storageKey ? new AttemptStore(storageKey, snapshot, countsTurns) : undefined;
      return { snapshot, attempt: store?.merge(UNTRIED) ?? UNTRIED };
    } catch (thrown) {
      const { code, message } = toGoldtrailError(thrown);
      throw refusal("bad-member", { number: at + 1, message }, { code });
    }
  });
  phrases.learn(english);
  const series = new PuzzleSet(widget, members);
  return { snapshot: (members[series.index] as Member).snapshot, doubts: [], series };
}
