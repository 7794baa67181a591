// Right solutions to both challenges, and ways to break them. They share nothing with the judge.

export const DUNGEON = `function dungeonCrawl(grid, hp) {
  const rows = grid.length, cols = grid[0].length;
  const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const seen = grid.map((row) => row.map(() => false));
  const isOpen = (r, c) => r >= 0 && c >= 0 && r < rows && c < cols && !seen[r][c];
  let best = 0;
  function walk(r, c, health, gold) {
    health -= grid[r][c].m ?? 0;
    gold += grid[r][c].g;
    if (health <= 0) return;
    seen[r][c] = true;
    const next = steps.map(([dr, dc]) => [r + dr, c + dc]).filter(([y, x]) => isOpen(y, x));
    best = Math.max(best, gold);
    for (const [y, x] of next) walk(y, x, health, gold);
    seen[r][c] = false;
  }
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      if (r === 0 || c === 0 || r === rows - 1 || c === cols - 1) walk(r, c, hp, 0);
  return best;
}`;

export const ROGUE = `function rogueGold(map) {
  const at = (r, c) => map[r]?.[c] ?? "#";
  const isMonster = (r, c) => /[a-zA-Z*&]/.test(at(r, c));
  const ring = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
  const stirred = (r, c) =>
    ring.map(([y, x]) => [r + y, c + x]).filter(([y, x]) => isMonster(y, x)).map(String);
  const row = map.findIndex((line) => line.includes("@"));
  const queue = [[row, map[row].indexOf("@")]];
  const seen = new Set([String(queue[0])]);
  let coins = 0;
  for (const [r, c] of queue) {
    if (at(r, c) === "$") coins++;
    for (const [dr, dc] of ring) {
      const y = r + dr, x = c + dc;
      if (at(y, x) === "#" || isMonster(y, x) || seen.has(String([y, x]))) continue;
      if (stirred(y, x).some((monster) => stirred(r, c).includes(monster))) continue;
      seen.add(String([y, x]));
      queue.push([y, x]);
    }
  }
  return coins;
}`;

const BORDER = "r === 0 || c === 0 || r === rows - 1 || c === cols - 1";
const SCORE = "best = Math.max(best, gold);";
const DEATH = "if (health <= 0) return;";
const ONWARD = "for (const [y, x] of next)";
const WAKES = "stirred(y, x).some((monster) => stirred(r, c).includes(monster))";

/** Each is the mistake that must be named, or null for none, and then a text and its replacement. */
export const MUTANTS = {
  dungeon: [
    ["enters-anywhere", BORDER, "true"],
    ["enters-at-top-left", BORDER, "r + c === 0"],
    ["ends-on-border", SCORE, `if (${BORDER}) ${SCORE}`],
    ["lives-at-zero", "health <= 0", "health < 0"],
    ["keeps-killing-gold", DEATH, `${SCORE} ${DEATH}`],
    ["first-room-free", "walk(r, c, hp, 0)", "walk(r, c, hp + (grid[r][c].m ?? 0), 0)"],
    ["stops-at-dead-ends", SCORE, `if (!next.length) ${SCORE}`],
    ["moves-diagonally", "[-1, 0]]", "[-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]"],
    ["never-unmarks", "seen[r][c] = false;", ""],
    [
      "plays-greedily",
      ONWARD,
      "for (const [y, x] of next.sort(([a, b], [y, x]) => grid[y][x].g - grid[a][b].g).slice(0, 1))",
    ],
    [null, BORDER, "r === 0 || c === 0 || r === rows - 1"],
    [null, BORDER, "r === 0 || c === 0 || r === cols - 1 || c === rows - 1"],
    [null, BORDER, "(r === 0 || r === rows - 1) && (c === 0 || c === cols - 1)"],
    [null, ", [-1, 0]]", "]"],
    [null, "health <= 0", "health <= 1"],
    [null, "health <= 0", "grid[r][c].m >= hp"],
    [null, "grid[r][c].m ?? 0", "grid[r][c].m"],
    [null, "let best = 0", "let best = -Infinity"],
    [null, "gold += grid[r][c].g", "gold += grid[r][c].m ? 0 : grid[r][c].g"],
    [null, "gold += grid[r][c].g", "gold = (gold + grid[r][c].g) & 0xffff"],
    [null, "isOpen(y, x))", "isOpen(y, x) && grid[y][x].g > 0)"],
    [null, "grid.map((row) => row.map(() => false))", "Array(rows).fill(Array(cols).fill(false))"],
    [null, DEATH, "if (health <= 0 || grid[r][c].most > gold) return; grid[r][c].most = gold;"],
    [
      null,
      DEATH,
      "if (health <= 0 || grid[r][c][[health, gold]]) return; grid[r][c][[health, gold]] = true;",
    ],
  ],
  rogue: [
    ["monsters-by-letter", ".map(String);", ".map(([y, x]) => at(y, x));"],
    ["any-monster-twice", WAKES, "stirred(y, x).length && stirred(r, c).length"],
    ["zones-as-walls", WAKES, "stirred(y, x).length"],
    ["four-directions", "[dr, dc] of ring", "[dr, dc] of ring.slice(0, 4)"],
    ["no-squeezing", WAKES, `${WAKES} || (at(r, x) === "#" && at(y, c) === "#")`],
    ["no-cutting-corners", WAKES, `${WAKES} || at(r, x) === "#" || at(y, c) === "#"`],
    ["never-wakes", WAKES, "false"],
    ["senses-four-cells", "ring.map(", "ring.slice(0, 4).map("],
    ["misses-symbols", "a-zA-Z*&", "a-zA-Z"],
    [null, "a-zA-Z*&", "a-z*&"],
    [null, "a-zA-Z*&", "a-yA-Z*&"],
    [null, ", [-1, -1]]", "]"],
    [null, 'map[row].indexOf("@")', "0"],
    [null, "map[r]?.[c]", "map[r]?.at(c % 99)"],
    [null, " || isMonster(y, x) ||", " ||"],
    [null, WAKES, "stirred(y, x).slice(0, 1).some((it) => stirred(r, c).includes(it))"],
    [null, WAKES, `!seen.add(String([y, x])) || ${WAKES}`],
    [null, WAKES, `at(y, x) !== "$" && ${WAKES}`],
  ],
};

export function mutate(source, text, replacement) {
  if (!source.includes(text)) throw new Error(`There is no ${text} to replace.`);
  return source.replace(text, () => replacement);
}

/** The solution with one of the mistakes that have a name. */
export function wrong(kind, mistake) {
  const [, ...edit] = MUTANTS[kind].find(([code]) => code === mistake);
  return mutate(kind === "dungeon" ? DUNGEON : ROGUE, ...edit);
}

/** It tells monsters apart by letter, has a helper and a `main`, and prints. */
export const PYTHON_BY_LETTER = `RING = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1)]

def stirred(cells, r, c):
    return {cells.get((r + y, c + x), "#") for y, x in RING} - set(".#$@")

def count(rows):
    cells = {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row)}
    seen = [cell for cell in cells if cells[cell] == "@"]
    for r, c in seen:
        print("at", r, c)
        for to in [(r + y, c + x) for y, x in RING]:
            if cells.get(to, "#") in ".$" and to not in seen:
                if not stirred(cells, r, c) & stirred(cells, *to):
                    seen.append(to)
    return sum(cells[cell] == "$" for cell in seen)

def main():
    print(count(["@$"]))

if __name__ == "__main__":
    main()
`;
