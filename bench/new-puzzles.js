// The generator's benchmark: the shipped build in Node, at the default sizes.

import { build } from "../scripts/lib/build.js";
import { main } from "../scripts/lib/shell.js";
import { percentile } from "./browser-trace.js";

const SEEDS = 200;

await main(async () => {
  await build({ only: ["package"] });
  /** @type {typeof import("../www/api/index.ts")} */
  const { generate } = await import(new URL("../dist/index.js", import.meta.url).href);
  console.log("| Puzzle | Median | 95th percentile | Slowest |\n|---|---|---|---|");
  for (const kind of /** @type {const} */ (["dungeon", "rogue"])) {
    for (const difficulty of /** @type {const} */ (["easy", "medium", "hard"])) {
      const times = Array.from({ length: SEEDS }, (_, seed) => {
        const started = performance.now();
        generate({ kind, difficulty, seed: `${seed}` });
        return performance.now() - started;
      });
      const figures = [0.5, 0.95, 1].map((share) => `${Math.round(percentile(times, share))} ms`);
      console.log(`| ${kind}, ${difficulty} | ${figures.join(" | ")} |`);
    }
  }
});
