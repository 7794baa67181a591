// What passes between the judge's side and a solution that runs in another process or a worker.

/** The functions that each challenge asks for. */
export const NAMES = {
  dungeon: ["dungeonCrawl", "dungeon_crawl"],
  rogue: ["rogueGold", "rogue_gold"],
};

export type Question = { grid: unknown; hp: number } | { map: string[] };

/** A runner sends one once the code has loaded, and one for each question. */
export type Reply = (
  | { type: "ready"; name: string }
  /** Its functions, of which none or several could be the solution. */
  | { type: "unclear"; names: string[] }
  /** Numbers are text too, since JSON has no infinity. */
  | { type: "number" | "other"; text: string }
  | { type: "threw"; name: string; message: string; line?: number }
  /** It is gone, for the reason in this sentence. */
  | { type: "ended"; message: string }
) & { printed?: string; ms?: number };

export interface Runner {
  ask(question: Question): void;
  end(): void;
}

/** Starts the solution anew. */
export type Start = (receive: (reply: Reply) => void) => Runner;

/** The code cannot be tested at all. */
export class Unusable extends Error {
  constructor(
    message: string,
    readonly line?: number,
    readonly column?: number,
  ) {
    super(message);
  }
}
