"""The OR-Tools CP-SAT baseline for both puzzles.

    python cpsat.py SECONDS < puzzle.json

Prints one JSON object. `ms` is the solver's processor time alone, without model building.
"""

import json
import sys
import time
from collections import deque
from typing import Any, NamedTuple

from ortools.sat.python import cp_model

Cell = tuple[int, int]
Puzzle = dict[str, Any]


class Result(NamedTuple):
    value: int | None
    """Gold in a dungeon, turns on a rogue map."""
    bound: int | None
    optimal: bool
    ms: float


NOTHING_TO_DO = Result(0, 0, True, 0.0)


def run(model: cp_model.CpModel, seconds: float) -> Result:
    # On two cores, one worker with the full LP relaxation beats both 2 and 8 workers.
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    start = time.process_time()
    status = solver.Solve(model)
    ms = 1000 * (time.process_time() - start)
    if status == cp_model.INFEASIBLE:
        return Result(0, 0, True, ms)
    if status == cp_model.UNKNOWN:
        return Result(None, None, False, ms)
    value, bound = round(solver.ObjectiveValue()), round(solver.BestObjectiveBound())
    return Result(value, bound, status == cp_model.OPTIMAL, ms)


def dungeon(puzzle: Puzzle, seconds: float) -> Result:
    grid, hp = puzzle["grid"], puzzle["hp"]
    rooms = {
        (r, c): room
        for r, row in enumerate(grid)
        for c, room in enumerate(row)
        if room is not None
    }
    cells = [p for p, room in rooms.items() if room.get("m", 0) < hp]
    node = {p: i + 1 for i, p in enumerate(cells)}
    model = cp_model.CpModel()
    arcs: list[tuple[int, int, Any]] = []
    visited = {p: model.NewBoolVar("") for p in cells}
    for (r, c), i in node.items():
        sides = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
        around = [q for q in sides if q in rooms]
        last = model.NewBoolVar("")
        arcs += [(i, i, ~visited[r, c]), (i, 0, last)]
        arcs += [(i, node[q], model.NewBoolVar("")) for q in around if q in node]
        if r in (0, len(grid) - 1) or c in (0, len(grid[0]) - 1):
            arcs.append((0, i, model.NewBoolVar("")))
        if puzzle.get("stop") == "dead-end":
            for q in around:
                model.Add(last <= visited.get(q, 0))
    if not any(a == 0 for a, _, _ in arcs):
        return NOTHING_TO_DO
    model.AddCircuit(arcs)
    model.Add(sum(rooms[p].get("m", 0) * visited[p] for p in cells) <= hp - 1)
    model.Maximize(sum(rooms[p].get("g", 0) * visited[p] for p in cells))
    return run(model, seconds)


def rogue_distances(rows: list[str]) -> list[list[int]]:
    """Turns between the start (index 0) and every coin that can be reached."""
    at = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row)}
    ring = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
    around = {(r, c): [(r + a, c + b) for a, b in ring] for r, c in at}
    monsters_near = {
        p: {q for q in around[p] if at.get(q, "#") not in ". @$#"}
        for p, ch in at.items()
        if ch in ". @$"
    }
    steps = {
        p: [q for q in around[p] if q in monsters_near and not monsters_near[q] & mine]
        for p, mine in monsters_near.items()
    }

    def spread(source: Cell) -> dict[Cell, int]:
        turns, queue = {source: 0}, deque([source])
        while queue:
            p = queue.popleft()
            for q in steps[p]:
                if q not in turns:
                    turns[q] = turns[p] + 1
                    queue.append(q)
        return turns

    start = next(p for p, ch in at.items() if ch == "@")
    stops = [start] + [p for p in spread(start) if at[p] == "$"]
    return [[turns[q] for q in stops] for turns in map(spread, stops)]


def rogue(puzzle: Puzzle, seconds: float) -> Result:
    d = rogue_distances(puzzle["map"])
    n = len(d)
    if n == 1:
        return NOTHING_TO_DO
    model = cp_model.CpModel()
    arcs = [(a, b, model.NewBoolVar("")) for a in range(n) for b in range(n) if a != b]
    model.AddCircuit(arcs)
    model.Minimize(sum(d[a][b] * used for a, b, used in arcs if b))
    return run(model, seconds)


if __name__ == "__main__":
    given = json.load(sys.stdin)
    solve = {"dungeon": dungeon, "rogue": rogue}[given["kind"]]
    print(json.dumps(solve(given, float(sys.argv[1]))._asdict()))
