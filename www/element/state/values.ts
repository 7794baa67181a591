// The values that the state is made of. All are plain data, and are replaced rather than altered.

import type { Note, Puzzle } from "../../api/index.ts";
import type { Cell } from "../../base/cell.ts";
import type { GoldtrailError } from "../../base/error.ts";
import type { Attempt, Walk } from "../../storage/attempt.ts";
import type { Brush, Refusal, Sighting, Tally, Tool } from "../../wasm/board.js";
import type { Packed } from "../../worker/protocol.ts";
import type { Route } from "./document.ts";

/** `held` is a puzzle that was set before the board module had loaded. It is then the source. */
export type Source =
  | { status: "loading"; held?: Puzzle }
  | { status: "failed"; held?: Puzzle; error: GoldtrailError }
  /** `doubts` are reasons to suspect that the puzzle is not the one that was meant. */
  | { status: "ready"; doubts: Note[]; isSet?: boolean };

/** What the element has measured of its surroundings. */
export interface Screen {
  /** The element's own, once it has been seen to have any. */
  width?: number;
  isConnected?: boolean;
  isVisible?: boolean;
  /** The visitor prefers reduced motion. */
  isStill?: boolean;
  hasShareSheet?: boolean;
  isRightToLeft?: boolean;
  isPrinting?: boolean;
  /** The panel stands beside the board. */
  isWide?: boolean;
  /** The controls stand beside the board. */
  isSideways?: boolean;
  /** Every row around the board is as low as it can be. */
  isCompact?: boolean;
}

/** What has been learned of one puzzle. It returns whenever its puzzle does. */
export interface Known {
  /** Empty in the middle of a stroke. */
  snapshot: Uint8Array;
  result?: Result;
  game?: Game;
  /** The visitor has been shown a best path, by Solve or by a tool. */
  isSeen?: boolean;
}

export interface Result {
  best: Packed;
  /** It is proven, or a search has had its full time. */
  isSettled?: boolean;
  /** The progress of Solve. There is none if only hints or par have asked for a search. */
  samples?: Pick<Packed, "elapsedMs" | "value" | "bound">[];
  /** Where the replay stood when it was put away. */
  step?: number;
}

export interface Game {
  storageKey?: string;
  attempt: Attempt;
  walk: Walk;
  /** The walks that a restart gave up, latest last. Undo returns to one from the opening. */
  abandoned: Walk[];
  undone: Walk[];
  isUnsaved?: boolean;
}

export interface Cursor {
  /** The keyboard's cell. It keeps its place while hidden. */
  cell?: Cell;
  /** The corner of the selection that is opposite `cell`. */
  anchor?: Cell;
  isHidden?: boolean;
  hover?: Cell;
  /** The pointer has moved since the last message, so the status line is about its cell. */
  isPointing?: boolean;
}

/** The author's choices, which outlast every activity. */
export interface Pen {
  tool: Exclude<Tool, "outline"> | "select";
  /** By the kind of puzzle. */
  brushes: Record<string, Brush>;
  /** What each brush of each kind puts down: an amount, or a letter's character code. */
  values: Record<string, number>;
  isLive?: boolean;
}

/** How a solution appears: replayed, at its first or last step, or with the hero left on the start. */
export type Entrance = "replay" | "beginning" | "end" | "live";

/** Where a path lost the best result. */
export interface Turning {
  /** How many cells of the path a best one shares. None shares more. */
  kept: number;
  /** That best path. */
  onward: Packed;
}

/** The path on show. The board, figures, links and the element's properties all read this. */
export type Shown = {
  route?: Route;
  /** A second path, drawn beside the first. */
  rival?: Uint32Array;
  /** The answer to the whole puzzle that the path stands for, if it does. */
  solution?: Packed;
} & (
  | { kind: "none" | "walk" | "tool" }
  | {
      kind: "solution";
      entrance?: Entrance;
      /** The coins out of reach: how many, and the first few with the monsters in their way. */
      missed?: { count: number; coins: [cell: Cell, blockers: Sighting[]][] };
    }
  | {
      kind: "given";
      /** The route is the legal part of this. */
      whole: Uint32Array;
      refusal?: Refusal;
      comparison?: { best: Packed; turning?: Turning; timeLimitMs: number };
    }
);

export interface Playhead {
  /** An index into the route, or -1 while the hero is not on it. */
  step: number;
  tally?: Tally;
  /** The hero glides to `step` from up to this many steps away, and otherwise jumps. */
  reach: number;
  isPlaying?: boolean;
  /** It will play once the board is in view. */
  awaitsAudience?: boolean;
  speed: number;
  /** Counts the hits taken, so that the health bar can shake at each. */
  hits: number;
}
