// Turns whatever came in into a puzzle, asking what it must. A failure changes nothing on the board.

import {
  decode,
  type GoldtrailError,
  mapCharacters,
  type Note,
  type Parsed,
  type ParseOptions,
  parse,
} from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { readerPart } from "../../base/parts.ts";
import { findFragment } from "../../links/find.ts";
import { whenImported } from "../loading.ts";
import { titleOf } from "../puzzle-facts.ts";
import { dismiss, messageOf, type Notice, notify, toast } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";
import { type Input, isLibraryFile, toText } from "./input.ts";
import type { Intake } from "./intake.ts";
import { beginsAsAWalk, pathIn, replay } from "./paths.ts";
import { compareStatedAnswer, forgetStatedAnswer } from "./stated-answer.ts";

function linkIn(input: Input): string | undefined {
  if (typeof input !== "string") return undefined;
  try {
    decode(input);
    return input.trim();
  } catch {
    return findFragment(input);
  }
}

const ask = (question: (questions: typeof import("./questions.ts")) => void) => () =>
  whenImported(() => import("./questions.ts"), question);

export class Importer {
  private readonly workspace: Workspace;
  private readonly intake: Intake;
  /** The warnings on show about the document's text. */
  private warnings?: { notes: Note[]; action: Notice["action"]; isEdited?: boolean };

  constructor(workspace: Workspace, intake: Intake) {
    this.workspace = workspace;
    this.intake = intake;
    workspace.subscribe((change) => {
      if (change === "opened" || change === "edited") forgetStatedAnswer();
      if (change === "opened") this.warn();
      if (change !== "edited" || !this.warnings) return;
      // From now on the board says whether the map is a draft.
      const notes = this.warnings.notes.filter(({ code }) => !code.startsWith("draft-"));
      if (notes.length < this.warnings.notes.length) this.warn({ ...this.warnings, notes });
      if (this.warnings) this.warnings.isEdited = true;
    });
    // The rest go at the next solve, since their going at once would move the board under the pen.
    workspace.board.addEventListener(
      "goldtrail-solve",
      () => this.warnings?.isEdited && this.warn(),
    );
  }

  read(input: Input, options: ParseOptions = {}): void {
    if (isLibraryFile(input)) {
      whenImported(
        () => import("../store/library-file.ts"),
        ({ importLibrary }) => this.addLibrary(() => importLibrary(input)),
      );
      return;
    }
    const link = linkIn(input);
    // A line of JSON is a puzzle, whose note may hold a link.
    if (link && !/\n|^{/.test((input as string).trim())) {
      this.intake.readLink(input, link);
      return;
    }
    this.intake.once(readerPart, input, () => {
      try {
        const parsed = parse(input, options);
        // A whole puzzle wins over a link beside it, which may only say where it came from.
        const isInCaption = link && `${parsed.puzzle.note}${parsed.puzzle.author}`.includes(link);
        if (link && !isInCaption && isDraft(parsed.puzzle)) this.intake.readLink(input, link);
        else if (!isDraft(parsed.puzzle) || !this.takePath(input))
          this.accept(parsed, input, options);
      } catch (error) {
        if (link) this.intake.readLink(input, link);
        else if (!this.takePath(input)) this.refuse(error, input, options);
      }
    });
  }

  /** Shows `input`, which is no whole puzzle, if it is a path through the one on the board. */
  private takePath(input: Input): boolean {
    const { workspace } = this;
    const path = pathIn(input, workspace.current.puzzle);
    if (!beginsAsAWalk(path)) return false;
    dismiss("input", "error");
    if (workspace.mode === "play") workspace.setMode("edit");
    replay(workspace, path);
    return true;
  }

  private addLibrary(add: () => string): void {
    try {
      toast(add());
      dismiss("input", "error");
    } catch (error) {
      this.complain(messageOf(error));
    }
    this.workspace.announce("stored");
  }

  private accept({ puzzle, notes, stated }: Parsed, input: Input, options: ParseOptions): void {
    this.workspace.adopt(puzzle);
    toast(`Opened: ${titleOf(puzzle)}`);
    // Even where every symbol is one of ours, another game may mean something else by it.
    const action =
      mapCharacters(input, options).length > 0 ? this.legendAction(input, options) : undefined;
    this.intake.textBox.offerLegend(action?.run);
    this.warn({ notes, action });
    if (/"path"|from 0:/.test(toText(input))) replay(this.workspace, pathIn(input, puzzle));
    if (stated !== undefined) void compareStatedAnswer(this.workspace, stated);
  }

  private warn(warnings?: Importer["warnings"]): void {
    this.warnings = warnings?.notes.length ? warnings : undefined;
    const text = this.warnings?.notes.map(({ message }) => message).join("\n");
    if (text) notify("input", { tone: "warning", text, action: warnings?.action });
    else dismiss("input");
  }

  private complain(text: string, action?: Notice["action"]): void {
    this.warnings = undefined;
    notify("input", { tone: "error", text, action });
  }

  private refuse(error: unknown, input: Input, options: ParseOptions): void {
    const { code, reason, values, line, column } = error as Partial<GoldtrailError>;
    const readWith = (answer: ParseOptions) => this.read(input, { ...options, ...answer });
    let question: Notice["action"];
    if (code === "missing-hp") {
      const asTiles =
        reason === "gold-or-tiles"
          ? this.legendAction(input, { ...options, kind: "rogue" }).run
          : undefined;
      const run = ask(({ askForHealth }) => askForHealth((hp) => readWith({ hp }), asTiles));
      question = { label: asTiles ? "Say which" : "Give the health", run };
    } else if (code === "several-layers") {
      const run = ask(({ askForLayers }) =>
        askForLayers(values?.layers as string[], (layers) => readWith({ layers })),
      );
      question = { label: "Choose layers", run };
    } else if (code === "unknown-character" || code === "several-starts") {
      question = this.legendAction(input, options);
    }
    const show = line
      ? { label: "Show me", run: () => this.intake.textBox.point(line, column) }
      : undefined;
    this.intake.textBox.hold(input);
    this.complain(messageOf(error), question ?? show);
    question?.run();
  }

  private legendAction(input: Input, options: ParseOptions): { label: string; run(): void } {
    // The dialog fills this in, so its choices are still there if it is closed and opened again.
    // It has no prototype, since a token may be any word.
    const legend = Object.assign(Object.create(null), options.legend);
    const use = () => this.read(input, { ...options, legend });
    const run = ask(({ askForLegend }) => askForLegend(input, options, legend, use));
    return { label: "Edit the legend", run };
  }
}
