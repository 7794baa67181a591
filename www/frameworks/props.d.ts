import type { Cell, Difficulty, Kind, Puzzle } from "../api/index.ts";
import type { Mode, Strings } from "../element/index.ts";

/** The attributes and writable properties of <gold-trail>. */
export interface Props {
  code?: string;
  codes?: string;
  src?: string;
  daily?: Kind;
  difficulty?: Difficulty;
  date?: string;
  generator?: "1" | "2" | 1 | 2;
  par?: "show" | "hide";
  think?: "greedy" | "backtracking" | "pruning" | "flood" | "nearest" | "solver";
  tutorial?: boolean | "";
  label?: string;
  "share-url"?: string;
  mode?: Mode;
  theme?: "auto" | "light" | "dark";
  autoplay?: boolean | "";
  "no-reveal"?: boolean | "";
  "storage-key"?: string;
  "time-limit"?: string | number;
  puzzle?: Puzzle | null;
  strings?: Strings | null;
  path?: Cell[] | string | null;
  step?: number;
}
