// The element for a page that opens on the editor: that is at hand, and the rest is downloaded.

import "./light.ts";
import edit from "./features/edit/index.ts";
import solve from "./features/solve/index.ts";
import { features, loadFeature } from "./state/feature.ts";

Object.assign(features, { edit, solve });

/** So that the first switch to playing does not wait. */
export async function preparePlay(): Promise<void> {
  await loadFeature("play");
}
