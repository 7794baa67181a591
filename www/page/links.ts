// The page's own addresses.

import { publicAddress } from "../links/address.ts";

/** For the tab itself: its address with another fragment, or none. */
export function tabUrl(fragment: string): string {
  return Object.assign(new URL(location.href), { hash: fragment }).href;
}

/** For other people. */
export function linkTo(fragment?: string): string {
  return publicAddress(document) + (fragment ? `#${fragment}` : "");
}
