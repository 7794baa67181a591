// Play mode: a visitor's own walk, from its first step to its result.

import type { Cell } from "../../api/types.ts";
import { sameCell } from "../../base/cell.ts";
import { hash } from "../../base/hash.ts";
import { type Attempt, better, type Walk } from "../../storage/attempt.ts";
import type { Core } from "../core.ts";
import type { Playback } from "../playback.ts";
import type { Results } from "../results.ts";
import { AttemptStore, UNTRIED } from "./attempts.ts";
import { Optimum } from "./optimum.ts";
import { advise, judge, type Outcome, summary } from "./report.ts";
import { WalkHistory } from "./walk.ts";

/** The hero is seen to walk a route of up to this many steps, and jumps a longer one. */
const LONGEST_GLIDE = 30;

export class Game {
  /** The board shows the player's path, and takes moves. */
  isActive = false;
  walks = new WalkHistory([]);
  attempt = UNTRIED;
  outcome?: Outcome;
  /** What the player is being asked to confirm. Any move is a no. */
  question?: "reveal" | "finish";
  /** Stands in for the result while a miss is reviewed. Any move ends that. */
  review?: () => unknown;
  store?: AttemptStore;
  readonly optimum: Optimum;
  readonly #core: Core;
  readonly #playback: Playback;
  readonly #results: Results;
  /** A hash of the path, by which hints are remembered. */
  #place = "";
  #askedAt?: Walk;
  /** The distant cell whose route is on show, waiting for a second tap. */
  #planned?: Cell;
  readonly #onSave: () => void;

  constructor(core: Core, playback: Playback, results: Results, onSave: () => void) {
    this.#onSave = onSave;
    this.#core = core;
    this.#playback = playback;
    this.#results = results;
    this.optimum = new Optimum(core, results);
  }

  get path(): Cell[] {
    return this.walks.current.path;
  }

  get at(): Cell | undefined {
    return this.path.at(-1);
  }

  get isFinished(): boolean {
    return !!this.walks.current.finish;
  }

  get takesMoves(): boolean {
    return this.isActive && !this.isFinished;
  }

