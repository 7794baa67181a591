// The package's public interface, and nothing else.

export { GoldtrailError } from "../base/error.ts";
export type { DailyOptions, Difficulty, GenerateOptions } from "./generate.ts";
export { daily, generate } from "./generate.ts";
export { check, dungeonCrawl, rogueGold, solve, solveAsync } from "./solve.ts";
export type { MapCharacter, Meaning, Parsed, ParseOptions } from "./text.ts";
export { decode, encode, format, mapCharacters, parse } from "./text.ts";
export type * from "./types.ts";
