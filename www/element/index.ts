// Defines <gold-trail>, with every feature. Importing it twice, or on a server, is harmless.

import "./whole.ts";
import "./light.ts";
import type { GoldTrailElement } from "./element.ts";
import type { EventDetails } from "./types.ts";

export { GoldTrailElement } from "./element.ts";
export type { StringKey, Strings } from "./features/index.ts";
export type { PuzzleDocument } from "./state/document.ts";
export type { BlobOptions, FinishDetail, Mode, StepDetail } from "./types.ts";
export type { StringValues } from "./words/say.ts";

type Events = {
  [Name in keyof EventDetails as `goldtrail-${Name}`]: CustomEvent<EventDetails[Name]>;
};

declare global {
  interface HTMLElementTagNameMap {
    "gold-trail": GoldTrailElement;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}
