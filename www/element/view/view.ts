// The widget's whole shadow tree.

import { html, noChange, nothing, render } from "lit/html.js";
import { IS_SUPPORTED } from "../../base/support.ts";
import { langOf } from "../grammar.ts";
import type { StringKey } from "../strings.ts";
import type { Widget } from "../widget.ts";
import { caption, captionLink } from "./caption.ts";
import controlStyles from "./controls.css?inline";
import { controls, hud } from "./controls.ts";
import layoutStyles from "./layout.css?inline";
import { button, link } from "./parts.ts";
import printStyles from "./print.css?inline";
import { Printing } from "./printing.ts";
import readoutStyles from "./readouts.css?inline";
import { explanation, result } from "./result.ts";
import screenStyles from "./screens.css?inline";
import { StepList } from "./steps.ts";
import themeStyles from "./theme.css?inline";
import { settings, toolbar } from "./toolbar.ts";

/** From this width the panel stands beside the board, as in the style sheet. */
const WIDE = 860;
/** On a screen lower than this the controls stand beside the board, if it is wider than NARROW. */
const SHORT = 480;
const NARROW = 440;
/** On a screen lower than this, every row around the board is as low as it can be. */
const COMPACT = 560;

/** How often the step list catches up with a hero who is too fast for it to be read. */
const RUSHED_LIST_MS = 500;

