// Small preferences. Losing one costs nothing, so failures are ignored.

import { type local, session } from "../../storage/area.ts";

export function readSetting(area: typeof local, name: string): string | undefined {
  return area.get(`goldtrail:${name}`);
}

export function writeSetting(area: typeof local, name: string, value: string): void {
  // If there is no room for the new value, the old one must not pass for it.
  if (area === session) session.remove(`goldtrail:${name}`);
  area.offer(`goldtrail:${name}`, value);
}
