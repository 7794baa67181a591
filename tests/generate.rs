//! Generated puzzles are sound at every size, and never change.

mod common;

use goldtrail::{Difficulty, GenerateOptions, Kind, Puzzle, SolveOptions, daily, decode, generate};
use serde_json::Value;

const DIFFICULTIES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

/// Never edit these samples: a seed or a date must give the same puzzle in every release.
#[test]
fn frozen_requests_give_the_same_puzzles() {
    for line in include_str!("data/frozen-puzzles.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let number = |key: &str| sample[key].as_u64().map(|number| number as u32);
        let kind = if sample["kind"] == "rogue" { Kind::Rogue } else { Kind::Dungeon };
        let (_, difficulty) =
            DIFFICULTIES.into_iter().find(|it| sample["difficulty"] == it.0).unwrap();
        let puzzle = number("day").map(|day| daily(kind, difficulty, day)).unwrap_or_else(|| {
            let mut options = GenerateOptions::new(kind, sample["seed"].as_str().unwrap());
            options.difficulty = difficulty;
            options.rows = number("rows").unwrap_or(options.rows);
            options.cols = number("cols").unwrap_or(options.cols);
            generate(&options)
        });
        assert_eq!(puzzle, decode(sample["code"].as_str().unwrap()), "{line}");
    }
}

#[test]
fn every_shape_has_gold_to_win_and_no_coin_out_of_reach() {
    let dungeons = [(3, 3), (3, 12), (12, 3), (5, 4)].map(|size| (Kind::Dungeon, size));
    let maps = [(3, 3), (3, 48), (48, 4), (9, 10), (10, 10), (11, 48), (20, 20)]
        .map(|size| (Kind::Rogue, size));
    for (kind, (rows, cols)) in dungeons.into_iter().chain(maps) {
        for (seed, (_, difficulty)) in DIFFICULTIES.into_iter().cycle().take(6).enumerate() {
            let mut options = GenerateOptions::new(kind, seed.to_string());
            (options.rows, options.cols, options.difficulty) = (rows, cols, difficulty);
            let puzzle = generate(&options).unwrap();
            let gold = common::prove(&puzzle, &SolveOptions::default()).gold;
            assert!(gold >= 2, "{options:?}");
            match puzzle {
                Puzzle::Dungeon(dungeon) => {
                    assert_eq!((dungeon.rows(), dungeon.cols()), (rows, cols))
                }
                Puzzle::Rogue(map) => {
                    assert_eq!((map.rows(), map.cols()), (rows, cols));
                    assert_eq!(map.to_rows().concat().matches('$').count() as u64, gold);
                }
                _ => unreachable!(),
            }
        }
    }
}
