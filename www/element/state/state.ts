// The element's whole state, and what an action may do. docs/architecture.md has the picture.

import type { Cell } from "../../base/cell.ts";
import type { GoldtrailError } from "../../base/error.ts";
import type { Facts } from "../../wasm/board.js";
import type { Packed, Problem } from "../../worker/protocol.ts";
import type { EventDetails } from "../types.ts";
import type { Translation } from "../words/say.ts";
import { type Config, readConfig } from "./config.ts";
import type { PuzzleDocument } from "./document.ts";
import type { Cursor, Known, Pen, Playhead, Screen, Shown, Source } from "./values.ts";

export interface Fields {
  config: Config;
  lang: string;
  strings: Translation;
  screen: Screen;
  source: Source;
  series?: Series;
  document?: PuzzleDocument;
  /** It is the blank one of an element with no source, which is not worth an undo step. */
  isPlaceholder?: boolean;
  /** Of the puzzle as it was after the last whole change. */
  facts: Facts;
  known: Known;
  /** The same of other puzzles, latest first. */
  earlier: Known[];
  cursor: Cursor;
  pen: Pen;
  /** What the person is doing: a feature's name, and that feature's own data. */
  activity: { name: string; next?: string };
  shown: Shown;
  playhead: Playhead;
  /** A given path that waits for its puzzle or its mode, or a text that waits to be read. */
  wanted?: Uint32Array | string;
  /** What was last typed for one, so that a bad step can be mended. */
  typedPath?: string;
  isAutoplayDue?: boolean;
  /** `task` is the one whose failure it tells of. It ends with that, and may offer a retry. */
  message?: {
    text: string;
    isWarning?: boolean;
    fault?: Cell;
    task?: Task;
    error?: GoldtrailError;
  };
  /** For the live region of cells and steps. */
  spoken: string;
  popup?: { kind: "menu" | "dialog"; name: string; note?: string };
  /** A narrow element's Details are open. */
  isDetailed?: boolean;
  /** By name. One that has finished stays until its owner ends, so that it is not begun again. */
  tasks: Record<string, { task: Task; isRunning: boolean }>;
}

export type State = Readonly<Fields>;

/** The next state, while an action makes it. Its fields are assigned; what they hold is not altered. */
export type Draft = Fields & { effects: Effect[] };

export type Action<Values extends unknown[] = []> = (state: Draft, ...values: Values) => void;

export type Send = <Values extends unknown[]>(action: Action<Values>, ...values: Values) => void;

export type Effect =
  | { type: "start"; task: Task }
  /** Has every search end with its best so far. */
  | { type: "hurry" }
  | { type: "store"; write(send: Send): void }
  /** On the board, unless there is a selector. */
  | { type: "focus"; selector?: string; scrolls?: boolean }
  | { type: "emit"; name: keyof EventDetails; detail: unknown };

/** Work in the outside world. It is aborted when the state's field that owns it gets a new value. */
export interface Task<Value = unknown> {
  name: string;
  owner: "source" | "activity" | "shown";
  /** The element's `ready` waits for it. */
  holdsReady?: boolean;
  work(world: World): Value | Promise<Value>;
  done?(state: Draft, value: Value): void;
  /** By default, the visitor and the host are told. */
  failed?(state: Draft, error: GoldtrailError, task: Task): void;
}

/** A search of the board's puzzle, by default for the element's time limit. */
export interface Question extends Partial<Pick<Problem, "prefix" | "through" | "avoid">> {
  timeLimitMs?: number;
  workers?: number;
  /** It is of the whole puzzle, and goes on from this, or from where the last such search ended. */
  whole?: { known?: Packed };
  onProgress?(best: Packed): void;
}

/** What a task has. Nothing that it sends after its signal has aborted arrives. */
export interface World {
  readonly state: State;
  readonly host: HTMLElement;
  readonly signal: AbortSignal;
  /** The visitor has pressed Cancel. */
  readonly hurry: AbortSignal;
  send: Send;
  search(question: Question): Promise<Packed>;
  wait(ms: number): Promise<void>;
}

/** The run of puzzles that the one on the board belongs to: the dailies, or a publisher's set. */
export interface Series {
  /** Names the puzzle on the board. */
  label(state: State): string;
  /** A link's fragment that opens it, if its share code is not the way. */
  fragment?: string;
  /** Its place in a set, from 1. */
  nth?: number;
  styles?: string;
  /** Its controls, beside the label. */
  view?(state: State): unknown;
  /** What it adds to a player's result. */
  ending?(state: State): string;
  /** Goes to the next puzzle, while there is one. */
  onward?: Action;
  /** Listens to the address and the clock. */
  watch?(world: World): void;
  /** Stores what it needs to, when a player's attempt has been. */
  played?(isHalfPlayed: boolean): void;
}

export const INITIAL: State = {
  config: readConfig(() => null),
  lang: "",
  strings: {},
  screen: {},
  source: { status: "loading" },
  facts: { rows: 0, cols: 0, rules: { kind: "rogue" }, isDraft: true } as Facts,
  known: { snapshot: new Uint8Array() },
  earlier: [],
  cursor: {},
  pen: { tool: "freehand", brushes: {}, values: {} },
  activity: { name: "waiting" },
  shown: { kind: "none" },
  playhead: { step: -1, reach: 0, speed: 1, hits: 0 },
  spoken: "",
  tasks: {},
};

/** Gives one of the state's values some new fields. */
export function patch<Key extends "screen" | "known" | "cursor" | "pen" | "shown" | "playhead">(
  state: Draft,
  key: Key,
  fields: Partial<Fields[Key]>,
): void {
  state[key] = { ...state[key], ...fields };
}

export function emit<Name extends keyof EventDetails>(
  state: Draft,
  name: Name,
  detail: EventDetails[Name],
): void {
  state.effects.push({ type: "emit", name, detail });
}

export function focus(state: Draft, selector?: string): void {
  state.effects.push({ type: "focus", selector });
}
