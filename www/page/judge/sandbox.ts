// Runs a solution where it can do no harm: in a worker, inside a frame of no origin.
//
// Having no origin keeps it from the page, its storage and its caches, and the frame's policy keeps
// it from the network. Removing the frame ends the worker. The frame is no file, since a service
// worker would not serve that offline.

import { toProgram } from "../../solutions/program.ts";
import type { Start } from "../../solutions/protocol.ts";
import WORKER from "./worker.ts?script";

/** Hosts name this script in their policy by its hash, so it must never change. See docs/hosting.md. */
const STARTER =
  "onmessage=({data,ports:[port,news]})=>{" +
  "const worker=new Worker(URL.createObjectURL(new Blob([data],{type:'text/javascript'})));" +
  "worker.onerror=({message})=>news.postMessage(message||'');" +
  "worker.postMessage(0,[port]);news.postMessage(null)}";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const DOCUMENT = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${STARTER}</script>`;

const START_LIMIT_MS = 8000;
const BLOCKED = "The sandbox did not start. This site's Content-Security-Policy may forbid it.";

/** Throws `Unusable` if the code cannot be read. */
export function sandboxed(code: string, names: string[]): Start {
  const facts = JSON.stringify({ names, lines: code.split("\n").length });
  // The code begins on the first line, so that its lines are the script's.
  const script = `self.setting = { program: ${toProgram(code, names)}, ...${facts} };\n${WORKER}`;
  return (receive) => {
    const [channel, news] = [new MessageChannel(), new MessageChannel()];
    const fail = (message: string) => receive({ type: "ended", message: message || BLOCKED });
    const timer = setTimeout(fail, START_LIMIT_MS);
    channel.port1.onmessage = ({ data }) => receive(data);
    news.port1.onmessage = ({ data }) => (data === null ? clearTimeout(timer) : fail(data));

    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [channel.port2, news.port2]);
    document.body.append(Object.assign(frame, { hidden: true, srcdoc: DOCUMENT }));
    return {
      ask: (question) => channel.port1.postMessage(question),
      end() {
        clearTimeout(timer);
        for (const { port1 } of [channel, news]) port1.close();
        frame.remove();
      },
    };
  };
}
