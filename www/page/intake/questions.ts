// What a text leaves open, and the puzzle that it comes to under the answers so far.

import {
  type Choice,
  type GoldtrailError,
  type Kind,
  type MapCharacter,
  type Meaning,
  mapCharacters,
  type Parsed,
  type ParseOptions,
  parse,
} from "../../api/index.ts";
import type { Input } from "./input.ts";

/** They outlive the dialog, so that closing it loses none. */
export class Answers {
  /** The index of the choice taken in each list of them. */
  picks: number[] = [];
  /** These two are absent until the text has raised the question. */
  kind?: Kind;
  layers?: Map<string, boolean>;
  hp?: number;
  /** It has no prototype, since a token may be any word. */
  legend: Record<string, Meaning> = Object.create(null);
}

export interface Questions {
  lists: { choices: Choice[]; picked: number; isOfPuzzles: boolean }[];
  asksForHp: boolean;
  /** Empty for a dungeon. */
  characters: MapCharacter[];
  /** What there is to see by now. Characters that have no meaning yet are walls in it. */
  preview?: Parsed;
  problem?: string;
  /** Present once nothing is left open. */
  options?: ParseOptions;
}

/** Whether answers could make a puzzle of a text that was refused with `error`. */
export function isQuestion({ code, choices }: Partial<GoldtrailError>): boolean {
  return !!choices || ["missing-hp", "unknown-character", "several-starts"].includes(`${code}`);
}

export function questionsOf(input: Input, answers: Answers): Questions {
  const { kind, layers, legend, hp } = answers;
  const questions: Questions = { lists: [], asksForHp: false, characters: [] };
  const ticked = layers && [...layers.keys()].filter((name) => layers.get(name));
  if (ticked?.length === 0) return { ...questions, problem: "Tick at least one layer." };
  let options: ParseOptions = { kind, layers: ticked, ...(kind !== "dungeon" && { legend }) };
  let guesses: ParseOptions | undefined;
  for (;;) {
    try {
      const preview = parse(input, { ...options, ...guesses });
      if (preview.puzzle.kind !== "dungeon") questions.characters = mapCharacters(input, options);
      return { ...questions, preview, ...(!guesses && { options }) };
    } catch (thrown) {
      const { code, reason, message, values = {}, choices } = thrown as GoldtrailError;
      if (reason === "gold-or-tiles" || code === "several-layers") {
        if (reason === "gold-or-tiles") answers.kind = "dungeon";
        else answers.layers = new Map((values.layers as string[]).map((name) => [name, true]));
        return questionsOf(input, answers);
      }
      if (choices) {
        const picked = Math.min(answers.picks[questions.lists.length] ?? 0, choices.length - 1);
        questions.lists.push({ choices, picked, isOfPuzzles: reason === "several-puzzles" });
        options = { ...options, ...choices[picked]?.options };
      } else if (code === "missing-hp") {
        questions.asksForHp = true;
        if (hp === undefined) guesses = { hp: 0 };
        else options = { ...options, hp };
      } else {
        if (isQuestion({ code })) questions.characters = mapCharacters(input, options);
        const unknown = questions.characters.filter(({ meaning }) => !meaning);
        if (guesses || unknown.length === 0) return { ...questions, problem: message };
        const walls = unknown.map(({ character }) => [character, "wall"]);
        guesses = { legend: { ...Object.fromEntries(walls), ...legend } };
      }
    }
  }
}
