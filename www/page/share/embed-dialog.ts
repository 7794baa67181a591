// Chooses a widget's settings, previews it, and gives the snippet.

import { keyed } from "lit/directives/keyed.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html } from "lit/html.js";
import { type Difficulty, encode, format, type Puzzle } from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { MAX_SET_SIZE } from "../../base/limits.ts";
import { DIFFICULTY_NAMES } from "../../daily/strings.ts";
import type { Attributes } from "../../links/frame.ts";
import { button, inputOf } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { dailyOf, withholdsAnswer } from "../daily/known.ts";
import { cellCount, fileNameOf } from "../puzzle-facts.ts";
import { pageOf } from "../puzzle-pages.ts";
import { readRecords } from "../store/records.ts";
import { checkbox, choice } from "../ui/choices.ts";
import { openDialog } from "../ui/dialog.ts";
import { toast } from "../ui/notices.ts";
import { copy, download } from "../ui/output.ts";
import type { Workspace } from "../workspace.ts";
import {
  elementTag,
  FRAME_HEIGHT,
  frameSnippet,
  frameUrl,
  scriptSnippet,
  siteFile,
  standalonePage,
} from "./snippet.ts";

const MAX_READABLE_CELLS = 2500;
const SAMPLE_DATE = "2020-01-01";

const UNPLAYABLE = html`
  <p class="problem" role="alert">
    This map needs exactly one start before visitors can play or watch it. Close this and place one.
  </p>`;

const DEFAULTS = {
  form: "script" as "script" | "iframe",
  content: "this" as "this" | "daily" | "set",
  difficulty: "medium" as Difficulty,
  mode: "play" as "play" | "watch" | "edit",
  theme: "auto" as "auto" | "light" | "dark",
  reveal: true,
  remember: true,
  par: true,
  tutorial: false,
  autoplay: true,
  autoHeight: false,
  selfHosted: false,
  asText: false,
};

type Settings = typeof DEFAULTS;
type Flag = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

/** The puzzle as text that an author can read and edit, unless its spaces matter or it is huge. */
function readableText(puzzle: Puzzle): string | undefined {
  if (cellCount(puzzle) > MAX_READABLE_CELLS) return undefined;
  return pageOf(puzzle.kind).survivesTrimming(puzzle) ? format(puzzle) : undefined;
}

/** The named puzzles that can be played, in the order of their names. */
function savedSet(): string[] {
  const named = readRecords().records.filter(
    ({ name, puzzle }) => name !== undefined && !isDraft(puzzle),
  );
  named.sort((a, b) => `${a.name}`.localeCompare(`${b.name}`, undefined, { numeric: true }));
  return named.map(({ code }) => code);
}

/** `source` is the attributes that name the puzzle, and `key` is where its attempts are kept. */
function attributesFor(settings: Settings, source: Attributes, key: string): Attributes {
  const { mode, theme, reveal, par } = settings;
  const attributes: Attributes = { mode };
  if (theme !== "auto") attributes.theme = theme;
  if (mode === "watch" && settings.autoplay) attributes.autoplay = "";
  if (mode === "play") {
    if (!reveal) attributes["no-reveal"] = "";
    if (par !== reveal) attributes.par = par ? "show" : "hide";
    if (settings.tutorial) attributes.tutorial = "";
    if (settings.remember) attributes["storage-key"] = key;
  }
  return { ...attributes, ...source };
}

function without(attributes: Attributes, name: string): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([key]) => key !== name));
}

async function downloadPage(name: string, tag: string, title?: string): Promise<void> {
  const response = await fetch(siteFile("goldtrail.js")).catch(() => undefined);
  if (!response?.ok) return toast("goldtrail.js could not be fetched");
  download(name, standalonePage(await response.text(), tag, title));
}

