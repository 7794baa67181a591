// goldtrail check

import { type Cell, explain, type LostCoin, toSvg } from "../api/index.ts";
import { cellName } from "./board.ts";
import { figureWriter } from "./files.ts";
import { forEachLevel, type ReadingFlags } from "./levels.ts";
import { count, EXIT, exitWith, paint, placeIn, print, printJson } from "./terminal.ts";

const AND = new Intl.ListFormat("en-GB");

function sentence({ cell, monsters }: LostCoin, nameOf: (monster: Cell) => string): string {
  const guards = monsters.map((it) => `the ${nameOf(it)} at ${cellName(it)}`);
  const why = guards.length > 0 ? `guarded by ${AND.format(guards)}` : "walled off";
  return `the coin at ${cellName(cell)} is ${why}`;
}

export async function checkFiles(paths: string[], flags: ReadingFlags): Promise<void> {
  const writeFigure = flags.figures ? figureWriter(flags.figures) : undefined;
  const total = { levels: 0, faulty: 0, lost: 0 };
  const failures = await forEachLevel(
    paths,
    flags,
    ({ file, number, puzzle, placeOf }, { legend }) => {
      const map = puzzle.kind === "rogue" ? puzzle.map : [];
      const lost = explain(puzzle).lost.map((coin) => ({ ...coin, ...placeOf(coin.cell) }));
      total.levels++;
      total.faulty += Math.sign(lost.length);
      total.lost += lost.length;
      if (lost.length > 0) exitWith(EXIT.finding);
      const figure = writeFigure?.(file, toSvg(puzzle, { lost: true }));
      const coins = map.reduce((sum, row) => sum + row.split("$").length - 1, 0);
      if (flags.json) return printJson({ file, number, coins, lost, figure });
      // A legend's monsters get letters of ours, which are not in the file.
      const isRenamed = Object.values(legend ?? {}).includes("monster");
      const nameOf = ([row, col]: Cell) => (!isRenamed && map[row]?.[col]) || "monster";
      for (const coin of lost)
        print(`${paint("bold", placeIn(file, coin))}: ${sentence(coin, nameOf)}`);
    },
  );
  if (flags.json) return;
  const finding =
    total.lost > 0
      ? `${count(total.lost, "coin")} cannot be had, in ${total.faulty} of them.`
      : "every coin can be had.";
  const summary = [
    `Checked ${count(total.levels, "level")}${total.levels > 0 ? `: ${finding}` : "."}`,
    ...(failures > 0 ? [`${failures} could not be checked.`] : []),
  ];
  print(paint(total.lost + failures > 0 ? "red" : "green", summary.join(" ")));
}
