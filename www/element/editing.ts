// The author's tools, and the one road by which every change to the puzzle is made known.

import type { Cell } from "../api/types.ts";
import { callWasm } from "../base/wasm.ts";
import type { Board } from "../wasm/goldtrail.js";
import { type Core, sameCell } from "./core.ts";
import type { Note } from "./words.ts";

/** Both lists are in the order of Rust's numbers for them. Rust's last tool is the outline. */
export const BRUSHES = ["wall", "gold", "monster", "start", "erase"] as const;
export const TOOLS = ["freehand", "line", "rectangle", "fill", "select"] as const;
const OUTLINE = 4;

export type Brush = (typeof BRUSHES)[number];
export type Tool = (typeof TOOLS)[number];
export type Side = "top" | "bottom" | "left" | "right";
export type Amount = "gold" | "monster";

export const MAX_AMOUNT = 1_000_000;

interface Hooks {
  /** The puzzle differs, perhaps only in the middle of a stroke. */
  onStale(): void;
  /** A change is complete. */
  onChange(): void;
}

export class Editing {
  tool: Tool = "freehand";
  /** What the dungeon's brushes put down, and what the rogue's monster brush does. */
  readonly amounts = { gold: 5, monster: 3 };
  letter = "g";
  isLive = false;
  isDrawing = false;
  readonly #core: Core;
  readonly #hooks: Hooks;
  /** One brush for each kind of puzzle. */
  #brushes: [rogue: Brush, dungeon: Brush] = ["wall", "gold"];
  #revisionBeforeStroke = 0;
  #typed?: { cell: Cell; field: Amount; digits: string; hasChanged: boolean };

  constructor(core: Core, hooks: Hooks) {
    this.#core = core;
    this.#hooks = hooks;
  }

  get brush(): Brush {
    return this.#brushes[this.#core.isDungeon ? 1 : 0];
  }

  /** A press on the board draws. */
  get paints(): boolean {
    return this.#core.mode === "edit" && this.tool !== "select";
  }

  /** The room whose values the amount fields show in place of the brush's. */
  get selectedRoom(): Note | undefined {
    const { cursor, isDungeon, board } = this.#core;
    return this.tool === "select" && isDungeon && cursor ? board.describe(...cursor) : undefined;
  }

  pickBrush(brush: Brush): void {
    if (brush === "start" && this.#core.isDungeon) return;
    this.#brushes[this.#core.isDungeon ? 1 : 0] = brush;
    if (this.tool === "select") this.tool = "freehand";
    this.#core.update();
  }

  pickTool(tool: Tool): void {
    this.abort();
    this.tool = tool;
    this.#core.update();
  }

  /** Runs an edit. `change` says whether it completed a change to the puzzle. Throws if refused. */
  apply(change: (board: Board) => unknown): boolean {
    const core = this.#core;
    const { board } = core;
    const revision = board.revision();
    const isComplete = callWasm(() => change(board)) === true;
    this.#typed = undefined;
    if (board.revision() !== revision) this.#hooks.onStale();
    core.update();
    if (!this.isDrawing) core.facts = board.facts();
    if (!isComplete) return false;
    if (core.cursor && !core.contains(core.cursor)) core.cursor = undefined;
    const remark = core.facts?.remark;
    core.verdict = remark ? core.words.note(remark) : "";
    this.#hooks.onChange();
    return true;
  }

  /** Like `apply`, but a refusal is shown to the author. */
  attempt(change: (board: Board) => unknown): void {
    try {
      this.commit();
      this.apply(change);
    } catch (error) {
      this.#core.fail(error);
    }
  }

  begin(cell: Cell, { brush = this.brush, tool = this.tool, isHollow = false } = {}): void {
    const shape = isHollow && tool === "rectangle" ? OUTLINE : TOOLS.indexOf(tool);
    const { isDungeon } = this.#core;
    const amount = brush === "gold" || brush === "monster" ? this.amounts[brush] : 0;
    const value = isDungeon ? amount : this.letter.charCodeAt(0);
    this.commit();
    this.isDrawing = true;
    this.#revisionBeforeStroke = this.#core.board.revision();
    this.apply((board) => board.begin(shape, BRUSHES.indexOf(brush), value, ...cell));
  }

  extend([row, col]: Cell): void {
    if (this.isDrawing) this.apply((board) => board.extend(Math.max(row, 0), Math.max(col, 0)));
  }

  commit(): void {
    if (!this.isDrawing) return;
    this.isDrawing = false;
    this.apply((board) => board.commit());
  }

  abort(): void {
    if (!this.isDrawing) return;
    this.isDrawing = false;
    // A host may have read the puzzle in mid-stroke, so taking the stroke back is a change.
    this.apply((board) => {
      board.abort();
      return board.revision() !== this.#revisionBeforeStroke;
    });
  }

  travel(back: boolean): void {
    this.attempt((board) => board.travel(back));
  }

  /** Adds a row or column on one side, or with -1 removes one. */
  moveSide(side: Side, by: number): void {
    const { rows = 0, cols = 0 } = this.#core.facts ?? {};
    const [down, right] = side === "top" || side === "bottom" ? [by, 0] : [0, by];
    const shift = side === "top" || side === "left" ? 1 : 0;
    this.attempt((board) => board.reframe(rows + down, cols + right, down * shift, right * shift));
  }

  setAmount(field: Amount, value: number): void {
    const cell = this.selectedRoom?.cell;
    if (cell) {
      this.attempt((board) => board.dab(BRUSHES.indexOf(field), value, ...cell, false));
    } else {
      this.amounts[field] = value;
      this.pickBrush(field);
    }
  }

  /** Takes one key of "gold/damage", typed on a room. All the keys are one step of history. */
  type(cell: Cell, key: string): void {
    const core = this.#core;
    const typed = (sameCell(this.#typed?.cell, cell) && this.#typed) || {
      cell,
      field: "gold",
      digits: "",
      hasChanged: false,
    };
    if (key === "/") {
      typed.field = "monster";
      typed.digits = "";
    } else if (Number(typed.digits + key) > MAX_AMOUNT) {
      core.tell(core.say("badNumber", { min: 0, max: MAX_AMOUNT }), true, cell);
    } else {
      typed.digits += key;
      const [brush, value] = [BRUSHES.indexOf(typed.field), Number(typed.digits)];
      const changed = this.apply((board) => board.dab(brush, value, ...cell, typed.hasChanged));
      typed.hasChanged ||= changed;
      core.tell(core.describe(cell));
    }
    this.#typed = typed;
  }

  stopTyping(): void {
    this.#typed = undefined;
  }
}
