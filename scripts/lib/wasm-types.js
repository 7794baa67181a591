// Gathers the data types that tsify wrote for each module into one file, which needs no DOM types.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A top-level type with its comment. wasm-bindgen's own begin with Init or SyncInit. */
const DECLARATION =
  /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:type (?!(?:Sync)?Init)(\w+) [\s\S]*?;|interface (?!Init)(\w+) [\s\S]*?^})$/gm;

/** @param {string} folder @param {string[]} modules */
export function gatherTypes(folder, modules) {
  const found = modules.flatMap((module) => [
    ...readFileSync(join(folder, `${module}.d.ts`), "utf8").matchAll(DECLARATION),
  ]);
  const byName = new Map(found.map(([text, alias, record]) => [alias ?? record, text]));
  writeFileSync(join(folder, "types.d.ts"), `${[...byName.values()].join("\n\n")}\n`);
}
