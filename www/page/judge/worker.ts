// The sandbox's worker. Its script begins by defining `setting`, which holds the solution.

import { type Setting, serve } from "../../solutions/harness.ts";

declare const setting: Pick<Setting, "program" | "names" | "lines">;

function refuse(name: string): never {
  throw new Error(`${name} cannot be imported here. The goldtrail command allows imports`);
}

/**
 * What having no origin leaves to a solution: starting threads, flooding the frame with messages,
 * and in WebKit filling a cache of its own.
 */
const WITHHELD = ["Worker", "postMessage", "caches"];

function withhold(scope: object | null): void {
  if (!scope) return;
  for (const name of WITHHELD) Reflect.deleteProperty(scope, name);
  withhold(Object.getPrototypeOf(scope));
}

self.onmessage = async ({ ports }) => {
  const port = ports[0] as MessagePort;
  self.onmessage = null;
  withhold(self);
  const place = { file: location.href, require: refuse, $import: refuse };
  const answer = await serve({ ...setting, ...place }, port.postMessage.bind(port));
  if (answer) port.onmessage = ({ data }) => answer(data);
};
