// Guards against slips of the hand, for any tree of controls.

/** Touch screens count taps unreliably, so two this close in time and place are a double tap. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Every script's digits run from 0 to 9 without a gap, so a digit's value is its place in the run. */
export function toAsciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    let before = 0;
    while (isDigit((digit.codePointAt(0) as number) - before - 1)) before++;
    return `${before % 10}`;
  });
}

function numberFieldOf(event: Event): HTMLInputElement | undefined {
  const [target] = event.composedPath() as HTMLInputElement[];
  return target?.type === "number" ? target : undefined;
}

/** The second click of a double click was meant for the first one's button, not for its successor. */
function ignoreStrayClicks(root: Node): void {
  let last: { click: MouseEvent; control?: Element; name?: string | null } | undefined;
  const judge = (event: Event) => {
    const click = event as PointerEvent;
    const control = (click.composedPath() as Element[]).find((it) =>
      it.matches?.("button, dialog"),
    );
    const name = control?.ariaLabel ?? control?.textContent;
    const isDoubleTap = ({ timeStamp, x, y }: MouseEvent) =>
      click.pointerType === "touch" &&
      click.timeStamp - timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.x - x, click.y - y) < DOUBLE_TAP_PIXELS;
    const isRepeat = last?.control && (click.detail > 1 || isDoubleTap(last.click));
    if (isRepeat && (control !== last?.control || name !== last?.name)) {
      click.preventDefault();
      click.stopPropagation();
    } else last = { click, control, name };
  };
  root.addEventListener("click", judge, true);
}

/** A wheel over a focused number field scrolls, and does not step the number. */
function ignoreWheel(event: Event): void {
  const field = numberFieldOf(event);
  if (!field || field.readOnly) return;
  field.readOnly = true;
  setTimeout(() => field.removeAttribute("readonly"));
}

function acceptAnyDigits(event: Event): void {
  const { data } = event as InputEvent;
  if (!data || !numberFieldOf(event) || toAsciiDigits(data) === data) return;
  event.preventDefault();
  // The only way to insert at a number field's caret.
  document.execCommand("insertText", false, toAsciiDigits(data));
}

export function guardAgainstSlips(root: Node): void {
  ignoreStrayClicks(root);
  root.addEventListener("wheel", ignoreWheel, { passive: true });
  root.addEventListener("beforeinput", acceptAnyDigits);
}
