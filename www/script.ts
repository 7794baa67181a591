// The entry of dist/goldtrail.js: it defines <gold-trail>, and its exports are the global Goldtrail.
// That is all of the API but the judge, which every embedded puzzle would otherwise download.

import "./element/index.ts";

export {
  alternatives,
  check,
  daily,
  dailyAsync,
  decode,
  dungeonCrawl,
  encode,
  explain,
  format,
  formatPath,
  GoldtrailError,
  generate,
  generateAsync,
  mapCharacters,
  parse,
  parseAll,
  parsePath,
  reviewAsync,
  rogueGold,
  solve,
  solveAsync,
  toSvg,
} from "./api/index.ts";
