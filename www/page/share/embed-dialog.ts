// Chooses a widget's settings, previews it, and gives the snippet.

import { keyed } from "lit/directives/keyed.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html } from "lit/html.js";
import { type Difficulty, encode, format, formatPath, type Puzzle } from "../../api/index.ts";
import { isDraft } from "../../api/snapshot.ts";
import { DIFFICULTY_NAMES } from "../../daily/strings.ts";
import type { Attributes } from "../../links/frame.ts";
import { button, inputOf } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { dailyOf, withholdsAnswer } from "../daily/known.ts";
import { cellCount, fileNameOf } from "../puzzle-facts.ts";
import { pageOf } from "../puzzle-pages.ts";
import { checkbox, choice } from "../ui/choices.ts";
import { adoptStyles } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { toast } from "../ui/notices.ts";
import { copy, download } from "../ui/output.ts";
import type { Workspace } from "../workspace.ts";
import { withAccent, withBackground } from "./colours.ts";
import styles from "./embed.css?inline";
import { setBuilder } from "./set-builder.ts";
import {
  elementTag,
  FRAME_HEIGHT,
  frameSnippet,
  frameUrl,
  scriptSnippet,
  siteFile,
  standalonePage,
  styleOf,
} from "./snippet.ts";

adoptStyles(styles);

const MAX_READABLE_CELLS = 2500;
const SAMPLE_DATE = "2020-01-01";

const UNPLAYABLE = html`
  <p class="problem" role="alert">
    This map needs exactly one start before visitors can play or watch it. Close this and place one.
  </p>`;

const EMPTY_SET = html`<p class="note">Add a puzzle to the set, and its snippet appears here.</p>`;

