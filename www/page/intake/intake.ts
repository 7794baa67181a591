// Where links and input arrive. It opens links itself, and downloads the importer for the rest.

import { decode } from "../../api/index.ts";
import { readerPart } from "../../base/parts.ts";
import { readFragment } from "../../links/fragment.ts";
import { withDailies } from "../daily/load.ts";
import { type Loadable, whenIdle, whenImported, whenLoaded } from "../loading.ts";
import { messageOf, notify } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";
import type { Importer } from "./importer.ts";
import type { Input } from "./input.ts";
import { TextBox } from "./text-box.ts";

const loadImporter = () => import("./importer.ts");

export class Intake {
  readonly textBox: TextBox;
  private readonly workspace: Workspace;
  private importer?: Importer;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.textBox = new TextBox(workspace, this.read);
    workspace.subscribe((change) => {
      if (change === "opened" && workspace.current.path)
        whenImported(
          () => import("./paths.ts"),
          (it) => it.showLinkedPath(workspace),
        );
    });
    whenIdle(() =>
      readerPart
        .load()
        .then(loadImporter)
        .then(this.start, () => {}),
    );
  }

  private readonly start = ({ Importer }: typeof import("./importer.ts")): Importer => {
    this.importer ??= new Importer(this.workspace, this);
    return this.importer;
  };

  readonly read = (input: Input): void => {
    if (this.importer) {
      this.importer.read(input);
      return;
    }
    const isWanted = this.workspace.request();
    this.textBox.hold(input);
    whenImported(loadImporter, (code) => {
      if (!isWanted()) return;
      this.textBox.release(input);
      this.start(code).read(input);
    });
  };

  /** Shows what the tab's address stands for, on loading and after Back, Forward or a new link. */
  followAddress(isLoading = false): void {
    const fragment = this.workspace.arrive();
    if (!fragment) return;
    this.openLink(fragment, "replace", (complain) => {
      if (isLoading) return this.workspace.stay();
      // The link has added an entry to the history. Leaving that shows the board's puzzle anew.
      addEventListener("popstate", complain, { once: true });
      history.back();
    });
  }

  /** Runs `act` when `part` is here, unless something else has been asked for by then. */
  once(part: Loadable, input: Input, act: () => void): void {
    const isWanted = this.workspace.request();
    if (!part.isAtHand) this.textBox.hold(input);
    whenLoaded(part, () => {
      if (!isWanted()) return;
      this.textBox.release(input);
      act();
    });
  }

  readLink(input: Input, fragment: string): void {
    this.textBox.release(input);
    this.openLink(fragment, undefined, () => this.textBox.hold(input));
  }

  private openLink(
    fragment: string,
    move: "replace" | undefined,
    onRefused: (complain: () => void) => void,
  ): void {
    const { workspace } = this;
    const isWanted = workspace.request();
    const refuse = (error: unknown) => {
      if (!isWanted()) return;
      const text = `${messageOf(error)} The board is as it was.`;
      const complain = () => notify("input", { tone: "error", text });
      complain();
      onRefused(complain);
    };
    const link = readFragment(fragment);
    try {
      if (!link) refuse("This link is damaged: it was cut short or altered.");
      else if ("daily" in link)
        withDailies(workspace, (it) => it.openLink(link.daily, isWanted, move).catch(refuse));
      else {
        workspace.visit(decode(link.code), { mode: link.mode, path: link.path, move });
        if (link.think) workspace.board.setAttribute("think", link.think);
      }
    } catch (error) {
      refuse(error);
    }
  }
}
