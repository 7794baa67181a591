// Test my solution. Code runs only from a press of its button here.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Challenge, Stop } from "../../api/index.ts";
import { button, inputOf } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { isCommand } from "../../ui/keys.ts";
import { choice } from "../ui/choices.ts";
import { adoptStyles } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import type { Workspace } from "../workspace.ts";
import styles from "./judge.css?inline";
import { type Actions, resultView, spoken } from "./result.ts";
import { type Run, runTest } from "./run.ts";
import { readSaved, type Saved, writeSaved } from "./saved.ts";
import { CHALLENGES } from "./starters.ts";

const KINDS = { dungeon: CHALLENGES.dungeon.name, rogue: CHALLENGES.rogue.name };
const STOPS = { anywhere: "Stop anywhere", "dead-end": "At a dead end" };
const UNSAVED = "The browser could not store this code, so a reload will lose it.";

/** What storage has refused, which at least outlasts the dialog. */
const unsaved = new Map<Challenge, Saved>();

adoptStyles(styles);

const part = <Part extends HTMLElement>(selector: string) =>
  document.querySelector(`.judge ${selector}`) as Part;

function showLine(line: number): void {
  const box = part<HTMLTextAreaElement>("textarea");
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (line / lines.length) * box.scrollHeight - box.clientHeight / 2;
}

export function openJudgeDialog(workspace: Workspace): void {
  const read = (kind: Challenge) => unsaved.get(kind) ?? readSaved(kind);
  let kind: Challenge = workspace.current.puzzle.kind === "rogue" ? "rogue" : "dungeon";
  let saved = read(kind);
  let run: Run | undefined;
  let running = new AbortController();

  /** A pass stands, though its timing is cut short. */
  function cancel(): void {
    running.abort();
    if (run?.isRunning) run = run.report && { ...run, isRunning: false };
    dialog.update();
  }

  function change(fields: Partial<Saved>): void {
    saved = { ...saved, ...fields };
    if (writeSaved(kind, saved)) unsaved.delete(kind);
    else unsaved.set(kind, saved);
    // A failure is worth seeing while it is mended, but a pass would be about other code.
    if (run?.report?.verdict === "passed" || fields.stop) run = undefined;
    cancel();
  }

  function show(next: Run): void {
    const isVerdict = spoken(next) !== spoken(run);
    run = next;
    dialog.update();
    if (isVerdict) part(".outcome > *").scrollIntoView({ block: "nearest" });
  }

  function test(): void {
    if (!saved.code.trim()) change({ code: CHALLENGES[kind].wrong });
    running.abort();
    running = new AbortController();
    void runTest(kind, saved, running.signal, show);
  }

  function switchKind(next: Challenge): void {
    [kind, saved, run] = [next, read(next), undefined];
    cancel();
  }

  const actions: Actions = {
    showLine,
    useRule(stop) {
      change({ stop });
      test();
    },
    openOnPage({ puzzle, message, mistake }) {
      const caption = { title: message.split("\n")[0]?.slice(0, 190), note: mistake?.message };
      if (puzzle) workspace.visit({ ...puzzle, ...caption }, { mode: "edit" });
      // The board says why, if it cannot solve.
      workspace.board.solve().catch(() => {});
    },
  };

  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !isCommand(event)) return;
    event.preventDefault();
    test();
  }

  function view() {
    const start = saved.code.trim() ? "Test" : "Try our wrong solution";
    return html`<div class="judge">
      <div class="source">
        <div class="row">
          ${choice("Challenge", KINDS, kind, switchKind)}
          ${kind === "dungeon" ? choice<Stop>("Stopping rule", STOPS, saved.stop, (stop) => change({ stop })) : nothing}
        </div>
        <textarea
          aria-label="Your solution" autofocus spellcheck="false" autocapitalize="off" autocorrect="off"
          translate="no" dir="ltr" placeholder=${CHALLENGES[kind].shape} .value=${live(saved.code)}
          @input=${(event: Event) => change({ code: inputOf(event).value })} @keydown=${onKey}
        ></textarea>
        ${unsaved.has(kind) ? html`<p class="problem" role="alert">${UNSAVED}</p>` : nothing}
        ${
          run?.isRunning
            ? button("Cancel", cancel, { icon: icons.stop })
            : button(start, test, { icon: icons.play, look: "primary" })
        }
      </div>
      <section class="outcome" aria-label="Outcome">${resultView(run, actions)}</section>
      <p class="spoken" role="status" .textContent=${spoken(run)}></p>
    </div>`;
  }

  const dialog = openDialog({
    title: "Test my solution",
    size: "widest",
    isForm: true,
    view,
    onClose: () => running.abort(),
  });
}
