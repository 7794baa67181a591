// The Embed dialog's set: saved or new puzzles, each with a name, in the order that players meet them.

import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { html } from "lit/html.js";
import { type Difficulty, encode, generateAsync, type Kind, type Puzzle } from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { MAX_SET_SIZE } from "../../base/limits.ts";
import { DIFFICULTY_NAMES } from "../../daily/strings.ts";
import { button, iconButton, inputOf } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { withholdsAnswer } from "../daily/known.ts";
import { kindName } from "../puzzle-facts.ts";
import { newId, readRecords } from "../store/records.ts";
import { messageOf, toast } from "../ui/notices.ts";
import { thumbnail } from "../ui/thumbnail.ts";

const MAX_TITLE = 200;
const THUMBNAIL_SIDE = 48;
const LADDER: Difficulty[] = ["easy", "easy", "medium", "medium", "hard"];
const [UP, DOWN] = ["m7 14 5-5 5 5", "m7 10 5 5 5-5"].map((path) => icons.icon(path));

interface Member {
  puzzle: Puzzle;
  /** What players see, which travels as the puzzle's title. */
  name: string;
  code: string;
}

function memberOf(puzzle: Puzzle, wanted: string): Member {
  const name = [...wanted].slice(0, MAX_TITLE).join("");
  return { puzzle, name, code: encode({ ...puzzle, title: name }) };
}

/** The named puzzles that can be played, by name. The preview would give an unfinished daily away. */
function savedMembers(): Member[] {
  return readRecords()
    .records.filter((it) => it.name !== undefined && !isDraft(it.puzzle) && !withholdsAnswer(it))
    .sort((a, b) => `${a.name}`.localeCompare(`${b.name}`, undefined, { numeric: true }))
    .map(({ puzzle, name = "" }) => memberOf(puzzle, puzzle.title || name));
}

/** It outlasts the dialog, so that closing that to save another puzzle loses nothing. */
let members: Member[] = [];

export function setBuilder(kind: Kind, changed: () => void) {
  let saved: Member[] | undefined;
  let isGenerating = false;

  function change(next: Member[]): void {
    members = next.slice(0, MAX_SET_SIZE);
    if (next.length > MAX_SET_SIZE) toast(`A set holds at most ${MAX_SET_SIZE} puzzles`);
    changed();
  }

  async function generate(): Promise<void> {
    isGenerating = true;
    changed();
    try {
      for (const difficulty of LADDER) {
        const puzzle = await generateAsync({ kind, difficulty, seed: newId() });
        const label = `${DIFFICULTY_NAMES[difficulty]} ${kindName(kind).toLowerCase()}`;
        const earlier = members.filter(({ name }) => name.startsWith(label)).length;
        change([...members, memberOf(puzzle, `${label} ${earlier + 1}`)]);
      }
    } catch (error) {
      toast(messageOf(error));
    }
    isGenerating = false;
    changed();
  }

  function row(member: Member, at: number) {
    const others = members.filter((it) => it !== member);
    const put = (place: number, it: Member) =>
      change([...others.slice(0, place), it, ...others.slice(place)]);
    const rename = (event: Event) => put(at, memberOf(member.puzzle, inputOf(event).value));
    const name = member.name || `puzzle ${at + 1}`;
    const mover = (icon: unknown, way: string, to: number) =>
      iconButton(icon, `Move ${name} ${way}`, () => put(to, member), { isDisabled: !members[to] });
    return html`
      <li>
        ${thumbnail(member.puzzle, THUMBNAIL_SIDE)}
        <input
          class="grow" type="text" aria-label="Name of puzzle ${at + 1}" maxlength=${MAX_TITLE}
          .value=${member.name} @input=${rename}
        />
        ${mover(UP, "up", at - 1)} ${mover(DOWN, "down", at + 1)}
        ${iconButton(icons.close, `Remove ${name}`, () => change(others))}
      </li>`;
  }

  function view() {
    saved ??= savedMembers();
    const held = new Set(members.map(({ puzzle }) => puzzle));
    const spare = saved.filter(({ puzzle }) => !held.has(puzzle));
    const add = (event: Event) => {
      const chosen = spare[Number(inputOf(event).value)];
      change([...members, ...(chosen ? [chosen] : spare)]);
    };
    const picker = html`
      <select aria-label="Add a saved puzzle" .value=${live("")} @change=${add}>
        <option value="" disabled selected>Add a saved puzzle…</option>
        ${spare.length > 1 ? html`<option value="all">All ${spare.length} of them</option>` : ""}
        ${spare.map(({ name }, at) => html`<option value=${at} .textContent=${name}></option>`)}
      </select>`;
    const label = isGenerating ? "Generating…" : `Add ${LADDER.length} new, from easy to hard`;
    return html`
      ${members.length > 0 ? html`<ol class="members">${repeat(members, (it) => it.puzzle, row)}</ol>` : ""}
      ${spare.length > 0 ? picker : ""}
      ${saved.length === 0 ? html`<p class="note">Puzzles that you save under a name can be added here.</p>` : ""}
      ${button(label, generate, { icon: icons.spark, isDisabled: isGenerating })}`;
  }

  return { view, codes: () => members.map(({ code }) => code) };
}