/** A constructed sheet needs no `style-src`, but belongs to one document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export class View {
  readonly #widget: Widget;
  readonly #root: ShadowRoot;
  readonly #steps: StepList;
  readonly #printing: Printing;
  #isOpen = false;
  #listedAt = 0;
  #holdsDetails = false;

  constructor(widget: Widget, root: ShadowRoot) {
    this.#widget = widget;
    this.#root = root;
    this.#steps = new StepList(widget);
    this.#printing = new Printing(widget);
  }

  /** Joins the element's document, which may be another than before. */
  connect(): void {
    const owner = this.#root.ownerDocument;
    if (!owner.defaultView || !IS_SUPPORTED) return;
    this.#printing.connect(owner.defaultView);
    let sheet = sheets.get(owner);
    if (!sheet) {
      sheet = new owner.defaultView.CSSStyleSheet();
      sheet.replaceSync(
        themeStyles + layoutStyles + controlStyles + readoutStyles + screenStyles + printStyles,
      );
      sheets.set(owner, sheet);
    }
    this.#root.adoptedStyleSheets = [sheet];
  }

  disconnect(): void {
    this.#printing.disconnect();
  }

  readonly showShortcuts = (): void => this.#root.querySelector("dialog")?.showModal();

  render(): void {
    const { core, viewport, editing, playback } = this.#widget;
    core.phrases.setLang(langOf(core.host));
    const { rows = 0, cols = 0 } = core.facts ?? {};
    const { element } = viewport;
    element.ariaLabel = core.say("board", {
      kind: core.say(core.kind.says.name),
      rows,
      cols,
    });
    element.style.setProperty("--_rows", `${rows}`);
    element.style.setProperty("--_cols", `${cols}`);
    element.classList.toggle("drawing", editing.paints);
    this.#holdsDetails = playback.isRushing && performance.now() - this.#listedAt < RUSHED_LIST_MS;
    const focused = this.#root.activeElement;
    render(this.#frame(), this.#root);
    if (focused && !focused.isConnected) this.#rescueFocus();
    if (this.#holdsDetails) return;
    this.#listedAt = performance.now();
    if (this.#steps.follow(this.#root.querySelector(".steps"))) render(this.#frame(), this.#root);
  }

  /** The control that had the focus has gone, so what the visitor needs next takes it. */
  #rescueFocus(): void {
    const { game, viewport } = this.#widget;
    const primary = this.#root.querySelector<HTMLElement>(".primary");
    const next = game.takesMoves && !game.question ? viewport.element : primary;
    (next ?? viewport.element).focus({ preventScroll: true });
  }

  /** Opens the reasons for missed coins, and points at the first. */
  readonly #explain = (): void => {
    const { core, solving, flush } = this.#widget;
    const [first] = solving.missed?.coins ?? [];
    this.#isOpen = true;
    if (first) core.cursor.moveTo(first[0]);
    flush();
    this.#root.querySelector<HTMLElement>(".explanation")?.focus();
  };

  #frame() {
    const widget = this.#widget;
    const { core, failure, game, viewport } = widget;
    const { hostWidth, screenHeight } = viewport;
    const isSideways = screenHeight < SHORT && hostWidth > Math.max(screenHeight, NARROW);
    const hasBoard = core.facts && !failure;
    const layout = !hasBoard
      ? ""
      : isSideways
        ? "sideways"
        : game.isActive
          ? "upright"
          : "upright paneled";
    const body = hasBoard
      ? html`
        <div class="main">
          <div class="screen">
            ${this.#notice()}
            ${core.mode === "edit" ? toolbar(widget) : nothing}
            <div class="stage">
              ${caption(widget)}
              ${hud(widget, this.showShortcuts)}
              ${viewport.element}
              ${this.#printing.picture}
              ${this.#status()}
            </div>
            ${controls(widget)}
            <div class="outcome" part="panel">
              ${widget.editing.extra?.result?.() ?? this.#result()}
            </div>
          </div>
        </div>
        <div class="panel" part="panel">
          ${core.mode === "edit" ? [settings(widget), captionLink(widget)] : nothing}
          ${game.isActive ? nothing : this.#details(!isSideways && hostWidth >= WIDE)}
        </div>
        ${this.#shortcuts()}
      `
      : failure
        ? this.#notice()
        : html`<p class="notice">${core.say("loading")}</p>`;
    // A page translator would swap our text for its own, which then never changes.
    const { spoken, verdict } = core.status;
    return html`<div
      class="root ${screenHeight < COMPACT ? "compact" : ""} ${this.#printing.isUnderWay ? "printing" : ""}"
      translate="no"
    >
      <div class="frame ${layout}" part="frame">${body}</div>
      <div class="unseen" role="status">${spoken}</div>
      <div class="unseen" role="status">${verdict}</div>
      <div class="unseen">${viewport.gauge}</div>
    </div>`;
  }

  #result() {
    const { path, report } = this.#widget.given;
    if (!path) return result(this.#widget, this.#explain);
    return report?.render() ?? html`<div class="result"></div>`;
  }

  #notice() {
    const { core, failure, doubts, isPlaceholder } = this.#widget;
    const { say, phrases } = core;
    if (failure) {
      const { error, retry } = failure;
      return html`<p class="notice warning" part="error" role="alert">${say("loadFailed", { message: phrases.error(error) })}${this.#retry(retry)}</p>`;
    }
    const texts = [
      ...core.attributes.faults.map((it) => phrases.error(it)),
      ...doubts.map((it) => phrases.doubt(it)),
    ];
    // A blank board is what an author starts from, but nothing to watch or play.
    if (isPlaceholder && core.mode !== "edit" && texts.length === 0) texts.push(say("noPuzzle"));
    if (texts.length === 0) return nothing;
    return html`<p class="notice warning" part="warning">${say("failed", { message: [...new Set(texts)].join(" ") })}</p>`;
  }

  #status() {
    const { core, game } = this.#widget;
    const { line, followsPointer } = core.status;
    const hover = followsPointer && core.cursor.hover;
    const text = (hover && core.cursor.describe(hover)) || line.text;
    const unsaved = game.store?.isFailing && html` <b class="warning">${core.say("notSaved")}</b>`;
    return html`<p class="status ${line.isWarning ? "warning" : ""}" part="status"><span>${text}${this.#retry(line.retry)}${unsaved || nothing}</span></p>`;
  }

  #retry(retry?: () => void) {
    return retry ? html` ${link(this.#widget.core.say("retry"), retry)}` : nothing;
  }

  #details(hasOwnPanel: boolean) {
    const widget = this.#widget;
    const { core } = widget;
    const toggle = () => {
      this.#isOpen = !this.#isOpen;
      core.update();
    };
    const isShown = this.#isOpen || hasOwnPanel;
    const content = isShown
      ? html`<div class="details">
        ${this.#holdsDetails ? noChange : explanation(widget)}
        ${this.#holdsDetails ? noChange : this.#steps.render()}
      </div>`
      : nothing;
    return html`
      <button type="button" class="disclose" aria-expanded=${this.#isOpen} @click=${toggle}>${core.say("details")}</button>
      ${content}
    `;
  }

  #shortcuts() {
    const { core, editing, game } = this.#widget;
    const { say } = core;
    const keys: StringKey[] = game.isActive
      ? ["keysPlay"]
      : core.mode === "edit"
        ? [editing.extra?.keys ?? "keysEdit", "keysWatch"]
        : ["keysWatch"];
    const lines = [...keys, "keysView" as const].flatMap((key) => say(key).split("\n"));
    const entries = lines
      .map((line) => line.split("\t"))
      .map(([key, effect]) => html`<dt><kbd>${key}</kbd></dt><dd>${effect}</dd>`);
    const close = button(say("close"), () => this.#root.querySelector("dialog")?.close(), {
      look: "plain",
    });
    return html`<dialog aria-label=${say("shortcuts")}><div class="row"><b class="stretch">${say("shortcuts")}</b>${close}</div><dl>${entries}</dl></dialog>`;
  }
}
