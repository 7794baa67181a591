// Turns whatever came in into a puzzle, asking what it must. A failure changes nothing on the board.

import {
  decode,
  type GoldtrailError,
  type Note,
  type Parsed,
  type ParseOptions,
  parse,
} from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { readerPart } from "../../base/parts.ts";
import { findFragment } from "../../links/find.ts";
import type { Loadable } from "../loading.ts";
import { whenImported } from "../loading.ts";
import { titleOf } from "../puzzle-facts.ts";
import { dismiss, messageOf, type Notice, notify, toast } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";
import { type Input, isLibraryFile, toText } from "./input.ts";
import { isMeantAsPath, pathIn, replay } from "./paths.ts";
import { Answers, isQuestion } from "./questions.ts";
import { compareStatedAnswer, forgetStatedAnswer } from "./stated-answer.ts";
import type { TextBox } from "./text-box.ts";

const NEEDS_LEGEND = "The map has no @ and no $. Say what its symbols mean.";

function linkIn(input: Input): string | undefined {
  if (typeof input !== "string") return undefined;
  try {
    decode(input);
    return input.trim();
  } catch {
    return findFragment(input);
  }
}

/** Every letter is a monster, so another game's map may read as ours with nothing to play for. */
function isForeign({ puzzle }: Parsed, input: Input): boolean {
  const cells = puzzle.kind === "rogue" ? puzzle.map.join("") : "";
  return /[a-z]/i.test(cells) && !/[@$]/.test(cells) && !/"kind"/.test(toText(input));
}

/** What is on the page before this is downloaded. */
interface Intake {
  textBox: TextBox;
  once(part: Loadable, input: Input, act: () => void): void;
  readLink(input: Input, fragment: string): void;
}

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

  read(input: Input): void {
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
        const parsed = parse(input);
        // A whole puzzle wins over a link beside it, which may only say where it came from.
        const isInCaption = link && `${parsed.puzzle.note}${parsed.puzzle.author}`.includes(link);
        if (link && !isInCaption && isDraft(parsed.puzzle)) this.intake.readLink(input, link);
        else if (isDraft(parsed.puzzle) && this.takePath(input)) return;
        else if (isForeign(parsed, input))
          this.refuse({ code: "unknown-character", message: NEEDS_LEGEND }, input);
        else this.accept(parsed, input, new Answers());
      } catch (error) {
        if (link) this.intake.readLink(input, link);
        else if (!this.takePath(input)) this.refuse(error as GoldtrailError, input);
      }
    });
  }

  /** Shows `input`, which is no whole puzzle, if it is a path through the one on the board. */
  private takePath(input: Input): boolean {
    const { workspace } = this;
    const path = pathIn(input, workspace.current.puzzle);
    if (!isMeantAsPath(input, path)) return false;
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

  private accept({ puzzle, notes, stated }: Parsed, input: Input, answers: Answers): void {
    this.workspace.adopt(puzzle);
    toast(`Opened: ${titleOf(puzzle)}`);
    // Even where every symbol is one of ours, another game may mean something else by it.
    const run = this.asker(input, answers);
    const action = puzzle.kind === "rogue" ? { label: "Edit the legend", run } : undefined;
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

  private refuse(error: Partial<GoldtrailError> & { message: string }, input: Input): void {
    const { code, message, choices, line, column } = error;
    this.intake.textBox.hold(input);
    if (isQuestion(error)) {
      const run = this.asker(input, new Answers());
      const label = code === "missing-hp" ? "Give the health" : "Edit the legend";
      this.complain(message, { label: choices ? "Choose" : label, run });
      run();
      return;
    }
    const show = () => this.intake.textBox.point(line as number, column);
    this.complain(message, line ? { label: "Show me", run: show } : undefined);
  }

  /** A function that opens the dialog about `input`. */
  private asker(input: Input, answers: Answers): () => void {
    const use = (options: ParseOptions) => {
      this.intake.textBox.release(input);
      this.accept(parse(input, options), input, answers);
    };
    const load = () => import("./reading-dialog.ts");
    return () => whenImported(load, ({ askAbout }) => askAbout(input, answers, use));
  }
}
