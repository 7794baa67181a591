// The one dialog for whatever a text leaves open, with a picture of what it comes to.

import { html, nothing } from "lit/html.js";
import type { Kind, Meaning, ParseOptions } from "../../api/index.ts";
import { inputOf, submitted } from "../../ui/button.ts";
import { cellCount, titleOf } from "../puzzle-facts.ts";
import { openDialog } from "../ui/dialog.ts";
import { picture } from "../ui/picture.ts";
import { thumbnail } from "../ui/thumbnail.ts";
import type { Input } from "./input.ts";
import { type Answers, type Questions, questionsOf } from "./questions.ts";

const MEANINGS: Record<Meaning, string> = {
  wall: "Wall",
  floor: "Floor",
  gold: "Gold",
  monster: "Monster",
  start: "Start",
};
const KINDS: [Kind, string][] = [
  ["dungeon", "A dungeon’s gold"],
  ["rogue", "A map’s tiles"],
];
/** More choices than this are a list that scrolls. */
const MAX_RADIOS = 6;
/** A larger puzzle is shown at a pixel a cell. */
const MAX_DRAWN_CELLS = 2500;

/** Makes a listener that records an answer, and then redraws. */
type Answering = (record: (field: HTMLInputElement) => void) => (event: Event) => void;

function optionsView(
  title: string,
  labels: string[],
  picked: number,
  pick: (event: Event) => void,
) {
  const option = (label: string, index: number) =>
    html`<option value=${index} .selected=${index === picked}>${label}</option>`;
  const radio = (label: string, index: number) => html`
    <label class="check">
      <input type="radio" name=${title} value=${index} .checked=${index === picked} />${label}
    </label>`;
  const options =
    labels.length > MAX_RADIOS
      ? html`<select size="7" aria-label=${title}>${labels.map(option)}</select>`
      : labels.map(radio);
  return html`<fieldset class="stack tight" @change=${pick}><legend>${title}</legend>${options}</fieldset>`;
}

function choicesView({ lists }: Questions, answers: Answers, answering: Answering) {
  const { kind, layers } = answers;
  const pickKind = answering(({ value }) => {
    answers.kind = KINDS[Number(value)]?.[0];
  });
  const layer = ([name, isTicked]: [string, boolean]) => html`
    <label class="check">
      <input type="checkbox" .checked=${isTicked} @change=${answering((it) => layers?.set(name, it.checked))} />${name}
    </label>`;
  const list = ({ choices, picked, isOfPuzzles }: Questions["lists"][number], level: number) =>
    optionsView(
      isOfPuzzles ? "Which puzzle?" : "Which is meant?",
      choices.map(({ label }) => label),
      picked,
      answering(({ value }) => answers.picks.splice(level, Infinity, Number(value))),
    );
  const kindLabels = KINDS.map(([, label]) => label);
  return [
    kind && optionsView("What are the numbers?", kindLabels, kind === "dungeon" ? 0 : 1, pickKind),
    layers &&
      html`<fieldset class="stack tight">
        <legend>Which layers? Where several have a tile, the top one counts.</legend>
        ${[...layers].map(layer)}
      </fieldset>`,
    lists.map(list),
  ];
}

function healthView(answers: Answers, answering: Answering) {
  const type = answering(({ validity, valueAsNumber }) => {
    answers.hp = validity.valid ? valueAsNumber : undefined;
  });
  return html`
    <label class="field">
      Starting health (hp)
      <input
        type="number" step="1" min="0" max=${Number.MAX_SAFE_INTEGER} required autofocus
        value=${answers.hp ?? ""} @input=${type}
      />
    </label>`;
}

function legendView(
  { characters, lists, options }: Questions,
  { legend }: Answers,
  answering: Answering,
) {
  const row = ({ character, count, meaning }: Questions["characters"][number]) => {
    const name = character === " " ? "space" : character;
    const choose = answering(({ value }) => {
      legend[character] = value as Meaning;
    });
    const option = ([value, label]: [string, string]) =>
      html`<option value=${value} .selected=${value === meaning}>${label}</option>`;
    return html`
      <div class="row">
        <kbd>${name}</kbd>
        <span class="grow ${meaning ? "note" : "problem"}">× ${count.toLocaleString()}</span>
        <select aria-label="Meaning of ${name}" @change=${choose}>
          <option value="" disabled .selected=${!meaning}>Choose…</option>
          ${Object.entries(MEANINGS).map(option)}
        </select>
      </div>`;
  };
  const unknown = characters.filter(({ meaning }) => !meaning);
  const fillWithWalls = answering(() => {
    for (const { character } of unknown) legend[character] = "wall";
  });
  const isNeeded = lists.length === 0 || !options || Object.keys(legend).length > 0;
  return html`
    <details ?open=${isNeeded}>
      <summary>What does each symbol mean?</summary>
      <div class="legend">${characters.map(row)}</div>
      ${unknown.length > 0 ? html`<button type="button" @click=${fillWithWalls}>The rest are walls</button>` : nothing}
    </details>`;
}

function previewView({ preview, problem }: Questions) {
  if (!preview) return html`<p class="problem" role="status">${problem}</p>`;
  const { puzzle, warnings } = preview;
  const isDrawn = cellCount(puzzle) <= MAX_DRAWN_CELLS;
  return html`
    <div role="img" aria-label="Preview: ${titleOf(puzzle)}">
      ${isDrawn ? picture(puzzle) : thumbnail(puzzle, 600)}
    </div>
    ${warnings.map((warning) => html`<p class="note">${warning}</p>`)}`;
}

/** Fills in `answers`, and calls `use` with the options that they come to. */
export function askAbout(
  input: Input,
  answers: Answers,
  use: (options: ParseOptions) => void,
): void {
  let questions = questionsOf(input, answers);
  const answering: Answering = (record) => (event) => {
    record(inputOf(event));
    questions = questionsOf(input, answers);
    dialog.update();
  };
  const submit = submitted(() => {
    if (!questions.options) return;
    dialog.close();
    use(questions.options);
  });
  const view = () => {
    const isMap = questions.characters.length > 0;
    return html`
      <form class="stack reading" @submit=${submit}>
        <div class="columns">
          <div class="stack">
            ${choicesView(questions, answers, answering)}
            ${questions.asksForHp ? healthView(answers, answering) : nothing}
            ${isMap ? legendView(questions, answers, answering) : nothing}
          </div>
          <div class="preview stack tight">${previewView(questions)}</div>
        </div>
        <div class="row end">
          <button class="primary" ?disabled=${!questions.options}>Open ${isMap ? "map" : "dungeon"}</button>
        </div>
      </form>`;
  };
  const dialog = openDialog({
    title: "How should this be read?",
    size: "wide",
    isForm: true,
    view,
  });
}
