// A player's attempt in the browser's storage.
//
// Tabs share one entry for each puzzle, which only ever gains: hints, a look at the solution, a
// better finish. Each tab also keeps its own walk, so that none has to give way to another's.

import { unpack } from "../../../api/snapshot.ts";
import { boardPart } from "../../../base/parts.ts";
import { fingerprintOf } from "../../../puzzles/fingerprint.ts";
import { local, session } from "../../../storage/area.ts";
import {
  type Attempt,
  attemptKey,
  better,
  checkWalk,
  mergeAttempts,
  readAttempt,
  type StoredAttempt,
  toStored,
  type Walk,
  writeAttempt,
} from "../../../storage/attempt.ts";
import { seenUnder } from "../../../storage/seen.ts";

export interface Walks {
  current: Walk;
  /** The last one that a restart gave up. */
  abandoned?: Walk;
}

/** The legal part of a stored walk, and the gold that the referee gives its finish. */
function referee(snapshot: Uint8Array, walk: Walk): Walk {
  const { path, finish } = checkWalk(walk);
  const board = boardPart.call(({ Board }) => new Board(snapshot));
  try {
    board.showRoute(new Uint32Array());
    const illegal = path.findIndex((cell) => board.push(cell));
    const legal = illegal < 0 ? path : path.slice(0, illegal);
    const { start } = board.facts();
    if (legal.length === 0 && start) return { path: [start] };
    if (!finish || illegal >= 0 || board.whyNotStop()) return { path: legal };
    return { path, finish: { ...finish, gold: path.length && board.tally(path.length - 1).gold } };
  } finally {
    board.free();
  }
}

export class AttemptStore {
  readonly storageKey: string;
  readonly #fingerprint: string;
  readonly #key: string;
  readonly #snapshot: Uint8Array;
  readonly #countsTurns: boolean;
  /** The entry as this tab last saw it, which spares the referee until another tab writes. */
  #known?: { text: string; entry: StoredAttempt };

  constructor(storageKey: string, snapshot: Uint8Array, countsTurns: boolean) {
    this.storageKey = storageKey;
    this.#snapshot = snapshot;
    this.#fingerprint = fingerprintOf(unpack(snapshot));
    this.#key = attemptKey(storageKey, this.#fingerprint);
    this.#countsTurns = countsTurns;
  }

  /** This tab's own walks, unless another tab has gone on from there, or has a better finish. */
  loadWalks(): Walks | undefined {
    const shared = this.#try(() => this.#read());
    const own = this.#try((): Walks => {
      const { current, abandoned } = JSON.parse(session.get(this.#key) ?? "");
      return { current: this.#referee(current), abandoned: abandoned && this.#referee(abandoned) };
    });
    if (!shared) return undefined;
    if (!own) return { current: shared.walk };
    const { current, abandoned } = own;
    if (current.finish?.pending) return own;
    const isOvertaken =
      !abandoned && !current.finish && `${shared.walk.path},`.startsWith(`${current.path},`);
    const best = current.finish && better(shared.best, current, this.#countsTurns);
    return {
      current: isOvertaken && !shared.walk.finish ? shared.walk : (best ?? current),
      abandoned,
    };
  }

  /** `attempt`, with whatever other tabs and other modes have added. */
  merge(attempt: Attempt): Attempt {
    const stored = this.#try(() => this.#read()) ?? attempt;
    const merged = mergeAttempts(attempt, stored, this.#countsTurns);
    merged.revealed ||= seenUnder(this.storageKey).includes(this.#fingerprint);
    return merged;
  }

  /** `attempt` must have been merged just now. Says whether it was stored. */
  save(attempt: Attempt, walks: Walks): boolean {
    const entry = toStored(attempt, walks.current);
    const text = writeAttempt(entry);
    return !!this.#try(() => {
      // An entry that we cannot read, perhaps a newer version's, throws here and so is left alone.
      this.#read();
      local.set(this.#key, text);
      this.#known = { text, entry };
      session.set(this.#key, JSON.stringify(walks));
      return true;
    });
  }

  readonly #referee = (walk: Walk): Walk => referee(this.#snapshot, walk);

  #read(): StoredAttempt | undefined {
    const text = local.get(this.#key);
    if (text === undefined) return undefined;
    if (this.#known?.text !== text) this.#known = { text, entry: readAttempt(text, this.#referee) };
    return this.#known.entry;
  }

  /** Storage may be full or damaged. */
  #try<Result>(act: () => Result): Result | undefined {
    try {
      return act();
    } catch {
      return undefined;
    }
  }
}
