// The whole build, from a fresh checkout to dist/ and site/.

import { ensurePackages } from "./packages.js";
import { Failure, say } from "./shell.js";

/** The outputs that a name stands for, where that is more than its own.
 * @type {Record<string, string[]>} */
const GROUPS = {
  wasm: [],
  embeds: ["script", "light", "embeds", "offline"],
  site: ["script", "light", "page", "embeds", "offline"],
};

/** @param {{ dev?: boolean, only?: string[] }} [options] `only` names the outputs to build. */
export async function build({ dev = false, only } = {}) {
  ensurePackages();
  // These import npm packages, which may have been installed only just now.
  const { buildWasm, PARTS } = await import("./wasm.js");
  const { outputs } = await import("./bundle.js");
  const names = Object.keys({ ...outputs, ...GROUPS });
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown)
    throw new Failure(`There is no output "${unknown}". Choose from ${names.join(", ")}.`);
  const wanted = only?.flatMap((name) => GROUPS[name] ?? name) ?? names;

  await buildWasm({
    dev,
    modules: wanted.includes("script") ? [...PARTS, "whole"] : PARTS,
  });
  // Vite picks each library's build by this. The user's shell may have set it.
  process.env.NODE_ENV = "production";
  for (const [name, buildOutput] of Object.entries(outputs)) {
    if (!wanted.includes(name)) continue;
    say(`Building the ${name}`);
    await buildOutput(dev);
  }
}
