// What a feature supplies, and the list of them. features/index.ts fills that in.

import type { Cell } from "../../base/cell.ts";
import { whenDownloaded } from "../../base/download.ts";
import type { Mode } from "../types.ts";
import { english, speakerOf } from "../words/say.ts";
import type { Action, Draft, State } from "./state.ts";

/** A key press, whatever the layout. */
export interface Key {
  /** In lower case. */
  name: string;
  /** Its place on the keyboard. */
  code?: string;
  isShifted?: boolean;
  /** Ctrl or Cmd is held. */
  isCommand?: boolean;
}

/** Where a pointer is. The cell may be off the board. */
export interface Place {
  cell: Cell;
  /** Over a part of the grid that is in view. */
  isOnBoard: boolean;
  /** From the cell's middle, in cells. */
  offCentre: number;
}

export interface Press {
  /** By the right button, or the other end of a pen. */
  isErasing?: boolean;
  isShifted?: boolean;
}

/** What the buttons and the slider under the board move through. */
export interface Player {
  read(state: State): { length: number; step: number; isPlaying?: boolean; speeds?: number[] };
  seek: Action<[step: number, reach?: number]>;
  toggle: Action;
}

/** Something to be doing. While it lasts, it alone receives the pointer, the keys and Undo. */
export interface Activity {
  enter?: Action;
  /** Its tasks are aborted and its path is put away for it. */
  exit?: Action<[next?: string]>;
  /** Ends whatever is half done, such as a stroke, since something else is about to happen. */
  rest?: Action;
  /** It goes on when the puzzle changes. Any other begins again, or gives way. */
  edits?: boolean;
  /** Undo, or Redo. */
  travel?: Action<[back: boolean]>;
  /** What a key does, if it is one of its own. */
  key?(state: State, key: Key): Action | undefined;
  /** Its single keys work from the buttons too, so that pressing one does not end them. */
  hearsButtons?: boolean;
  /** Every press on the board is its own. */
  draws?(state: State): boolean;
  /** Otherwise, a press on this cell is: at once, or when it is seen not to be a swipe. */
  grips?(state: State, cell: Cell): "at once" | "unless swiped" | undefined;
  press?: Action<[cell: Cell, press: Press]>;
  drag?: Action<[trail: Place[]]>;
  release?: Action;
  /** The press has turned out to be a pinch or a palm. */
  cancel?: Action;
  /** By default, a press and a release where it draws, and otherwise the cursor goes there. */
  tap?: Action<[cell: Cell, isTouch: boolean]>;
  /** The ring and the status line stay with the cursor. */
  ignoresHover?(state: State): boolean;
  /** By default, the hero on the path. */
  player?: Player;
}

/** What there is to say of the path on show, and what it leads on to. */
export interface Outcome {
  headline: string;
  badge?: string;
  /** The badge of the "best" has a tick. */
  tone?: "best" | "found" | "warning";
  lines?: unknown[];
  /** The next questions. */
  leads?: (Lead | false | undefined)[];
  /** For the live region of results. */
  spoken?: string;
  /** Stands after the badge. */
  beside?: unknown;
  /** Stands after the lines. */
  figure?: unknown;
  className?: string;
}

export interface Lead {
  label: string;
  action: Action;
}

/** What a screen reader is offered on a cell. `key` is its name's string. */
export interface CellControl {
  cell: Cell;
  key: "stepTo" | "lookAt" | "pick";
  action: Action;
}

type Above = "toolbar" | "tools" | "par" | "corner";
type Below = "note" | "controls" | "questions" | "details" | "aside";

/** The parts of the view. Each comes from the first feature in use that gives it. */
export type Pieces = Record<Above | Below | "underlay" | "overlay" | "dialog", unknown> & {
  outcome: Outcome;
  steps: CellControl[];
  /** What the painter points out. */
  marks: { hint?: Cell; fault?: Cell; showsMoves?: boolean };
  /** One shortcut a line: the keys, a tab, and what they do. */
  keys: string;
};

export interface Feature {
  english: Record<string, string>;
  styles?: string;
  /** The wasm module that must be here before it opens. */
  needs?: { after<Result>(act: () => Result): Result | Promise<Result> };
  /** What asking for it does, if it is a tool or a dialog. */
  open?: Action;
  activity?: Activity;
  /** Runs after every action while it is in use, to start whatever work the state now calls for. */
  follow?: Action;
  view: { [Name in keyof Pieces]?: (state: State) => Pieces[Name] | undefined };
}

export interface Entry {
  load(): Promise<{ default: Feature }>;
  /** Its line in More: the key and the English of its name, and its icon. In the modes of `follows`, a solution offers it too. */
  tool?: { key: string; name: string; icon: unknown; follows?: readonly Mode[] };
}

export const entries: Record<string, Entry> = {};

/** Those that have been downloaded, or that the bundle holds. */
export const features: Record<string, Feature> = {};

export function register(list: Record<string, Entry>): void {
  Object.assign(entries, list);
  for (const { tool } of Object.values(list)) if (tool) english[tool.key] = tool.name;
}

export function toolName(state: State, name: string): string {
  return speakerOf<typeof english>({})(state, entries[name]?.tool?.key ?? name);
}

export function loadFeature(name: string): Feature | Promise<Feature> {
  return (
    features[name] ??
    whenDownloaded((entries[name] as Entry).load()).then((code) => {
      features[name] = code.default;
      return code.default;
    })
  );
}

/** Binds an action to its values. */
export function act<Values extends unknown[]>(action: Action<Values>, ...values: Values): Action {
  return (state) => action(state, ...values);
}

/** A feature's typed way to its own data in `state.activity`. */
export function activityData<Data>() {
  const own = (state: State) => state.activity as unknown as Readonly<Data>;
  const amend = (state: Draft, fields: Partial<Data>) => {
    state.activity = { ...state.activity, ...fields };
  };
  return [own, amend] as const;
}
