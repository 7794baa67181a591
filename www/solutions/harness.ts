// Runs beside a JavaScript solution: finds its function, calls it, and makes a reply of the outcome.

import { describe } from "../base/values.ts";
import type { Program } from "./program.ts";
import type { Question, Reply } from "./protocol.ts";

export interface Setting {
  program: Program;
  /** The names that the challenge asks for. */
  names: string[];
  /** What stack traces call the program's file, and how many of its lines are the solution's. */
  file: string;
  lines: number;
  require: unknown;
  $import: unknown;
}

type Solution = (...args: unknown[]) => unknown;

const MAX_PRINTED = 1000;
const now = performance.now.bind(performance);
let printed = "";

function show(value: unknown): string {
  try {
    return typeof value === "object" ? JSON.stringify(value) : String(value);
  } catch {
    return describe(value);
  }
}

function print(...values: unknown[]): void {
  if (printed.length < MAX_PRINTED) printed += `${values.map(show).join(" ")}\n`;
}

function threw(thrown: unknown, { file, lines }: Setting): Reply {
  if (!(thrown instanceof Error)) return { type: "threw", name: describe(thrown), message: "" };
  const places = `${thrown.stack}`.split(`${file}:`).slice(1);
  const line = places.map((it) => Number.parseInt(it, 10)).find((it) => it <= lines);
  return { type: "threw", name: thrown.name, message: thrown.message, line };
}

/** The functions that could be the solution: the first of these groups that has any. */
async function candidates({ program, names, require, $import }: Setting) {
  const module: { exports: unknown } = { exports: {} };
  const { values, uncalled } = await program(require, module, module.exports, $import)();
  const functions = (entries: [string, unknown][]) =>
    entries.filter((entry): entry is [string, Solution] => typeof entry[1] === "function");
  const exported = Object.entries<unknown>({ default: module.exports, ...Object(module.exports) });
  const own = functions(Object.entries(values));
  const groups = [
    [...own, ...functions(exported)].filter(([name]) => names.includes(name)).slice(0, 1),
    functions(exported).filter(([name]) => name === "default"),
    functions(exported).filter(([name]) => !values[name] || uncalled.includes(name)),
    own.filter(([name]) => uncalled.includes(name)),
  ];
  return groups.find((group) => group.length > 0) ?? own;
}

async function call(solution: Solution, question: Question): Promise<Reply> {
  const args = "map" in question ? [question.map] : [question.grid, question.hp];
  let value = await solution(...args);
  // Golfers take two arguments as `grid => hp => ...`.
  if (typeof value === "function" && args.length > 1) value = await value(args[1]);
  return typeof value === "number"
    ? { type: "number", text: `${value}` }
    : { type: "other", text: describe(value) };
}

/** Loads the solution and says how that went. The result answers a question. */
export async function serve(setting: Setting, send: (reply: Reply) => void) {
  for (const level of ["log", "info", "debug", "warn", "error", "table", "dir"] as const) {
    console[level] = print;
  }
  let solution: Solution;
  try {
    const found = await candidates(setting);
    const [first] = found;
    if (!first || found.length > 1)
      return send({ type: "unclear", names: found.map((it) => it[0]) });
    solution = first[1];
    const name = first[0] === "default" ? solution.name.replace(/^default$/, "") : first[0];
    send({ type: "ready", name });
  } catch (thrown) {
    return send(threw(thrown, setting));
  }
  return async (question: Question) => {
    printed = "";
    const started = now();
    const reply = await call(solution, question).catch((thrown) => threw(thrown, setting));
    send({ ...reply, ms: now() - started, printed: printed.slice(0, MAX_PRINTED).trimEnd() });
  };
}
