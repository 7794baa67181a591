// Buttons, for the page and the element alike.

import { html, nothing } from "lit/html.js";

export type Press = (event: Event) => unknown;

export interface Look {
  icon?: unknown;
  /** "tool" shows the icon alone, and "brush" adds the label where there is room. */
  look?: "plain" | "quiet" | "primary" | "tool" | "brush" | "link";
  /** Shown in place of the label, of which it must be a part. */
  text?: string;
  isPressed?: boolean;
  isExpanded?: boolean;
  /** It keeps the focus, which a truly disabled button would lose. */
  isDisabled?: boolean;
  /** It looks disabled but still acts, to say what it needs. */
  isDimmed?: boolean;
}

/** Its text is set whole, since a page translator replaces the nodes that Lit would update. */
export function button(label: string, press: Press, options: Look = {}) {
  const { icon, look = "plain", text = label, isPressed, isExpanded, isDisabled } = options;
  const name = look === "tool" || look === "brush" ? label : nothing;
  return html`<button type="button" class=${look} part="button${look === "primary" ? " primary" : ""}"
    aria-label=${name} title=${name} aria-pressed=${isPressed ?? nothing}
    aria-expanded=${isExpanded ?? nothing} aria-disabled=${isDisabled || options.isDimmed || nothing}
    @click=${isDisabled ? nothing : press}
  >${icon}${look === "tool" ? nothing : html`<span .textContent=${text}></span>`}</button>`;
}

export function iconButton(icon: unknown, label: string, press: Press, options?: Look) {
  return button(label, press, { icon, look: "tool", ...options });
}

/** A button within a sentence. */
export function link(label: string, press: Press) {
  return button(label, press, { look: "link" });
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** A submit handler that stays on the page, and passes on the fields and the event. */
export function submitted(use: (fields: FormData, event: SubmitEvent) => void) {
  return (event: SubmitEvent) => {
    event.preventDefault();
    use(new FormData(event.target as HTMLFormElement), event);
  };
}
