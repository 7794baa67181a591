//! Solves puzzles by counted work, which no other load on the machine can change. `bench/counted.js`
//! writes a request a line, `{ puzzle, work, without }`, and reads the figures a line.

use goldtrail_core::Puzzle;
use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::rogue::Map;
use goldtrail_core::verdict::check;
use goldtrail_solve::ledger::{LEDGER, Ledger};
use goldtrail_solve::solver::{SolveOptions, Solver};
use serde_json::{Value, json};

const SLICE: u64 = 1000;

fn list<T>(value: &Value, item: impl Fn(&Value) -> T) -> Vec<T> {
    value.as_array().unwrap().iter().map(item).collect()
}

fn puzzle(value: &Value) -> Puzzle {
    if value["kind"] == "rogue" {
        let rows = list(&value["map"], |row| row.as_str().unwrap().to_owned());
        return Map::from_rows(&rows).unwrap().into();
    }
    let amount = |value: &Value| value.as_u64().unwrap_or(0) as u32;
    let room = |it: &Value| it.is_object().then(|| Room::new(amount(&it["g"]), amount(&it["m"])));
    let rows = list(&value["grid"], |row| list(row, room));
    let stop = if value["stop"] == "dead-end" { Stop::DeadEnd } else { Stop::Anywhere };
    Dungeon::from_rows(&rows, value["hp"].as_i64().unwrap(), stop).unwrap().into()
}

fn main() {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let puzzle = puzzle(&request["puzzle"]);
        let without = request["without"].as_str().unwrap_or("").to_owned();
        LEDGER.set(Ledger { without, ..Ledger::default() });
        let mut solver = Solver::new(&puzzle, &SolveOptions::default()).unwrap();
        let (mut progress, mut work) = (solver.advance(0), 0);
        while !progress.over && (work < request["work"].as_u64().unwrap() || !progress.ready) {
            (progress, work) = (solver.advance(SLICE), work + SLICE);
        }
        let verdict = check(&puzzle, &solver.solution().path).unwrap();
        assert_eq!((verdict.fault, verdict.gold), (None, progress.gold));
        println!(
            "{}",
            json!({ "progress": progress, "work": work, "engines": LEDGER.take().spent })
        );
    }
}