export function openEmbedDialog(workspace: Workspace): void {
  const { puzzle, code } = workspace.current;
  // The preview of a daily would give it away.
  const daily = withholdsAnswer(workspace.current)
    ? dailyOf(workspace.current)
    : workspace.current.daily;
  // No one else can load a script from this computer.
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const settings: Settings = {
    ...DEFAULTS,
    content: daily ? "daily" : "this",
    difficulty: daily?.difficulty ?? "medium",
    selfHosted: isLocal,
  };

  // Visitors keep their attempts when only the caption is changed.
  const key = `puzzle-${encode({ ...puzzle, title: "", author: "", note: "" }).slice(-8)}`;
  const [readable, draft] = [readableText(puzzle), isDraft(puzzle)];
  const set = savedSet();
  const contents = {
    ...(!daily && { this: "This puzzle" }),
    daily: `A daily ${puzzle.kind}`,
    ...(set.length > 1 && set.length <= MAX_SET_SIZE && { set: "All saved" }),
  } as Record<Settings["content"], string>;
  const setter =
    <Key extends keyof Settings>(key: Key) =>
    (value: Settings[Key]) => {
      settings[key] = value;
      dialog.update();
    };
  const flag = (key: Flag, label: string) => checkbox(label, settings[key], setter(key));

  function settingsView() {
    const { content, difficulty, mode, theme, form } = settings;
    return html`
      ${choice("Content", contents, content, setter("content"))}
      ${content === "daily" ? choice("Difficulty", DIFFICULTY_NAMES, difficulty, setter("difficulty")) : ""}
      ${choice("Visitors can", { play: "Try it", watch: "Watch", edit: "Edit" }, mode, setter("mode"))}
      ${choice("Widget theme", { auto: "Auto", light: "Light", dark: "Dark" }, theme, setter("theme"))}
      ${mode === "play" ? flag("reveal", "Let visitors reveal the solution") : ""}
      ${mode === "play" ? flag("par", "Show par, the best score") : ""}
      ${mode === "play" ? flag("tutorial", "Offer the lessons") : ""}
      ${mode === "play" ? flag("remember", "Keep attempts after a reload") : ""}
      ${mode === "watch" ? flag("autoplay", "Start by itself") : ""}
      <h3 class="export">Snippet</h3>
      ${choice("Form", { script: "Script tag", iframe: "Iframe" }, form, setter("form"))}
      ${
        form === "script"
          ? flag("selfHosted", "I will put goldtrail.js beside my page")
          : flag("autoHeight", "Fit the height (adds a small script)")
      }
      ${form === "script" && content === "this" && readable ? flag("asText", "Write the puzzle as text (Markdown and blog editors break it)") : ""}`;
  }

  function view() {
    const { content, difficulty } = settings;
    const { kind } = puzzle;
    const sources: Record<typeof content, [source: Attributes, key: string, fileName: string]> = {
      this: [{ code }, key, fileNameOf(puzzle, "html")],
      daily: [
        { daily: kind, difficulty, generator: "2", date: "local" },
        `${kind}-${difficulty}`,
        `daily-${kind}.html`,
      ],
      set: [{ codes: set.join(" ") }, "set", "puzzles.html"],
    };
    const [source, storageKey, fileName] = sources[content];
    const attributes = attributesFor(settings, source, storageKey);
    const isThis = content === "this";
    const text = settings.asText && isThis ? readable : undefined;
    const isUnplayable = draft && isThis && settings.mode !== "edit";
    const title = isThis ? puzzle.title : undefined;
    const tagOf = (all: Attributes) => elementTag(text ? without(all, "code") : all, text);
    const isScript = settings.form === "script";
    const scriptUrl = settings.selfHosted ? "goldtrail.js" : siteFile("goldtrail.js");
    const snippet = isScript
      ? scriptSnippet(scriptUrl, tagOf(attributes))
      : frameSnippet(attributes, settings.autoHeight, title);

    // The preview is the snippet's own markup, except that it stores no attempt and spoils no daily.
    const trial = {
      ...without(attributes, "storage-key"),
      ...(content === "daily" && { date: SAMPLE_DATE }),
    };
    const url = frameUrl(trial, false);
    const preview = isScript
      ? unsafeHTML(tagOf(trial))
      : keyed(url, html`<iframe title="Preview" height=${FRAME_HEIGHT} src=${url}></iframe>`);
    const advice = isScript
      ? html`Download <a href="goldtrail.js" download>goldtrail.js</a>, the only file it needs.`
      : isLocal && "This address works only on your computer. Put the site on a server first.";
    return html`
      <div class="columns">
        <div class="stack tight">
          ${settingsView()}
          ${
            isUnplayable
              ? UNPLAYABLE
              : html`<textarea
            class="snippet" rows="6" readonly aria-label="Snippet" .value=${snippet}
            @focus=${(event: Event) => inputOf(event).select()}
          ></textarea>
          <p class="note">${advice || ""}</p>
          ${button("Copy snippet", () => copy("Snippet", snippet), { icon: icons.copy, look: "primary" })}
          ${button("Download as a web page", () => downloadPage(fileName, tagOf(attributes), title), { icon: icons.download })}`
          }
        </div>
        <section class="preview" aria-label="Preview">
          ${preview}
          ${content === "daily" ? html`<p class="note">This is an old day’s puzzle. Visitors get today’s.</p>` : ""}
          ${settings.mode === "edit" ? html`<p class="note">Drawing here only tries it out. To change the puzzle, close this and draw on the page.</p>` : ""}
        </section>
      </div>`;
  }

  const dialog = openDialog({ title: "Embed", size: "widest", isForm: true, view });
}
