// The page's dailies: opening them, keeping their record, and what happens at midnight.

import { html, nothing } from "lit/html.js";
import { today, watchClock } from "../../daily/calendar.ts";
import { labelOf, puzzleOf } from "../../daily/edition.ts";
import { withWalk } from "../../daily/record.ts";
import { type DailyName, dailyFragment } from "../../links/fragment.ts";
import { kindOf } from "../../puzzles/index.ts";
import { local } from "../../storage/area.ts";
import type { Walk } from "../../storage/attempt.ts";
import type { Edition } from "../documents.ts";
import { showLinkedPath } from "../intake/paths.ts";
import { linkTo } from "../links.ts";
import { askToPersist } from "../store/persist.ts";
import { readSetting, writeSetting } from "../store/settings.ts";
import { byId } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { renderKeepingFocus } from "../ui/focus.ts";
import { messageOf, notify } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";
import { chooseDifficulty, chosenDifficulty } from "./difficulty.ts";
import { attemptAt, dailyOf, hasPlayed, nameSetting } from "./known.ts";
import { keepRecord, recordOf } from "./log.ts";
import { panelView } from "./panel.ts";

export class Dailies {
  private readonly workspace: Workspace;
  private month = "";
  /** What has been asked for, while it is being made. */
  private wanted?: Edition;

  constructor(workspace: Workspace) {
    const { board } = workspace;
    this.workspace = workspace;
    workspace.subscribe((change) => {
      if (change === "opened") this.arrive();
      else this.draw();
    });
    // Later, since the board takes up a stored walk before its document becomes the current one.
    board.addEventListener("goldtrail-step", () => queueMicrotask(() => this.settle()));
    // The attempt keeps only the best finish, and a worse one may be the first with a move.
    board.addEventListener("goldtrail-finish", ({ detail: { path, gold, hints, revealed } }) =>
      queueMicrotask(() => this.conclude({ path, finish: { gold, hints, revealed } })),
    );
    watchClock(true, (isNewDay) => (isNewDay ? this.offerToday() : this.draw()));
    this.arrive();
  }

  openLink(name: DailyName, isWanted: () => boolean, move?: "replace"): Promise<void> {
    const { date = today(true) } = name;
    return this.visit({ ...name, date, followsToday: !name.date }, isWanted, move);
  }

  async openToday(): Promise<void> {
    const { board, current } = this.workspace;
    await this.open({
      kind: current.puzzle.kind,
      difficulty: chosenDifficulty(),
      version: 2,
      date: today(true),
    });
    if (this.workspace.current.daily) board.focus({ preventScroll: true });
  }

  /** Opens a daily that differs by `change` from the one on the board. */
  async open(change: Partial<Edition>): Promise<void> {
    const edition = { ...(this.wanted ?? this.workspace.current.daily), ...change } as Edition;
    if (change.difficulty) chooseDifficulty(change.difficulty);
    this.wanted = edition;
    try {
      await this.visit(
        { ...edition, followsToday: edition.date === today(true) },
        this.workspace.request(),
      );
    } catch (error) {
      notify("input", { tone: "error", text: messageOf(error) });
    }
    if (this.wanted === edition) this.wanted = undefined;
  }

  /** The editor can solve it, so a daily that is not finished asks first. */
  askToEdit(): void {
    const { workspace } = this;
    const edit = () => {
      dialog.close();
      workspace.setMode("edit", true);
      showLinkedPath(workspace);
    };
    const view = () => html`
      <p>You have not finished this daily, and the editor can show its best path. If you see that, your result will say so.</p>
      <div class="row end">
        <button @click=${edit}>Edit a copy</button>
        <button class="primary" autofocus @click=${() => dialog.close()}>Keep playing</button>
      </div>`;
    const dialog = openDialog({ title: "Edit the daily?", view });
  }

  private async visit(edition: Edition, isWanted: () => boolean, move?: "replace"): Promise<void> {
    const daily = { ...edition, openedOn: today(true) };
    const puzzle = await puzzleOf(edition);
    if (!isWanted()) return;
    this.workspace.visit(puzzle, { mode: "play", daily, move });
    this.welcome(edition);
  }

  /** The first daily of each kind opens its lessons. A link keeps its puzzle, so Easy is only offered. */
  private welcome({ kind, difficulty }: Edition): void {
    if (readSetting(local, `taught:${kind}`) || hasPlayed(kind)) return;
    writeSetting(local, `taught:${kind}`, "1");
    void this.workspace.board.showTutorial();
    if (difficulty === "easy" || hasPlayed()) return;
    const action = {
      label: "Start on Easy",
      run: () => this.open({ difficulty: "easy", version: 2 }),
    };
    notify("daily", { tone: "info", text: `New here? This is the ${difficulty} one.`, action });
  }

  private conclude(finished: Walk): void {
    this.settle(finished);
    this.draw();
    // A miss is told above, with its own next steps.
    if (attemptAt(this.workspace.current.puzzle)?.best?.finish?.isPerfect)
      requestAnimationFrame(() =>
        byId("daily").querySelector(".card")?.scrollIntoView({ block: "nearest" }),
      );
  }

  private arrive(): void {
    const { board, current } = this.workspace;
    const { daily } = current;
    this.month = daily?.date.slice(0, "YYYY-MM".length) ?? "";
    board.setAttribute("share-url", linkTo(daily && dailyFragment(daily)));
    if (daily) board.setAttribute("label", labelOf(daily));
    else board.removeAttribute("label");
    if (daily) writeSetting(local, nameSetting(current.puzzle), dailyFragment(daily));
    this.settle();
    if (daily?.isHalfPlayed) this.offerToday();
    this.draw();
  }

  private offerToday(): void {
    const { daily } = this.workspace.current;
    this.draw();
    if (!daily?.followsToday || daily.date >= today(true)) return;
    const action = { label: "Play it", run: () => this.open({ date: today(true) }) };
    notify("daily", { tone: "info", text: "A new daily puzzle is ready.", action });
  }

  /** Brings the record of the daily that is being played up to its attempt, and to a `finished` walk. */
  private settle(finished?: Walk): void {
    const { current, mode } = this.workspace;
    const { daily, puzzle } = current;
    const name = mode === "play" && dailyOf(current);
    if (!name) return;
    const { walk, best } = attemptAt(puzzle) ?? {};
    const opening = kindOf(puzzle).objective === "turns" ? 1 : 0;
    const days = { date: name.date, today: today(true), openedOn: daily?.openedOn };
    let record = recordOf(name);
    for (const it of [walk, best, finished]) if (it) record = withWalk(record, it, opening, days);
    if (record && keepRecord(name, record)) {
      askToPersist();
      this.draw();
    }
    const isHalfPlayed = record?.result === "started";
    if (!daily || isHalfPlayed === !!daily.isHalfPlayed) return;
    daily.isHalfPlayed = isHalfPlayed;
    this.workspace.stay();
  }

  private draw(): void {
    const { daily: edition, puzzle } = this.workspace.current;
    const finish = edition && attemptAt(puzzle)?.best?.finish;
    const showMonth = (month: string) => {
      this.month = month;
      this.draw();
    };
    const view =
      edition &&
      panelView({
        edition,
        finish,
        month: this.month,
        showMonth,
        open: (change) => this.open(change),
      });
    byId("daily").hidden = !edition;
    renderKeepingFocus(view ?? nothing, byId("daily"));
  }
}
