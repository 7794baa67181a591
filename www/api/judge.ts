// Testing a solution to one of the challenges. Rust chooses the puzzles; this keeps the clock.

/// <reference path="../base/source.d.ts" />

import { Part } from "../base/part.ts";
import { boardPart, solverPart } from "../base/parts.ts";
import { wrongValue } from "../base/refusals.ts";
import type * as rust from "../wasm/judge.js";
import glue from "../wasm/judge_bg.wasm?glue";
import source from "../wasm/judge_bg.wasm?source";
import {
  readChoice,
  readOnProgress,
  readOptions,
  readSeed,
  readSignal,
  readTimeLimit,
} from "./arguments.ts";
import { formatTest } from "./format-test.ts";
import { type Call, timedCall } from "./judge-call.ts";
import type {
  Challenge,
  ChallengeSolutions,
  Judgement,
  JudgeOptions,
  JudgeProgress,
  RisingOptions,
} from "./judge-types.ts";
import { failed, passed } from "./judge-words.ts";
import { unpack } from "./snapshot.ts";
import { solve } from "./solve.ts";
import type { Puzzle, Stop } from "./types.ts";

/** It is not with the other parts, so that only those who judge carry it. */
const judgePart = /* @__PURE__ */ new Part<typeof rust>("judge", glue, source);

const CHALLENGES: Record<Challenge, true> = { dungeon: true, rogue: true };
const STOPS: Record<rust.Stop, true> = { anywhere: true, "dead-end": true };
const TIME_LIMIT_MS = 5000;
/** A solution that never waits would otherwise keep timers and painting from their turn. */
const SLICE_MS = 25;
const PATH_LIMIT_MS = 1000;

function readRequest(
  kind: unknown,
  { stop = "anywhere", seed }: { stop?: unknown; seed?: unknown },
) {
  const challenge = readChoice("kind", CHALLENGES, kind);
  return [challenge, readChoice("stop", STOPS, stop), readSeed(seed)] as const;
}

function readFunction(name: string, value: unknown): (...args: unknown[]) => unknown {
  if (typeof value === "function") return value as () => unknown;
  throw wrongValue("not-a-function", value, { name });
}

/** A fresh copy, whose rooms have `g` even if it is 0. */
function challengePuzzle(snapshot: Uint8Array): Puzzle {
  const puzzle = unpack(snapshot);
  if (puzzle.kind !== "dungeon") return puzzle;
  return { ...puzzle, grid: puzzle.grid.map((row) => row.map((room) => ({ g: 0, ...room }))) };
}

function argumentsOf(puzzle: Puzzle): unknown[] {
  return puzzle.kind === "dungeon" ? [puzzle.grid, puzzle.hp] : ["map" in puzzle && puzzle.map];
}

async function judgement(findings: rust.Findings, calls: Call[], stop: Stop): Promise<Judgement> {
  const { cases, largest, failure } = findings;
  if (!failure) return { verdict: "passed", cases, message: passed(cases, largest) };
  const [puzzle, call] = [challengePuzzle(failure.snapshot), calls[failure.turn] as Call];
  const { expected, mistake, also, isUnsteady } = failure;
  const followsOtherRule =
    mistake && ["stops-at-dead-ends", "stops-anywhere"].includes(mistake.code);
  const otherRule: Stop = stop === "anywhere" ? "dead-end" : "anywhere";
  await solverPart.load();
  const { verdict, ...words } = failed(call, expected, isUnsteady);
  return {
    verdict,
    cases,
    ...words,
    puzzle,
    expected,
    ...(call.ending !== "timed-out" && { got: call.value }),
    path: solve(puzzle, { timeLimitMs: PATH_LIMIT_MS }).path,
    test: formatTest(puzzle, expected),
    ...(mistake && {
      mistake: { ...mistake, ...(followsOtherRule && { stop: otherRule }), ...(also && { also }) },
    }),
    ...(isUnsteady && { unsteady: true }),
  };
}

/**
 * Tests a solution on the examples, on traps and on seeded puzzles, and gives the smallest failure
 * that it finds. It calls `solution` on this thread, so it cannot stop one that loops without waiting.
 */
export async function judge<Kind extends Challenge>(
  kind: Kind,
  solution: ChallengeSolutions[Kind],
  options?: JudgeOptions,
): Promise<Judgement> {
  const names = ["stop", "seed", "timeLimitMs", "signal", "onProgress", "restart"] as const;
  const given = readOptions(options, names);
  const [request, run] = [readRequest(kind, given), readFunction("solution", solution)];
  const { restart = () => {}, timeLimitMs = TIME_LIMIT_MS } = given;
  const [startAnew, limitMs] = [readFunction("restart", restart), readTimeLimit(timeLimitMs)];
  const signal = readSignal(given.signal);
  const onProgress = readOnProgress<JudgeProgress>(given.onProgress);
  await Promise.all([judgePart.load(), boardPart.load()]);

  const session = judgePart.call(({ Judge }) => new Judge(...request));
  try {
    const calls: Call[] = [];
    let pauseAt = performance.now() + SLICE_MS;
    for (;;) {
      signal?.throwIfAborted();
      const trial = judgePart.call(() => session.trial());
      if (!trial) break;
      const { snapshot, stage, fraction, isHurried, wantsRestart } = trial;
      if (wantsRestart || calls.at(-1)?.ending === "timed-out") await startAnew();
      onProgress?.({ stage, puzzle: challengePuzzle(snapshot), cases: calls.length, fraction });
      const args = argumentsOf(challengePuzzle(snapshot));
      const call = await timedCall(() => run(...args), isHurried ? limitMs / 10 : limitMs, signal);
      calls.push(call);
      const number = call.ending === "number" ? (call.value as number) : 0;
      judgePart.call(() => session.answer(call.ending, number, call.elapsedMs));
      if (performance.now() < pauseAt) continue;
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + SLICE_MS;
    }
    const findings = judgePart.call(() => session.findings());
    return await judgement(findings, calls, request[1]);
  } finally {
    session.free();
  }
}

/** Ever larger puzzles in the challenge's shape, for timing a solution. Stop when it takes too long. */
export async function* risingPuzzles(
  kind: Challenge,
  options?: RisingOptions,
): AsyncGenerator<Puzzle, void> {
  const request = readRequest(kind, readOptions(options, ["stop", "seed"]));
  await Promise.all([judgePart.load(), boardPart.load()]);
  for (let step = 0; ; step++) {
    const snapshot = judgePart.call(({ rising }) => rising(...request, step));
    if (!snapshot) return;
    yield challengePuzzle(snapshot);
  }
}
