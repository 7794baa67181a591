// Judges a solution that runs where it can be ended: in another process, or in a worker.

import { judge } from "../api/judge.ts";
import type { Challenge, Judgement, JudgeOptions } from "../api/judge-types.ts";
import { Described, Ended } from "../api/judge-words.ts";
import type { Puzzle } from "../api/types.ts";
import { NAMES, type Question, type Reply, type Runner, type Start, Unusable } from "./protocol.ts";

const LOAD_LIMIT_S = 10;

export interface Report extends Judgement {
  /** The function that was tested, unless it has no name. */
  name?: string;
  /** The line of the solution that threw. */
  line?: number;
  /** The start of what it printed over the puzzle that failed. */
  printed?: string;
}

export function questionOf(puzzle: Puzzle): Question {
  if (puzzle.kind === "dungeon") return { grid: puzzle.grid, hp: puzzle.hp };
  return { map: "map" in puzzle ? puzzle.map : [] };
}

function whyUnusable(reply: Reply, kind: Challenge): Unusable {
  const wanted = NAMES[kind].join(" or ");
  if (reply.type === "threw") {
    const error = [reply.name, reply.message].filter(Boolean).join(": ").replace(/\.$/, "");
    return new Unusable(`It failed before any puzzle, with ${error}.`, reply.line);
  }
  if (reply.type !== "unclear") return new Unusable(reply.type === "ended" ? reply.message : "");
  const { names } = reply;
  return new Unusable(
    names.length > 0
      ? `It has several functions (${names.join(", ")}). Call the one to test ${wanted}.`
      : `It has no function to test. Define ${wanted}.`,
  );
}

export class RemoteSolution {
  readonly #kind: Challenge;
  readonly #start: Start;
  #runner?: Runner;
  #receive?: (reply: Reply) => void;
  #name?: string;

  constructor(kind: Challenge, start: Start) {
    this.#kind = kind;
    this.#start = start;
  }

  /** Whoever waits for a reply gets this one. */
  end(message = "It was stopped."): void {
    this.#runner?.end();
    this.#runner = undefined;
    this.#receive?.({ type: "ended", message });
  }

  /** A runner that has crashed is started anew. */
  async ask(question: Question): Promise<Reply> {
    if (!this.#runner) await this.#restart();
    return this.#replyTo(() => this.#runner?.ask(question));
  }

  /** Throws `Unusable` if the code does not load. Call `end` afterwards. */
  async judge(options: Omit<JudgeOptions, "restart">): Promise<Report> {
    const replies = new Map<string, Reply>();
    const solution = async (rows: unknown, hp?: number) => {
      const question = hp === undefined ? { map: rows as string[] } : { grid: rows, hp };
      const [key, reply] = [JSON.stringify(question), await this.ask(question)];
      if (!replies.has(key)) replies.set(key, reply);
      if (reply.type === "number") return Number(reply.text);
      if (reply.type === "other") return new Described(reply.text);
      if (reply.type === "threw") throw { name: reply.name, message: reply.message };
      throw new Ended(whyUnusable(reply, this.#kind).message);
    };
    await this.#restart();
    const found = await judge(this.#kind, solution, { ...options, restart: () => this.#restart() });
    const reply = found.puzzle && replies.get(JSON.stringify(questionOf(found.puzzle)));
    const line = reply?.type === "threw" ? reply.line : undefined;
    const [name, printed] = [this.#name, reply?.printed];
    return { ...found, ...(name && { name }), ...(line && { line }), ...(printed && { printed }) };
  }

  #replyTo(act: () => void): Promise<Reply> {
    return new Promise((resolve) => {
      this.#receive = resolve;
      act();
    });
  }

  async #restart(): Promise<void> {
    this.end();
    const late = `It was still loading after ${LOAD_LIMIT_S} s. Does code outside its functions loop?`;
    const timer = setTimeout(() => this.end(late), LOAD_LIMIT_S * 1000);
    const reply = await this.#replyTo(() => {
      const runner = this.#start((reply) => {
        if (this.#runner !== runner) return;
        if (reply.type === "ended") this.end(reply.message);
        else this.#receive?.(reply);
      });
      this.#runner = runner;
    }).finally(() => clearTimeout(timer));
    if (reply.type !== "ready") throw whyUnusable(reply, this.#kind);
    const isNamed = (names: string[]) => names.includes(reply.name);
    if (!isNamed(NAMES[this.#kind]) && Object.values(NAMES).some(isNamed)) {
      throw new Unusable(`It defines ${reply.name}, which is not for the ${this.#kind} challenge.`);
    }
    this.#name = reply.name;
  }
}
