// The package's public interface, and nothing else.

export { type Choice, GoldtrailError } from "../base/error.ts";
export type { Fault, Verdict } from "./check.ts";
export { check } from "./check.ts";
export { decode, encode } from "./codes.ts";
export { type Explanation, explain, type LostCoin } from "./explain.ts";
export type { FigureOptions, SvgOptions } from "./figure.ts";
export { toSvg } from "./figure.ts";
export { formatTest, type TestOptions } from "./format-test.ts";
export { daily, generate } from "./generate.ts";
export { dailyAsync, generateAsync } from "./generate-async.ts";
export type { DailyOptions, GenerateOptions } from "./generate-request.ts";
export { judge, risingPuzzles } from "./judge.ts";
export type * from "./judge-types.ts";
export { formatPath, parsePath } from "./path-text.ts";
export type { Alternatives, AlternativesOptions, Review, ReviewOptions } from "./review.ts";
export { alternatives, reviewAsync } from "./review.ts";
export { rogueGold } from "./rogue-gold.ts";
export type * from "./solution.ts";
export { dungeonCrawl, solve, solveAsync } from "./solve.ts";
export type { MapCharacter, Meaning, Note, Parsed, ParseOptions, Placed } from "./text.ts";
export { format, mapCharacters, parse, parseAll } from "./text.ts";
export type * from "./types.ts";
