// Defines <gold-trail>, which downloads each feature on first need. Importing it twice is harmless.

import { GoldTrailElement } from "./element.ts";
import { FEATURES } from "./features/index.ts";
import { register } from "./state/feature.ts";

export { GoldTrailElement };

register(FEATURES);

// A server has no HTMLElement, and importing the element there must be harmless.
if (globalThis.HTMLElement && !customElements.get("gold-trail")) {
  customElements.define("gold-trail", GoldTrailElement);
}
