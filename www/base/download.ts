// Code that is imported on first need. It is a download only in the site and the light build.

import { refusal } from "./refusals.ts";

export function whenDownloaded<Code>(code: Promise<Code>): Promise<Code> {
  return code.catch((cause: Error) => {
    throw refusal("part-not-loaded", { part: "code", why: cause.message }, { cause });
  });
}
