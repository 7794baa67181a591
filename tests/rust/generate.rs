//! Generated puzzles are sound at every size, and never change.

use std::collections::BTreeSet;

use goldtrail::{
    Cell, Difficulty, GenerateOptions, GeneratorVersion, Kind, Map, Puzzle, ReviewOptions,
    SolveOptions, daily, decode, encode, generate, review, rogue_gold,
};
use serde_json::Value;

const DIFFICULTIES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

/// Never edit these samples: a seed or a date must give the same puzzle in every release.
#[test]
fn frozen_requests_give_the_same_puzzles() {
    for line in include_str!("../data/frozen-puzzles.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let number = |key: &str| sample[key].as_u64().map(|number| number as u32);
        let kind = if sample["kind"] == "rogue" { Kind::Rogue } else { Kind::Dungeon };
        let (_, difficulty) =
            DIFFICULTIES.into_iter().find(|it| sample["difficulty"] == it.0).unwrap();
        let version =
            if sample["version"] == 2 { GeneratorVersion::V2 } else { GeneratorVersion::V1 };
        let puzzle = match number("day") {
            Some(day) if version == GeneratorVersion::V2 => daily(kind, difficulty, day),
            Some(day) => generate(&GenerateOptions::daily(kind, difficulty, day, version)),
            None => {
                let mut options = GenerateOptions::new(kind, sample["seed"].as_str().unwrap());
                (options.difficulty, options.version) = (difficulty, version);
                options.rows = number("rows").unwrap_or(options.rows);
                options.cols = number("cols").unwrap_or(options.cols);
                generate(&options)
            }
        };
        assert_eq!(puzzle, decode(sample["code"].as_str().unwrap()), "{line}");
    }
}

#[test]
fn in_version_1_every_shape_has_gold_to_win_and_no_coin_out_of_reach() {
    let dungeons = [(3, 3), (3, 12), (12, 3), (5, 4)].map(|size| (Kind::Dungeon, size));
    let maps = [(3, 3), (3, 48), (48, 4), (9, 10), (10, 10), (11, 48), (20, 20)]
        .map(|size| (Kind::Rogue, size));
    for (kind, (rows, cols)) in dungeons.into_iter().chain(maps) {
        for (seed, (_, difficulty)) in DIFFICULTIES.into_iter().cycle().take(6).enumerate() {
            let mut options = GenerateOptions::new(kind, seed.to_string());
            (options.rows, options.cols, options.difficulty) = (rows, cols, difficulty);
            options.version = GeneratorVersion::V1;
            let puzzle = generate(&options).unwrap();
            let gold = crate::common::prove(&puzzle, &SolveOptions::default()).gold;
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

/// The turns to `coin` on a map that has no other, if it can be reached.
fn turns_to(rows: &[String], coin: Cell) -> Option<u64> {
    let mut rows: Vec<_> = rows.iter().map(|row| row.replace('$', ".")).collect();
    rows[coin.row as usize].replace_range(coin.col as usize..=coin.col as usize, "$");
    let best =
        crate::common::prove(&Map::from_rows(&rows).unwrap().into(), &SolveOptions::default());
    (best.gold == 1).then_some(best.bound)
}

fn assert_monsters_bar_one_coin_and_delay_another(map: &Map) {
    let rows = map.to_rows();
    let statues: Vec<_> = rows.iter().map(|row| row.replace(char::is_alphabetic, "#")).collect();
    assert!(rogue_gold(map).unwrap() < rogue_gold(&Map::from_rows(&statues).unwrap()).unwrap());
    let mut coins = rows.iter().enumerate().flat_map(|(row, text)| {
        text.match_indices('$').map(move |(col, _)| Cell::from((row, col)))
    });
    assert!(coins.any(|coin| turns_to(&rows, coin) > turns_to(&statues, coin)), "{rows:?}");
}

/// Checks what version 2 promises, and returns how far greedy play falls short, as a share.
fn assert_designed(options: &GenerateOptions, puzzle: &Puzzle) -> f64 {
    let mut patient = ReviewOptions::default();
    patient.time_limit *= 100;
    let found = review(puzzle, &patient).unwrap();
    let shortfall = found.greedy.unwrap().abs_diff(found.best);
    assert!(found.alternatives.complete && found.alternatives.paths.len() == 1, "{options:?}");
    assert!(options.difficulty == Difficulty::Easy || shortfall > 0, "{options:?}");
    if let Puzzle::Rogue(map) = puzzle {
        assert_eq!((&found.idle_monsters[..], found.unjudged_monsters), (&[][..], 0));
        if options.difficulty != Difficulty::Easy {
            assert_monsters_bar_one_coin_and_delay_another(map);
        }
    }
    shortfall as f64 / found.best as f64
}

#[test]
fn version_2_dailies_keep_their_promises_differ_and_get_harder() {
    const DAYS: u32 = 8;
    for kind in [Kind::Dungeon, Kind::Rogue] {
        let mut codes = BTreeSet::new();
        let shortfalls = DIFFICULTIES.map(|(_, difficulty)| {
            let shares = (30_000..30_000 + DAYS).map(|day| {
                let options = GenerateOptions::daily(kind, difficulty, day, GeneratorVersion::V2);
                let puzzle = generate(&options).unwrap();
                assert!(codes.insert(encode(&puzzle)));
                assert_designed(&options, &puzzle)
            });
            shares.sum::<f64>()
        });
        assert!(shortfalls.is_sorted(), "{kind:?}: {shortfalls:?}");
    }
}

#[test]
fn the_default_version_keeps_its_promises_at_its_least_sizes_and_refuses_less() {
    for (kind, least, long) in [(Kind::Dungeon, 4, 12), (Kind::Rogue, 7, 48)] {
        for (_, difficulty) in DIFFICULTIES {
            let mut options = GenerateOptions::new(kind, "edge");
            options.difficulty = difficulty;
            for size in [(least, least), (least, long), (long, least)] {
                (options.rows, options.cols) = size;
                assert_designed(&options, &generate(&options).unwrap());
            }
            options.cols = least - 1;
            assert!(
                generate(&options).unwrap_err().message.contains(&format!("{least} x {least}"))
            );
        }
    }
}
