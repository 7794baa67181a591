// The process in which a JavaScript solution runs. Its first message is the program.

import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { serve } from "../../solutions/harness.ts";

export interface Job {
  source: string;
  file: string;
  names: string[];
  lines: number;
}

process.once("message", async ({ source, file, names, lines }: Job) => {
  const require = createRequire(file);
  const urlOf = (name: string) =>
    require.resolve.paths(name) ? pathToFileURL(require.resolve(name)).href : name;
  const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) };
  const $import = Object.assign((name: string) => import(/* @vite-ignore */ urlOf(name)), { meta });
  Object.assign(globalThis, { __filename: file, __dirname: meta.dirname });
  const program = runInThisContext(source, { filename: file });
  const setting = { program, names, file, lines, require, $import };
  const answer = await serve(setting, (reply) => process.send?.(reply));
  if (answer) process.on("message", answer);
});
