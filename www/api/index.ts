// The package's public interface, and nothing else.

export { GoldtrailError } from "./error.ts";
export { check, dungeonCrawl, rogueGold, solve, solveAsync } from "./solve.ts";
export type * from "./types.ts";
