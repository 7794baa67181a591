//! What the solver tests share: the corpus, seeded property runs, and running a search to its end.

use goldtrail::{Dungeon, Map, Progress, Puzzle, Room, Solution, SolveOptions, Solver, Stop};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// A puzzle whose optimum lies in `low..=high`: gold for a dungeon, turns for a rogue map.
pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
    pub low: Option<u64>,
    pub high: Option<u64>,
    /// Rogue maps only.
    pub gold: Option<u64>,
}

/// The cases in a JSON Lines file, named from the top of the project.
pub fn corpus(file: &str) -> Vec<Case> {
    let text = std::fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let case = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let [low, high, gold] = ["low", "high", "gold"].map(|key| case[key].as_u64());
        let name = case["name"].as_str().unwrap().to_owned();
        Case { name, puzzle: puzzle(&case["puzzle"]), low, high, gold }
    };
    text.lines().map(case).collect()
}

fn each<T>(list: &Value, read: impl Fn(&Value) -> T) -> Vec<T> {
    list.as_array().unwrap().iter().map(read).collect()
}

fn puzzle(json: &Value) -> Puzzle {
    if json["kind"] == "rogue" {
        let rows = each(&json["map"], |row| row.as_str().unwrap().to_owned());
        return Puzzle::Rogue(Map::from_rows(&rows).unwrap());
    }
    let room = |room: &Value| {
        let [gold, damage] = ["g", "m"].map(|key| room[key].as_u64().unwrap_or(0) as u32);
        room.is_object().then_some(Room::new(gold, damage))
    };
    let rows = each(&json["grid"], |row| each(row, room));
    let stop = if json["stop"] == "dead-end" { Stop::DeadEnd } else { Stop::Anywhere };
    Puzzle::Dungeon(Dungeon::from_rows(&rows, json["hp"].as_i64().unwrap(), stop).unwrap())
}

/// Seeded settings for `proptest!`: `quick` cases, or as many as `GOLDTRAIL_CASES` says.
pub fn seeded(quick: u32) -> Config {
    let cases = std::env::var("GOLDTRAIL_CASES").map_or(quick, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Searches to a proof in slices of `slice` work, and shows `watch` the state after each.
/// It gives up by work done, so a slow machine cannot fail it.
pub fn prove_watching(
    puzzle: &Puzzle,
    options: &SolveOptions,
    slice: u64,
    mut watch: impl FnMut(&Solver, Progress),
) -> Solution {
    const MOST_WORK: u64 = 5_000_000_000;
    let mut solver = Solver::new(puzzle, options).unwrap();
    for _ in 0..MOST_WORK / slice {
        let progress = solver.advance(slice);
        watch(&solver, progress);
        if progress.optimal {
            return solver.solution();
        }
    }
    panic!("unproven at {:?}: {puzzle:?}", solver.advance(0));
}

/// Searches to a proof.
pub fn prove(puzzle: &Puzzle, options: &SolveOptions) -> Solution {
    prove_watching(puzzle, options, 1_000_000, |_, _| {})
}
