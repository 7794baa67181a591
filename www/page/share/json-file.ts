// A puzzle, and a path if wanted, as JSON that `parse` reads back.

import type { Puzzle, Solution } from "../../api/index.ts";

/** A path that was given, and not found, comes with no score or bound. */
export type Route = Solution | Pick<Solution, "path">;

export function toJson(puzzle: Puzzle, solution?: Route): string {
  const field = ([name, value]: [string, unknown]) => {
    const rows = Array.isArray(value) && value.map((row) => `    ${JSON.stringify(row)}`);
    return `  "${name}": ${rows ? `[\n${rows.join(",\n")}\n  ]` : JSON.stringify(value)}`;
  };
  const fields = Object.entries(solution ? { ...puzzle, solution } : puzzle);
  return `{\n${fields.map(field).join(",\n")}\n}\n`;
}
