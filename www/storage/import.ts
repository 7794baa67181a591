// Joins an entry of a library file to this browser's entry of the same name.
//
// Each gives the text to keep, which is `own` itself if the file adds nothing. What cannot be read
// may be a newer version's, so it is neither replaced nor taken.

import { mergeRecords, readRecord, writeRecord } from "../daily/record.ts";
import {
  mergeAttempts,
  readAttempt,
  type StoredAttempt,
  toStored,
  writeAttempt,
} from "./attempt.ts";

export function joinRecords(own: string, imported: string): string {
  const [mine, theirs] = [readRecord(own), readRecord(imported)];
  if (!mine) return own;
  const joined = writeRecord(mergeRecords(mine, theirs));
  return joined === writeRecord(mine) ? own : joined;
}

export function joinAttempts(own: string, imported: string): string {
  try {
    const [mine, theirs] = [readAttempt(own), readAttempt(imported)];
    const finishes = [mine.best?.finish, theirs.best?.finish];
    // The first release stored no gold, and only the puzzle could tell it.
    if (finishes.every(Boolean) && finishes.some((it) => it?.gold === undefined)) return own;
    // The puzzle's kind is unknown here. Where turns do not count, two misses with equal gold tie.
    const countsTurns = !finishes.every((it) => it?.isPerfect);
    const joinedTo = (other: StoredAttempt) => {
      const latest = mine.walk.path.length > 1 || mine.best ? mine.walk : other.walk;
      return writeAttempt(toStored(mergeAttempts(mine, other, countsTurns), latest));
    };
    return joinedTo(theirs) === joinedTo(mine) ? own : joinedTo(theirs);
  } catch {
    return own;
  }
}
