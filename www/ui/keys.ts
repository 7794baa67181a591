// What a key press means, whatever the layout.

import { toAsciiDigits } from "./slips.ts";

const PUNCTUATION: Record<string, string> = {
  Comma: ",",
  Period: ".",
  BracketLeft: "[",
  BracketRight: "]",
};

/** The key in lower case. One that gives neither a Latin letter nor a sign of ours counts as what a US keyboard has there. */
export function keyOf({ key = "", code = "", shiftKey }: KeyboardEvent): string {
  const typed = toAsciiDigits(key.toLowerCase());
  const letter = /^Key(.)$/.exec(code)?.[1]?.toLowerCase();
  // Latin layouts have signs on letter keys too, though never a bracket with Shift.
  const isOurs = /^[\p{sc=Latin}\d,./?+=-]$/u.test(typed) || (!shiftKey && /[[\]]/.test(typed));
  if (letter && !isOurs) return letter;
  const isForeign = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(typed);
  return isForeign ? (PUNCTUATION[code] ?? code.replace("Digit", "").toLowerCase()) : typed;
}

/** Ctrl or Cmd is held. AltGr reads as Ctrl and Alt together, and some layouts need it for brackets. */
export function isCommand({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey;
}

/** Whether Ctrl+Z, Ctrl+Y or Ctrl+Shift+Z asks to go back in history. Undefined for other keys. */
export function travelsBack(event: KeyboardEvent): boolean | undefined {
  return isCommand(event) ? { z: !event.shiftKey, y: false }[keyOf(event)] : undefined;
}

/** A field with a text and an undo history of its own. */
export function isTextField(target?: EventTarget | null): target is HTMLInputElement {
  return !!(target as Element)?.matches?.(
    "textarea, input:is([type=text], [type=number], :not([type]))",
  );
}
