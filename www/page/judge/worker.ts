// The sandbox's worker. Its script begins by defining `setting`, which holds the solution.

import { type Setting, serve } from "../../solutions/harness.ts";

declare const setting: Pick<Setting, "program" | "names" | "lines">;

function refuse(name: string): never {
  throw new Error(`${name} cannot be imported here. The goldtrail command allows imports`);
}

self.onmessage = async ({ ports }) => {
  const port = ports[0] as MessagePort;
  // Otherwise the solution could start threads, or flood the frame with messages, until it is ended.
  Object.assign(self, { Worker: undefined, postMessage: undefined, onmessage: null });
  const place = { file: location.href, require: refuse, $import: refuse };
  const answer = await serve({ ...setting, ...place }, port.postMessage.bind(port));
  if (answer) port.onmessage = ({ data }) => answer(data);
};
