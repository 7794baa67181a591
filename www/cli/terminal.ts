// Output. Text from files and solutions is made harmless here, before any colour is added.

import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

export const EXIT = { finding: 1, trouble: 2 } as const;

export const plain = (text: string) => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd");

/** Only a terminal has `hasColors`, which heeds NO_COLOR. */
const hasColours = process.stdout.hasColors?.();

export const paint = (style: Style, text: string) =>
  hasColours ? styleText(style, plain(text)) : plain(text);

export const count = (number: number, noun: string) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

let hasProgress = false;

/** One line that the next output replaces, on a terminal only. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || (!text && !hasProgress)) return;
  process.stderr.write(`\r${plain(text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  hasProgress = !!text;
}

export function print(...lines: string[]): void {
  showProgress("");
  process.stdout.write(`${lines.join("\n")}\n`);
}

export const printJson = (value: unknown) => print(JSON.stringify(value));

export function warn(text: string): void {
  showProgress("");
  process.stderr.write(`${plain(text)}\n`);
}

/** The worst code stands. */
export function exitWith(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** As editors and CI logs link it. */
export function placeIn(file: string, place?: { line?: number; column?: number }): string {
  return [file, place?.line, place?.column].filter(Boolean).join(":");
}
