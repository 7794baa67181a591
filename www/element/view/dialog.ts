// The dialogs that features open over the element. Which one is open is part of the state.

import { html } from "lit/html.js";
import { toGoldtrailError } from "../../base/refusals.ts";
import { submitted } from "../../ui/button.ts";
import { type Dialog, dialog, dialogStyles } from "../../ui/dialog.ts";
import type { Action, Draft, State } from "../state/state.ts";
import { say, trouble } from "../words/say.ts";
import formStyles from "./dialog.css?inline";
import { on, send } from "./send.ts";

export const styles = dialogStyles + formStyles;

/** `note` is the dialog's own, such as what is wrong with a form. */
export function openDialog(state: Draft, name: string, note?: string): void {
  state.popup = { kind: "dialog", name, note };
}

export function shutDialog(state: Draft): void {
  state.popup = undefined;
}

/** Nothing, unless the dialog of this name is open. */
export function dialogView(state: State, name: string, options: Partial<Dialog>, body: unknown) {
  const common = { title: "", closer: say(state, "close"), onClose: on(shutDialog) };
  return state.popup?.name === name ? dialog({ ...common, ...options }, body) : undefined;
}

interface Form {
  title: string;
  fields: unknown;
  /** Of its button. */
  label: string;
  /** What it throws is shown under the fields. */
  submit: Action<[values: Record<string, string>]>;
}

export function formView(state: State, name: string, { title, fields, label, submit }: Form) {
  const attempt = (next: Draft, values: Record<string, string>) => {
    try {
      submit(next, values);
    } catch (error) {
      openDialog(next, name, trouble(next, toGoldtrailError(error)));
    }
  };
  const onSubmit = submitted((data, { currentTarget }) =>
    send(currentTarget, attempt, Object.fromEntries(data) as Record<string, string>),
  );
  const form = html`<form @submit=${onSubmit}>
    ${fields}
    <p class="warning" role="alert">${state.popup?.note}</p>
    <button class="primary" part="button primary">${label}</button>
  </form>`;
  return dialogView(state, name, { title, isForm: true }, form);
}
