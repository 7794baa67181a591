// Starts a solution as a process of its own, and sees to it that the process ends.

import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { constants } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { toProgram } from "../solutions/program.ts";
import type { Question, Reply, Start } from "../solutions/protocol.ts";
import type { Job } from "./runners/node.ts";
import PYTHON_RUNNER from "./runners/python.py?raw";

const IS_WINDOWS = process.platform === "win32";
const MAX_LINE = 20_000;
const MAX_LAST_WORDS = 600;
/** Not a literal in `new URL`, which the bundler would take for an asset. */
const NODE_RUNNER = "cli-runner.js";
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

const running = new Set<ChildProcess>();

/** It leads a group, so that whatever it has started ends with it. */
function kill(child: ChildProcess): void {
  if (!running.delete(child) || !child.pid) return;
  try {
    process.kill(IS_WINDOWS ? child.pid : -child.pid, "SIGKILL");
  } catch {
    // All of them have ended already.
  }
}

export function endProcessesOnExit(): void {
  process.on("exit", () => running.forEach(kill));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function launch(
  [name = "", ...args]: string[],
  stdio: StdioOptions,
  receive: (reply: Reply) => void,
) {
  const env = { ...process.env, PYTHONUNBUFFERED: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const child = spawn(name, args, { stdio, env, detached: !IS_WINDOWS });
  running.add(child);
  let lastWords = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    lastWords = (lastWords + text).slice(-MAX_LAST_WORDS);
  });
  // Writing to a process that has ended fails, and "close" tells why.
  child.stdin?.on("error", () => {});
  child.on("error", ({ code }: NodeJS.ErrnoException) => {
    const why = code === "ENOENT" ? "there is no such program" : code;
    if (!child.pid) receive({ type: "ended", message: `${name} could not be started: ${why}.` });
  });
  child.on("exit", () => kill(child));
  child.on("close", (code, signal) => {
    const how = signal ? `was ended by ${signal}` : `ended with exit code ${code}`;
    receive({ type: "ended", message: `It ${how} before it answered.\n${lastWords}`.trim() });
  });
  return child;
}

/** Unlike `readline`, it bounds a line that never ends. */
function onLines(child: ChildProcess, take: (line: string) => void): void {
  let rest = "";
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    const lines = (rest + text).split("\n");
    rest = (lines.pop() ?? "").slice(0, MAX_LINE);
    for (const line of lines) if (line.trim()) take(line.trim());
  });
}

function overLines(child: ChildProcess) {
  const ask = (question: Question) => void child.stdin?.write(`${JSON.stringify(question)}\n`);
  return { ask, end: () => kill(child) };
}

export function javaScriptFile(file: string, code: string, names: string[]): Start {
  const [source, lines] = [toProgram(code, names), code.split("\n").length];
  const runner = fileURLToPath(new URL(NODE_RUNNER, import.meta.url));
  return (receive) => {
    const child = launch([process.execPath, runner], ["ignore", "ignore", "pipe", "ipc"], receive);
    child.on("message", receive).send({ source, file: resolve(file), names, lines } satisfies Job);
    return { ask: (question) => void child.send(question), end: () => kill(child) };
  };
}

export function pythonFile(file: string, names: string[]): Start {
  const python = process.env.PYTHON || (IS_WINDOWS ? "python" : "python3");
  return (receive) => {
    const child = launch([python, "-c", PYTHON_RUNNER, resolve(file), ...names], "pipe", receive);
    onLines(child, (line) => line.startsWith('{"type"') && receive(JSON.parse(line)));
    return overLines(child);
  };
}

export function anyProgram(command: string[]): Start {
  return (receive) => {
    const child = launch(command, "pipe", receive);
    child.on("spawn", () => receive({ type: "ready", name: "" }));
    onLines(child, (text) => {
      if (NUMBER.test(text)) receive({ type: "number", text });
      else receive({ type: "other", text: JSON.stringify(text.slice(0, 40)) });
    });
    return overLines(child);
  };
}
