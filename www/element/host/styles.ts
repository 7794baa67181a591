// The style sheets of the features in use.

import { adoptStyles, type CSSResult, unsafeCSS } from "lit";
import { featuresInUse } from "../state/activity.ts";
import type { State } from "../state/state.ts";
import { styles as common } from "../view/frame.ts";

const results = new Map<string, CSSResult>();
const adopted = new WeakMap<ShadowRoot, unknown[]>();

/** Lit's sheets belong to the document that it was loaded in, which an element may leave. */
function sheetOf(text: string, { defaultView }: Document): CSSResult | CSSStyleSheet {
  if (!defaultView || defaultView === window) {
    if (!results.has(text)) results.set(text, unsafeCSS(text));
    return results.get(text) as CSSResult;
  }
  const sheet = new defaultView.CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

export function dress(root: ShadowRoot, state: State): void {
  const own = [...featuresInUse(state).reverse(), state.series].flatMap((it) => it?.styles ?? []);
  const [texts, before] = [[common, ...own], adopted.get(root)];
  const wanted = [root.ownerDocument, ...texts];
  if (before?.length === wanted.length && wanted.every((it, at) => it === before[at])) return;
  adopted.set(root, wanted);
  adoptStyles(
    root,
    texts.map((text) => sheetOf(text, root.ownerDocument)),
  );
}
