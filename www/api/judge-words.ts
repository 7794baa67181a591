// A judgement's English.

import { describe } from "../base/values.ts";
import type { Call } from "./judge-call.ts";
import type { Judgement } from "./judge-types.ts";

const UNSTEADY =
  " It gave two different answers to one puzzle, so it keeps something between calls, such as a " +
  "global best or a cache, or it uses chance.";

/** A value that is in another process, and so is known only by how it is written there. */
export class Described {
  constructor(readonly text: string) {}

  toJSON(): string {
    return this.text;
  }
}

/** Thrown for a solution that crashed. Its text is a whole sentence. */
export class Ended extends Described {}

function threw(thrown: unknown): string {
  if (thrown instanceof Ended) return thrown.text;
  // Not instanceof, for errors from other frames.
  const { name, message } = Object(thrown) as Partial<Error>;
  const isError = typeof name === "string" && typeof message === "string";
  const error = isError ? [name, message].filter(Boolean).join(": ") : describe(thrown);
  return `It threw ${error.slice(0, 300).replace(/\.$/, "")}.`;
}

export function passed(cases: number, [rows, cols]: [number, number]): string {
  const count = cases.toLocaleString("en");
  return `It was right on all ${count} puzzles, of up to ${rows} x ${cols}. That is evidence, not a proof.`;
}

type Words = Required<Pick<Judgement, "verdict" | "reason" | "message">>;

function wordsFor({ ending, value, limitMs }: Call, expected: number): Words {
  const best = `The best is ${expected}.`;
  switch (ending) {
    case "number":
      return {
        verdict: "wrong",
        reason: "wrong-number",
        message: `Yours ${value}, best ${expected}.`,
      };
    case "not-a-number": {
      const given = value instanceof Described ? value.text : describe(value);
      const message = `It gave ${given}, which is not a number. ${best}`;
      return { verdict: "wrong", reason: ending, message };
    }
    case "threw":
      return { verdict: "error", reason: ending, message: threw(value) };
    case "timed-out": {
      const message = `It gave no answer in ${limitMs / 1000} s, so it may never end. ${best}`;
      return { verdict: "slow", reason: ending, message };
    }
  }
}

export function failed(call: Call, expected: number, isUnsteady: boolean): Words {
  const words = wordsFor(call, expected);
  return isUnsteady ? { ...words, message: words.message + UNSTEADY } : words;
}