  get hintedCell(): Cell | undefined {
    return (this.takesMoves && this.attempt.hinted[this.#place]) || undefined;
  }

  /** A finished walk that the current one has not equalled. */
  get betterWalk(): Walk | undefined {
    const { current } = this.walks;
    const best = better(current, this.attempt.best, this.#countsTurns);
    return best === current ? undefined : best;
  }

  get #countsTurns(): boolean {
    return this.#core.kind.objective === "turns";
  }

  get #packed(): Uint32Array {
    return Uint32Array.from(this.path.flat());
  }

  /** Forgets the attempt, and what is known of the puzzle. */
  reset(): void {
    this.optimum.reset();
    this.walks = new WalkHistory([]);
    this.attempt = UNTRIED;
    this.outcome = this.question = this.review = this.store = undefined;
    this.isActive = false;
  }

  /** Begins on the board's puzzle, from the stored attempt if there is one. */
  open(): void {
    const { host, board, facts } = this.#core;
    const [key, snapshot] = [host.getAttribute("storage-key"), board.snapshot()];
    this.store = key ? new AttemptStore(key, snapshot, this.#countsTurns) : undefined;
    this.attempt = { ...UNTRIED, revealed: !!this.#results.find(snapshot) };
    this.#merge();
    const { current, abandoned } = this.store?.loadWalks() ?? {};
    this.walks = new WalkHistory(facts?.start ? [facts.start] : []);
    for (const walk of [abandoned, current]) if (walk) this.walks.restart(walk);
    this.resume();
  }

  /** Shows the player's walk again. */
  resume(): void {
    this.isActive = true;
    this.review = this.#planned = undefined;
    this.#place = hash(`${this.path}`);
    this.#playback.load(this.#packed, Infinity);
    this.#judge();
  }

  /** Puts the walk back on a board that was rebuilt. */
  restore(): void {
    this.#playback.restore(this.#packed);
    this.#judge();
  }

  ask(question?: Game["question"]): void {
    this.question = question;
    if (question)
      this.#core.status.verdict = this.#core.say(question === "reveal" ? "askReveal" : "askFinish");
    this.#core.update();
  }

  /** Hands the board over to the solution. */
  reveal(): void {
    if (!this.isActive) return;
    this.isActive = false;
    this.question = undefined;
    this.#core.board.hideRoute();
    this.#playback.clear();
    this.countReveal();
  }

  countReveal(): void {
    this.attempt = { ...this.attempt, revealed: true };
    this.#save();
  }

  /** Asking twice in one place counts once. `cell` is what the hint named. */
  countHint(cell: Cell | null): void {
    const { hints, hinted } = this.#merge();
    this.attempt.hints = this.#place in hinted ? hints : hints + 1;
    this.attempt.hinted = { ...hinted, [this.#place]: cell };
    this.#save();
  }

  /** Takes a step, or refuses it with its reason. */
  move(cell: Cell): boolean {
    const { board, status } = this.#core;
    if (!this.takesMoves) return false;
    const isOnBoard = this.#core.contains(cell);
    const refusal = isOnBoard ? board.push(cell) : ({ code: "off-the-board", cell } as const);
    if (refusal) status.refuse(refusal);
    else this.#took([cell]);
    return !refusal;
  }

  /** Steps to a cell, or walks to a distant one. Where turns count, the route is shown first. */
  goTo(cell: Cell): void {
    const { board, status, say, phrases } = this.#core;
    const { at = cell } = this;
    const [down, across] = [Math.abs(cell[0] - at[0]), Math.abs(cell[1] - at[1])];
    const isNear = (this.#core.kind.roams ? Math.max(down, across) : down + across) < 2;
    if (isNear || !this.takesMoves) return void this.move(cell);
    const steps = board.routeTo(cell);
    const values = { cell: phrases.cell(cell), turns: steps.length };
    if (steps.length > 0 && (!this.#countsTurns || sameCell(cell, this.#planned))) {
      // The last coin may lie on the way.
      const last = steps.findIndex((step) => board.push(step) || board.isOver());
      this.#took(last < 0 ? steps : steps.slice(0, last + 1));
      return;
    }
    this.#planned = cell;
    board.showRival(Uint32Array.from([at, ...steps].flat()));
    if (steps.length > 0) status.tell(say("routePlanned", values));
    else status.warn(say("noRoute", values), cell);
  }

  /** Walks towards a dragged pointer. Where no cell is entered twice, dragging back steps back. */
  dragTo(target: Cell): void {
    const { roams } = this.#core.kind;
    if (!roams && this.takesMoves && sameCell(target, this.path.at(-2))) this.travel(true);
    for (let at = this.at; at && !sameCell(at, target); at = this.at) {
      let [down, right] = [target[0] - at[0], target[1] - at[1]];
      if (!roams && Math.abs(down) > Math.abs(right)) right = 0;
      else if (!roams) down = 0;
      if (!this.move([at[0] + Math.sign(down), at[1] + Math.sign(right)])) return;
    }
  }

  /** Undoes or redoes a step, a finish or a restart. */
  travel(back: boolean): void {
    const endedByChoice = this.isFinished && !this.#core.board.isOver();
    this.#jump((walks) => (back ? walks.undo(endedByChoice) : walks.redo()));
  }

  /** Starts again, or returns to `walk`. */
  restart(walk?: Walk): void {
    if (walk || this.walks.canRestart) this.#jump((walks) => walks.restart(walk));
  }

  /** Ends the walk. Before any move it asks first, unless `isConfirmed`. */
  finish(isConfirmed = false): void {
    if (!this.takesMoves) return;
    const refusal = this.#core.board.whyNotStop();
    if (refusal) this.#core.status.refuse(refusal);
    else if (!this.walks.hasMoved && !isConfirmed) this.ask("finish");
    else {
      const { hints, revealed, best } = this.#merge();
      const gold = this.#playback.now?.gold ?? 0;
      this.walks.advance({ path: this.path, finish: { gold, hints, revealed, pending: true } });
      this.attempt.best = better(best, this.walks.current, this.#countsTurns);
      this.#moved();
      this.#judge();
    }
  }

  /** Shows one step of the best continuation. */
  hint(): void {
    const { status, say } = this.#core;
    const { optimum } = this;
    const walk = this.walks.current;
    if (!this.takesMoves || (this.#askedAt === walk && optimum.isSearching)) return;
    this.#askedAt = walk;
    this.question = undefined;
    status.tell(say("thinking"));
    const whole = optimum.find();
    const onward = this.walks.hasMoved ? optimum.findAfter(this.#packed) : whole;
    Promise.all([whole, onward]).then(
      (found) => {
        if (walk !== this.walks.current || !this.isActive) return;
        const cell = advise(this.#core, walk.path.length, ...found);
        if (cell) this.#core.board.reveal(cell);
        this.countHint(cell);
      },
      (error) => status.fail(error, () => this.hint()),
    );
  }

  /** Follows the board, which has taken `steps`. */
  #took(steps: Cell[]): void {
    const { status, say } = this.#core;
    this.walks.advance({ path: [...this.path, ...steps] });
    this.#playback.length += steps.length;
    this.#playback.seek(Infinity, true, LONGEST_GLIDE);
    this.#moved();
    if (!this.takesMoves || !this.#core.board.isOver()) return;
    if (this.#core.board.whyNotStop()) status.warn(say("stuck"));
    else this.finish();
  }

  #jump(change: (walks: WalkHistory) => void): void {
    const before = this.walks.current;
    change(this.walks);
    if (this.walks.current === before) return;
    this.outcome = undefined;
    this.#core.status.verdict = "";
    this.#core.status.clear();
    this.resume();
    this.#moved();
  }

  #moved(): void {
    this.#core.board.showRival(new Uint32Array());
    this.#place = hash(`${this.path}`);
    this.question = this.#planned = this.#core.cursor.cell = undefined;
    this.#save();
  }

  #merge(): Attempt {
    this.attempt = this.store?.merge(this.attempt) ?? { ...this.attempt };
    return this.attempt;
  }

  #save(): void {
    const { store, walks } = this;
    const { status, say, update } = this.#core;
    const wasFailing = store?.isFailing;
    store?.save(this.#merge(), { current: walks.current, abandoned: walks.abandoned.at(-1) });
    if (store?.isFailing && !wasFailing) status.spoken += ` ${say("notSaved")}`;
    this.#onSave();
    update();
  }

  #judge(): void {
    const core = this.#core;
    const walk = this.walks.current;
    const { path, finish } = walk;
    if (!finish || this.outcome) return;
    this.optimum.find().then(
      (best) => {
        if (walk !== this.walks.current) return;
        const outcome = judge(core, path, finish, best);
        const { pending } = finish;
        this.outcome = outcome;
        core.status.verdict = summary(core, outcome).join(". ");
        core.update();
        finish.isPerfect = outcome.detail.won && best.optimal;
        finish.pending = undefined;
        // So that this very walk, and not a copy of it from storage, is what gets saved as the best.
        this.attempt.best = better(walk, this.attempt.best, this.#countsTurns);
        if (!pending) return;
        this.#save();
        core.emit("finish", { ...outcome.detail });
      },
      (error) => core.status.fail(error, () => this.#judge()),
    );
  }
}
