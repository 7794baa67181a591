// A player's attempt at one puzzle, and its stored text. docs/storage.md has the format.

import type { Puzzle } from "../api/index.ts";
import { isCell } from "../api/path.ts";
import type { Cell } from "../base/cell.ts";
import { fingerprintOf } from "../puzzles/fingerprint.ts";
import { local } from "./area.ts";

export interface Help {
  hints: number;
  /** The player has seen the solution. */
  revealed: boolean;
  /** Walks that were finished or restarted. Older entries have no count. */
  tries?: number;
}

/** A result, with the help as it stood then. Nothing that happens later changes it. */
export interface Finish extends Help {
  gold: number;
  /** It meets the proven optimum. Unknown until that is. */
  isPerfect?: boolean;
  /** The host has not been given it yet. */
  pending?: true;
}

export interface Walk {
  path: Cell[];
  finish?: Finish;
}

export interface Attempt extends Help {
  /** By a hash of the path at which it was asked: the cell that a hint named, or null for none. */
  hinted: Record<string, Cell | null>;
  /** The best finish so far. */
  best?: Walk;
}

export interface StoredAttempt extends Attempt {
  /** What a new tab opens. */
  walk: Walk;
}

const VERSION = 1;

export function attemptKey(storageKey: string, fingerprint: string): string {
  return `goldtrail-attempt:${storageKey}:${fingerprint}`;
}

/** The better finished walk: more gold, then fewer steps if those count, and else the first. */
export function better(first: Walk | undefined, second: Walk | undefined, countsTurns: boolean) {
  if (!second?.finish) return first?.finish && first;
  if (!first?.finish) return second;
  const saved = countsTurns ? first.path.length - second.path.length : 0;
  const helped = ({ hints, revealed }: Help) => (revealed ? Infinity : hints);
  const lead =
    second.finish.gold - first.finish.gold || saved || helped(first.finish) - helped(second.finish);
  return lead > 0 ? second : first;
}

/** The help that either has had, and the better finish. */
export function mergeAttempts(own: Attempt, other: Attempt, countsTurns: boolean): Attempt {
  return {
    hints: Math.max(own.hints, other.hints),
    revealed: own.revealed || other.revealed,
    tries: Math.max(own.tries ?? 0, other.tries ?? 0) || undefined,
    hinted: { ...other.hinted, ...own.hinted },
    best: better(own.best, other.best, countsTurns),
  };
}

/** A new tab opens a perfect finish, else the `latest` walk if that is unfinished, else the best finish. */
export function toStored(attempt: Attempt, latest: Walk): StoredAttempt {
  const { best } = attempt;
  const mayBePerfect = best?.finish?.isPerfect !== false;
  return { ...attempt, walk: best && (mayBePerfect || latest.finish) ? best : latest };
}

/** Throws if `walk` has not the shape of one. Only a referee can say that it is legal. */
export function checkWalk(walk: Walk): Walk {
  const { path, finish } = walk;
  if (!path.every(isCell) || (finish && !Number.isInteger(finish.hints))) throw new Error();
  return walk;
}

/** Throws if the text is damaged or from a newer version. Each walk goes through `referee`. */
export function readAttempt(text: string, referee = checkWalk): StoredAttempt {
  const entry = JSON.parse(text);
  const { version, path, hints, finished, earned, best, hinted = {} } = entry;
  if (version !== VERSION || !Number.isInteger(hints)) throw new Error();
  if (!Object.values(hinted).every((cell) => cell === null || isCell(cell))) throw new Error();
  const revealed = entry.revealed === true;
  const finish: Finish = { hints, revealed, ...earned, pending: entry.pending || undefined };
  const walk = referee({ path, finish: finished === true ? finish : undefined });
  const tries = Number.isInteger(entry.tries) ? entry.tries : undefined;
  return { hints, revealed, tries, hinted, walk, best: best ? referee(best) : walk.finish && walk };
}

/** As it stands, with no referee. Undefined if there is none that can be read. */
export function storedAttempt(storageKey: string, puzzle: Puzzle): StoredAttempt | undefined {
  try {
    return readAttempt(local.get(attemptKey(storageKey, fingerprintOf(puzzle))) ?? "");
  } catch {
    return undefined;
  }
}

export function writeAttempt({
  hints,
  revealed,
  tries,
  hinted,
  best,
  walk,
}: StoredAttempt): string {
  const { pending, ...earned } = walk.finish ?? {};
  return JSON.stringify({
    version: VERSION,
    path: walk.path,
    hints,
    finished: !!walk.finish,
    revealed,
    tries,
    pending,
    earned: walk.finish && earned,
    best: walk === best ? undefined : best,
    hinted: Object.keys(hinted).length > 0 ? hinted : undefined,
  });
}