const DEFAULTS = {
  form: "script" as "script" | "iframe",
  content: "this" as "this" | "daily" | "set",
  difficulty: "medium" as Difficulty,
  mode: "play" as "play" | "watch" | "edit",
  theme: "auto" as "auto" | "light" | "dark" | "custom",
  accent: "#f5b82e",
  background: "#fbf6ec",
  withPath: false,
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

function coloursFor({ theme, accent, background }: Settings) {
  return {
    ...(accent !== DEFAULTS.accent && withAccent(accent)),
    ...(theme === "custom" && withBackground(background)),
  };
}

/** `source` is the attributes that name the puzzle, and `key` is where its attempts are kept. */
function attributesFor(settings: Settings, source: Attributes, key: string): Attributes {
  const { mode, theme, reveal, par } = settings;
  const attributes: Attributes = { mode };
  if (theme === "light" || theme === "dark") attributes.theme = theme;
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

/** Fetched rather than linked to, so that it comes from the stored site when there is no connection. */
async function downloadScript(name: string, wrap = (script: string) => script): Promise<void> {
  const response = await fetch(siteFile("goldtrail.js")).catch(() => undefined);
  if (!response?.ok) return toast("goldtrail.js could not be downloaded. Check your connection");
  download(name, wrap(await response.text()));
}

export function openEmbedDialog(workspace: Workspace): void {
  const { puzzle, code } = workspace.current;
  // The preview of a daily would give it away.
  const daily = withholdsAnswer(workspace.current)
    ? dailyOf(workspace.current)
    : workspace.current.daily;
  // No one else can load a script from this computer.
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  // A player's own walk is not for export.
  const { shown, path: given } = workspace.board;
  const path = shown && !shown.isOwn && shown.path.length > 0 ? formatPath(shown.path) : undefined;
  const settings: Settings = {
    ...DEFAULTS,
    content: daily ? "daily" : "this",
    difficulty: daily?.difficulty ?? "medium",
    selfHosted: isLocal,
    ...(path && given && !daily && { mode: "watch", withPath: true }),
  };

  // Visitors keep their attempts when only the caption is changed.
  const key = `puzzle-${encode({ ...puzzle, title: "", author: "", note: "" }).slice(-8)}`;
  const [readable, draft] = [readableText(puzzle), isDraft(puzzle)];
  const set = setBuilder(puzzle.kind, () => dialog.update());
  const contents = {
    ...(!daily && { this: "This puzzle" }),
    daily: `A daily ${puzzle.kind}`,
    set: "A set",
  } as Record<Settings["content"], string>;
  const setter =
    <Key extends keyof Settings>(key: Key) =>
    (value: Settings[Key]) => {
      settings[key] = value;
      dialog.update();
    };
  const flag = (key: Flag, label: string) => checkbox(label, settings[key], setter(key));
  const swatch = (key: "accent" | "background", label: string) => html`
    <label class="swatch">
      <input type="color" .value=${settings[key]} @input=${(event: Event) => setter(key)(inputOf(event).value)} />
      ${label}
    </label>`;
  const offersPath = () => !!path && settings.content === "this" && settings.mode !== "play";

  function settingsView() {
    const { content, difficulty, mode, theme, form } = settings;
    return html`
      ${choice("Content", contents, content, setter("content"))}
      ${content === "daily" ? choice("Difficulty", DIFFICULTY_NAMES, difficulty, setter("difficulty")) : ""}
      ${content === "set" ? set.view() : ""}
      ${choice("Visitors can", { play: "Try it", watch: "Watch", edit: "Edit" }, mode, setter("mode"))}
      ${mode === "play" ? flag("reveal", "Let visitors reveal the solution") : ""}
      ${mode === "play" ? flag("par", "Show par, the best score") : ""}
      ${mode === "play" ? flag("tutorial", "Offer the lessons") : ""}
      ${mode === "play" ? flag("remember", "Keep attempts after a reload") : ""}
      ${mode === "watch" ? flag("autoplay", "Start by itself") : ""}
      ${offersPath() ? flag("withPath", "Show the path that is on the board") : ""}
      <h3 class="export">Colours</h3>
      ${choice("Widget theme", { auto: "Auto", light: "Light", dark: "Dark", custom: "My own" }, theme, setter("theme"))}
      <div class="pairs">
        ${swatch("accent", "Accent")} ${theme === "custom" ? swatch("background", "Background") : ""}
      </div>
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
      this: [
        { ...(offersPath() && settings.withPath && { path }), code },
        key,
        fileNameOf(puzzle, "html"),
      ],
      daily: [
        { daily: kind, difficulty, generator: "2", date: "local" },
        `${kind}-${difficulty}`,
        `daily-${kind}.html`,
      ],
      set: [{ codes: set.codes().join(" ") }, "set", "puzzles.html"],
    };
    const [source, storageKey, fileName] = sources[content];
    const attributes = attributesFor(settings, source, storageKey);
    const isThis = content === "this";
    const text = settings.asText && isThis ? readable : undefined;
    const isEmpty = source.codes === "";
    const obstacle = isEmpty
      ? EMPTY_SET
      : draft && isThis && settings.mode !== "edit" && UNPLAYABLE;
    const colours = coloursFor(settings);
    const style = styleOf(colours);
    const title = isThis ? puzzle.title : undefined;
    const tagOf = (all: Attributes) => elementTag(text ? without(all, "code") : all, text);
    const isScript = settings.form === "script";
    const scriptUrl = settings.selfHosted ? "goldtrail.js" : siteFile("goldtrail.js");
    const tag = tagOf({ ...attributes, ...(style && { style }) });
    const snippet = isScript
      ? scriptSnippet(scriptUrl, tag)
      : frameSnippet(
          frameUrl(attributes, colours, settings.autoHeight),
          settings.autoHeight,
          title,
        );

    // The preview is the snippet's own markup, except that it stores no attempt and spoils no daily.
    const trial = {
      ...without(attributes, "storage-key"),
      ...(content === "daily" && { date: SAMPLE_DATE }),
    };
    const url = frameUrl(trial, colours);
    // The colours are set around the element, so that picking one does not start it afresh.
    const preview = isScript
      ? html`<div .style=${style}>${unsafeHTML(tagOf(trial))}</div>`
      : keyed(url, html`<iframe title="Preview" height=${FRAME_HEIGHT} src=${url}></iframe>`);
    const advice = [
      isScript && settings.selfHosted && "goldtrail.js is the only file that it needs.",
      isLocal &&
        !(isScript && settings.selfHosted) &&
        "This address works only on your computer. Put the site on a server first.",
      !isScript &&
        attributes["storage-key"] &&
        "Safari forgets the attempts that are saved in an iframe. The script tag keeps them.",
    ];
    return html`
      <div class="columns">
        <div class="stack tight">
          ${settingsView()}
          ${
            obstacle ||
            html`<textarea
            class="snippet" rows="6" readonly aria-label="Snippet" .value=${snippet}
            @focus=${(event: Event) => inputOf(event).select()}
          ></textarea>
          <p class="note" .textContent=${advice.filter(Boolean).join(" ")}></p>
          ${button("Copy snippet", () => copy("Snippet", snippet), { icon: icons.copy, look: "primary" })}
          ${isScript ? button("Download goldtrail.js", () => downloadScript("goldtrail.js"), { icon: icons.download }) : ""}
          ${button("Download as a web page", () => downloadScript(fileName, (script) => standalonePage(script, tag, title)), { icon: icons.download })}`
          }
        </div>
        <section class="preview embed-preview" aria-label="Preview" ?hidden=${isEmpty}>
          ${isEmpty ? "" : preview}
          ${content === "daily" ? html`<p class="note">This is an old day’s puzzle. Visitors get today’s.</p>` : ""}
          ${settings.mode === "edit" ? html`<p class="note">Drawing here only tries it out. To change the puzzle, close this and draw on the page.</p>` : ""}
        </section>
      </div>`;
  }

  const dialog = openDialog({ title: "Embed", size: "widest", isForm: true, view });
}
