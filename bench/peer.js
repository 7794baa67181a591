// The peer: OR-Tools CP-SAT, installed in the user's cache on first use.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { pythonWith } from "../scripts/lib/python.js";

/** @import { Puzzle } from "../www/api/types.ts" */

/**
 * @typedef {object} PeerFigures
 * @property {number | null} value Gold, or a rogue's turns. Null if it found no walk.
 * @property {number | null} bound
 * @property {boolean} optimal
 * @property {number} ms In the solver alone: building the model and the distances is free.
 */

export const PEER = "ortools==9.15.6755";

/** @returns {Promise<(puzzle: Puzzle, seconds: number) => PeerFigures>} */
export async function installPeer() {
  const python = await pythonWith("peer", [PEER]);
  const script = fileURLToPath(new URL("cpsat.py", import.meta.url));
  return (puzzle, seconds) => {
    const input = JSON.stringify(puzzle);
    return JSON.parse(execFileSync(python, [script, `${seconds}`], { input, encoding: "utf8" }));
  };
}
