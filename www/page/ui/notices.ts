// Notices stay at the top of the screen until they are dismissed or out of date. Toasts only confirm.

import { html } from "lit/html.js";
import { button, iconButton } from "../../ui/button.ts";
import * as icons from "../../ui/icons.ts";
import { byId } from "./controls.ts";
import { renderKeepingFocus } from "./focus.ts";

const TOAST_MS = 3000;

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const TONES = {
  info: icons.icon(`${RING}m0 8.5v5m0-9v.1`),
  warning: icons.icon("M12 4 2.5 20h19zm0 6v4.5m0 2.5v.1"),
  error: icons.icon(`${RING}M9 9l6 6m0-6-6 6`),
};

/** Each topic has one notice at most. */
type Topic = "input" | "answer" | "storage" | "unreadable" | "library" | "loading" | "daily";

export interface Notice {
  tone: keyof typeof TONES;
  text: string;
  action?: { label: string; run(): unknown };
  other?: Notice["action"];
}

const notices = new Map<Topic, Notice>();
let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** Text that changes is set whole, since a page translator replaces the nodes that Lit would update. */
function noticeView([topic, { tone, text, action, other }]: [Topic, Notice]) {
  return html`
    <div class="notice ${tone}" role=${tone === "error" ? "alert" : "note"}>
      ${TONES[tone]}
      <div class="row grow">
        <p .textContent=${text}></p>
        ${[action, other].map((it) => it && button(it.label, it.run))}
      </div>
      ${iconButton(icons.close, "Dismiss", () => dismiss(topic))}
    </div>`;
}

function draw(): void {
  renderKeepingFocus([...notices].map(noticeView), byId("notices"));
}

export function notify(topic: Topic, notice: Notice): void {
  notices.set(topic, notice);
  draw();
}

/** Removes the topic's notice, or does so only if it has this `tone`. */
export function dismiss(topic: Topic, tone?: Notice["tone"]): void {
  if (tone && notices.get(topic)?.tone !== tone) return;
  if (notices.delete(topic)) draw();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toast(text: string): void {
  // Everything outside an open dialog is inert, so each dialog has a toast of its own.
  const place = document.querySelector("dialog[open] .toast") ?? byId("toast");
  for (const other of document.querySelectorAll(".toast")) other.textContent = "";
  place.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => place.replaceChildren(), TOAST_MS);
}
