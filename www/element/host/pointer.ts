// Mouse, touch and pen on the board. A wheel or a swipe is the page's, unless the activity takes it.

import { sameCell } from "../../base/cell.ts";
import type { Store } from "../effects/store.ts";
import { activityOf, closeMenu } from "../state/activity.ts";
import { boardOf } from "../state/board.ts";
import { hover, pan, tap, zoom } from "../state/input.ts";
import type { SpaceBar } from "./space-bar.ts";
import type { Point, Viewport } from "./viewport.ts";

/** An undecided press becomes a tap, the activity's drag, a pan, or the page's own scrolling. */
type Gesture = "undecided" | "drag" | "pan" | "pinch" | "scroll";

const TAP_SLOP = 6;
/** A finger that rests this long before moving is not a swipe. */
const HOLD_MS = 200;
/** A finger draws only after this long, by when the second of a pinch has landed. */
const PINCH_WAIT_MS = 150;

function between(a: PointerEvent, b: PointerEvent) {
  const [across, down] = [b.clientX - a.clientX, b.clientY - a.clientY];
  const middle = { clientX: a.clientX + across / 2, clientY: a.clientY + down / 2 };
  return { ...middle, across, down, length: Math.hypot(across, down) };
}

export function listenToPointers(viewport: Viewport, store: Store, spaceBar: SpaceBar): void {
  const { element } = viewport;
  const { send } = store;
  const pointers = new Map<number, PointerEvent>();
  let gesture: Gesture | undefined;
  let press: PointerEvent;
  /** Where the pointer has been since it was last followed. */
  let trail: PointerEvent[] = [];

  const draws = () => activityOf(store.state).draws?.(store.state);
  const grip = () => activityOf(store.state).grips?.(store.state, viewport.locate(press).cell);
  const cancel = () => send((state) => activityOf(state).cancel?.(state));

  function handOver(): Gesture {
    const how = { isErasing: press.button !== 0, isShifted: press.shiftKey };
    send((state) => activityOf(state).press?.(state, viewport.locate(press).cell, how));
    return "drag";
  }

  function begin(): Gesture {
    if (spaceBar.drag() || press.button === 1) return "pan";
    // A finger may be the first of a pinch, which must not cost the solution.
    const isTaken = draws() ? press.pointerType !== "touch" : grip() === "at once";
    return isTaken && viewport.locate(press).isOnBoard ? handOver() : "undecided";
  }

  function decide(event: PointerEvent): Gesture {
    const { across, down, length } = between(press, event);
    if (length < TAP_SLOP) return "undecided";
    const { isOnBoard } = viewport.locate(press);
    const isWithin = (ms: number) =>
      event.pointerType === "touch" && event.timeStamp - press.timeStamp < ms;
    if (isOnBoard && draws()) return isWithin(PINCH_WAIT_MS) ? "undecided" : handOver();
    const isSwipe = isWithin(HOLD_MS) && Math.abs(down) > Math.abs(across);
    if (isOnBoard && !isSwipe && grip()) return handOver();
    const isZoomedEditor =
      store.state.config.mode === "edit" && !boardOf(store.state).view().isFitted;
    return event.pointerType !== "touch" || isZoomedEditor ? "pan" : "scroll";
  }

  function follow(): void {
    const places = trail.splice(0).map((sample) => viewport.locate(sample));
    if (gesture === "drag") send((state) => activityOf(state).drag?.(state, places));
  }

  function slide(from: Point, to: Point): void {
    const [[fromX, fromY], [toX, toY]] = [viewport.toCanvas(from), viewport.toCanvas(to)];
    send(pan, toX - fromX, toY - fromY);
  }

  function drag(event: PointerEvent, last: PointerEvent): void {
    const samples = event.getCoalescedEvents?.() ?? [];
    trail.push(...(samples.length ? samples : [event]));
    if (gesture === "undecided") gesture = decide(event);
    if (gesture === "pan") slide(last, event);
    if (gesture === "pinch") {
      const other = [...pointers.values()].find((each) => each !== event) ?? event;
      const [before, after] = [between(other, last), between(other, event)];
      slide(before, after);
      send(zoom, after.length / before.length || 1, viewport.toCanvas(after));
    }
    if (gesture !== "undecided") follow();
  }

  function end(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    const { cell, isOnBoard } = viewport.locate(press);
    if (gesture === "undecided" && event.type === "pointerup" && isOnBoard) {
      const hasMoved = trail.some((sample) => between(press, sample).length >= TAP_SLOP);
      if (hasMoved && draws()) {
        gesture = handOver();
        follow();
      } else if (event.button === 0) send(tap, cell, event.pointerType === "touch");
    }
    if (gesture === "drag") send((state) => activityOf(state).release?.(state));
    gesture = pointers.size > 0 ? "scroll" : undefined;
  }

  element.onpointerdown = (event) => {
    // A press beside an open menu only closes it. A hand that rests beside a pen does nothing.
    if (store.state.popup) return send(closeMenu);
    if (event.pointerType === "touch" && pointers.size > 0 && press.pointerType === "pen") return;
    if (event.isPrimary) {
      // So the palm that landed before a pen is forgotten, with anything that it drew.
      if (gesture === "drag" && event.pointerType === "pen") cancel();
      pointers.clear();
    }
    pointers.set(event.pointerId, event);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    // A number being typed must take effect before the stroke that it is for.
    (element.getRootNode() as ShadowRoot).querySelector<HTMLElement>("input:focus")?.blur();
    if (event.button === 1) event.preventDefault();
    trail = [];
    if (pointers.size > 1 && gesture === "drag") cancel();
    if (pointers.size === 1) press = event;
    gesture = pointers.size > 1 ? "pinch" : begin();
  };
  element.onpointermove = (event) => {
    const { cell, isOnBoard } = viewport.locate(event);
    const hovered = isOnBoard && event.pointerType !== "touch" ? cell : undefined;
    if (!sameCell(hovered, store.state.cursor.hover)) send(hover, hovered, event.buttons > 0);
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    drag(event, last);
  };
  element.onpointerup = element.onpointercancel = element.onlostpointercapture = end;
  element.onpointerleave = () => send(hover);
  element.oncontextmenu = (event) => {
    if (draws()) event.preventDefault();
  };

  const claim = (event: Event) => {
    const isOurs = gesture && gesture !== "undecided" && gesture !== "scroll";
    if (isOurs && event.cancelable) event.preventDefault();
  };
  const wheel = (event: WheelEvent) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
    send(zoom, Math.exp(Math.max(-40, Math.min(-pixels, 40)) / 100), viewport.toCanvas(event));
  };
  element.addEventListener("touchstart", claim, { passive: false });
  element.addEventListener("touchmove", claim, { passive: false });
  element.addEventListener("wheel", wheel, { passive: false });
}
