// The puzzle as text. It follows the board, except while it holds text that has not been loaded.

import { html } from "lit/html.js";
import { format } from "../../api/index.ts";
import { readerPart } from "../../base/parts.ts";
import { session } from "../../storage/area.ts";
import { submitted } from "../../ui/button.ts";
import { whenIdle, whenLoaded } from "../loading.ts";
import { cellCount } from "../puzzle-facts.ts";
import { sectionHead, showSection } from "../sections.ts";
import { readSetting, writeSetting } from "../store/settings.ts";
import { byId } from "../ui/controls.ts";
import { renderKeepingFocus } from "../ui/focus.ts";
import { dismiss, toast } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";
import { type Input, toText } from "./input.ts";

/** A textarea takes seconds to lay out much more than this. */
const MAX_SHOWN_CELLS = 20_000;
const MAX_SHOWN_CHARACTERS = 400_000;

export class TextBox {
  private readonly workspace: Workspace;
  private readonly load: (input: Input) => void;
  private readonly field: HTMLTextAreaElement;
  /** Input that has not been loaded. It stays with the document that was open when it came. */
  private readonly unloaded = new Map<string, Input | undefined>();
  /** For a document that was read from a map's text: reads that text again, with a legend. */
  private readonly legends = new Map<string, (() => void) | undefined>();

  constructor(workspace: Workspace, load: (input: Input) => void) {
    this.workspace = workspace;
    this.load = load;
    this.draw();
    this.field = byId("text").querySelector("textarea") as HTMLTextAreaElement;
    workspace.subscribe((change) => {
      if (change === "opened" || (change === "edited" && this.held === undefined)) this.show();
    });
    // Until the reader is here, the field stays empty.
    whenIdle(() => whenLoaded(readerPart, () => this.held ?? this.show()));
  }

  get held(): Input | undefined {
    const { id } = this.workspace.current;
    return this.unloaded.get(id) ?? (readSetting(session, `text:${id}`) || undefined);
  }

  /** Text outlasts a reload. A file is still where it came from. */
  private set held(input: Input | undefined) {
    const { id } = this.workspace.current;
    const fits = typeof input === "string" && input.length <= MAX_SHOWN_CHARACTERS;
    this.unloaded.set(id, input);
    writeSetting(session, `text:${id}`, fits ? input : "");
  }

  /** Keeps input that could not be loaded, for the user to mend. */
  hold(input: Input): void {
    this.held = input;
    this.show();
  }

  offerLegend(open?: () => void): void {
    this.legends.set(this.workspace.current.id, open);
    this.draw();
  }

  /** Lets go of `input` if that is what it holds, since it is about to be loaded. */
  release(input: Input): void {
    if (this.held !== input) return;
    this.held = undefined;
    this.show();
  }

  private show(): void {
    const { held, field } = this;
    const { puzzle } = this.workspace.current;
    const fits = held ? held.length <= MAX_SHOWN_CHARACTERS : cellCount(puzzle) <= MAX_SHOWN_CELLS;
    const excuse = held
      ? "Your text is kept,\nbut is too long to show."
      : "Too large to show.\nShare has it as a file.";
    field.value = !fits ? "" : held ? toText(held) : readerPart.isAtHand ? format(puzzle) : "";
    field.placeholder = fits ? "" : excuse;
    this.draw();
  }

  /** Selects a character. Both numbers count from 1. */
  point(line: number, column = 1): void {
    const lines = this.field.value.split("\n");
    const above = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const start = above + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
    showSection("text");
    this.field.setSelectionRange(start, start + 1);
    this.field.focus();
  }

  /** With nothing held, the text is the board's own, and there is nothing to load. */
  readonly submit = () => {
    if (this.held !== undefined) this.load(this.held);
    else toast("The board already shows this puzzle");
  };

  private readonly typed = () => {
    this.held = this.field.value;
    this.draw();
  };

  private readonly revert = () => {
    this.held = undefined;
    dismiss("input", "error");
    this.show();
  };

  /** A paste over the whole text is a new puzzle. Any other is an ordinary edit. */
  private readonly pasted = (event: ClipboardEvent) => {
    const { selectionStart, selectionEnd, value } = this.field;
    const text = event.clipboardData?.getData("text/plain");
    if (!text || selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    this.load(text);
  };

  private readonly pressed = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.submit();
  };

  private draw(): void {
    const isUnloaded = this.held !== undefined;
    const legend = this.legends.get(this.workspace.current.id);
    const revert = html`<button type="button" class="quiet revert" @click=${this.revert}>Revert</button>`;
    const lines = this.field?.value.split("\n") ?? [];
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 1);
    const view = html`
      ${sectionHead("text")}
      <form class="stack tight" @submit=${submitted(this.submit)}>
        <textarea
          aria-labelledby="text-title" rows="7" wrap="off" spellcheck="false" autocapitalize="off"
          .style=${`--columns: ${longest}`} @input=${this.typed} @paste=${this.pasted} @keydown=${this.pressed}
        ></textarea>
        <div class="row">
          <p class="note grow" .textContent=${isUnloaded ? "Not loaded yet." : "Or paste or drop a puzzle anywhere on the page."}></p>
          ${isUnloaded ? revert : legend && html`<button type="button" class="quiet" @click=${legend}>Legend</button>`}
          <button>Load</button>
        </div>
      </form>`;
    renderKeepingFocus(view, byId("text"));
  }
}
