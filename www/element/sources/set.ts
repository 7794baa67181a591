// A publisher's set of puzzles in one element, with the player's progress through it.

import { html } from "lit/html.js";
import { decode } from "../../api/codes.ts";
import { pack, playAlike } from "../../api/snapshot.ts";
import { MAX_SET_SIZE } from "../../base/limits.ts";
import { refusal, toGoldtrailError } from "../../base/refusals.ts";
import { type PuzzleLink, readFragment } from "../../links/fragment.ts";
import { fragmentBegins } from "../../links/host.ts";
import { type Attempt, storedAttempt } from "../../storage/attempt.ts";
import { iconButton } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { rest } from "../state/activity.ts";
import { PuzzleDocument } from "../state/document.ts";
import { act } from "../state/feature.ts";
import { introduce } from "../state/message.ts";
import { type Reading, switchTo } from "../state/opening.ts";
import { type Draft, focus, type Series, type State, type World } from "../state/state.ts";
import { end } from "../state/tasks.ts";
import { on } from "../view/send.ts";
import { speakerOf } from "../words/say.ts";
import styles from "./set.css?inline";

export const english = {
  setPlace: "Puzzle {number} of {count}",
  setSolved: "{count} solved",
  setPrevious: "Previous puzzle",
  setNext: "Next puzzle",
  setLacksLink: "The link is to a puzzle that is not in this set.",
};

const say = speakerOf(english);

interface Member {
  snapshot: Uint8Array;
  /** As an author left it. */
  left?: Uint8Array;
  wasSolved: boolean;
}

type Linked = number | "linkDamaged" | "setLacksLink" | undefined;

const isPerfect = (attempt?: Attempt) => !!attempt?.best?.finish?.isPerfect;

function isSolved({ known, earlier }: State, { snapshot, wasSolved }: Member): boolean {
  const won = [known, ...earlier].filter(({ game }) => isPerfect(game?.attempt));
  return wasSolved || won.some((it) => playAlike(it.snapshot, snapshot));
}

/** The member that the host's address asks for, as a copied result's link does, or why there is none. */
function linkedIndex(members: Member[]): Linked {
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

function setOf(members: Member[], index: number, linked?: Linked): Series {
  const count = members.length;

  function turnTo(state: Draft, to: number): void {
    rest(state);
    const { known, document } = state;
    const kept = members.map((it, at) => (at === index ? { ...it, left: known.snapshot } : it));
    const { snapshot, left = snapshot } = members[to] as Member;
    switchTo(state, new PuzzleDocument(left));
    document?.release();
    end(state, "series");
    state.series = setOf(kept, to);
    introduce(state);
    if (known.game?.walk.finish) focus(state);
  }

  function follow(state: Draft, linked: Linked): void {
    if (typeof linked === "number" && linked !== index) turnTo(state, linked);
    else state.series = setOf(members, index, linked);
  }

  function view(state: State) {
    const solved = members.map((member) => isSolved(state, member));
    const pips = solved.map(
      (is, at) => html`<i class="${is ? "solved" : ""} ${at === index ? "current" : ""}"></i>`,
    );
    const progress = say(state, "setSolved", { count: solved.filter(Boolean).length });
    const turner = (icon: unknown, key: "setPrevious" | "setNext", to: number) =>
      iconButton(icon, say(state, key), on(turnTo, to), { isDisabled: !members[to] });
    return html`
      <span class="pips" aria-hidden="true">${pips}</span>
      ${state.config.mode === "play" ? html`<span>${progress}</span>` : ""}
      ${turner(icons.previous, "setPrevious", index - 1)}
      ${turner(icons.next, "setNext", index + 1)}
      ${typeof linked === "string" ? html`<p class="warning">${say(state, linked)}</p>` : ""}
    `;
  }

  return {
    nth: index + 1,
    styles,
    view,
    label: (state) => say(state, "setPlace", { number: index + 1, count }),
    onward: index + 1 < count ? act(turnTo, index + 1) : undefined,
    watch: ({ signal, send }) =>
      addEventListener("hashchange", () => send(follow, linkedIndex(members)), { signal }),
  };
}

export function read({ state }: World, list: string): Reading {
  const { storageKey } = state.config;
  const codes = list.trim().split(/[\s,]+/);
  if (codes.length > MAX_SET_SIZE) throw refusal("set-too-long", { limit: MAX_SET_SIZE });
  const members = codes.map((code, at): Member => {
    try {
      const puzzle = decode(code);
      const wasSolved = !!storageKey && isPerfect(storedAttempt(storageKey, puzzle));
      return { snapshot: pack(puzzle), wasSolved };
    } catch (thrown) {
      const { code, message } = toGoldtrailError(thrown);
      throw refusal("bad-member", { number: at + 1, message }, { code });
    }
  });
  const linked = linkedIndex(members);
  const unsolved = members.findIndex(({ wasSolved }) => !wasSolved);
  const index = typeof linked === "number" ? linked : Math.max(0, unsolved);
  return { snapshot: (members[index] as Member).snapshot, series: setOf(members, index, linked) };
}
