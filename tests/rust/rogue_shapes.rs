//! Shapes that people draw, and maps at the limits, whose answers can be worked out by hand.

use goldtrail::{
    ErrorCode, Map, Progress, Puzzle, ReviewOptions, ReviewStage, Reviewer, SolveOptions, Solver,
    check, rogue_gold,
};

use crate::common::prove;

fn draw(rows: u32, cols: u32, start: (u32, u32), tile: impl Fn(u32, u32) -> char) -> Map {
    let glyph = |row, col| if (row, col) == start { '@' } else { tile(row, col) };
    let line = |row| (0..cols).map(|col| glyph(row, col)).collect();
    Map::from_rows(&(0..rows).map(line).collect::<Vec<String>>()).unwrap()
}

/// The proven gold and turns.
fn solved(map: Map) -> (u64, u64) {
    let gold = rogue_gold(&map).unwrap();
    let puzzle = Puzzle::Rogue(map);
    let best = prove(&puzzle, &SolveOptions::default());
    let verdict = check(&puzzle, &best.path).unwrap();
    assert_eq!((verdict.fault, verdict.gold, best.gold), (None, gold, gold));
    assert_eq!(best.path.len() as u64 - 1, best.bound);
    (gold, best.bound)
}

/// How far the search has come after `work`, with its path refereed.
fn after(map: Map, work: u64) -> Progress {
    let gold = rogue_gold(&map).unwrap();
    let puzzle = Puzzle::Rogue(map);
    let mut solver = Solver::new(&puzzle, &SolveOptions::default()).unwrap();
    let progress = solver.advance(work);
    let verdict = check(&puzzle, &solver.solution().path).unwrap();
    assert_eq!((verdict.fault, verdict.gold, progress.ready), (None, gold, true));
    assert!((gold..=progress.value).contains(&progress.bound));
    progress
}

#[test]
fn with_no_coin_in_reach_the_rogue_stays_put() {
    for rows in [&["@"][..], &["@.#$"], &["@g$", "..."]] {
        assert_eq!(solved(Map::from_rows(rows).unwrap()), (0, 0), "{rows:?}");
    }
}

#[test]
fn a_solid_block_takes_one_turn_a_coin() {
    for (rows, cols) in [(2, 2), (2, 31), (3, 3), (9, 9), (16, 16), (31, 40), (100, 7)] {
        for start in [(0, 0), (rows / 2, cols / 2), (rows - 1, cols / 3)] {
            let coins = u64::from(rows * cols - 1);
            assert_eq!(solved(draw(rows, cols, start, |_, _| '$')), (coins, coins));
        }
    }
}

#[test]
fn the_largest_map_full_of_coins_is_proven() {
    let coins = 2048 * 2048 - 1;
    assert_eq!(solved(draw(2048, 2048, (700, 1001), |_, _| '$')), (coins, coins));
}

#[test]
fn in_a_corridor_the_shorter_arm_is_walked_twice() {
    assert_eq!(solved(draw(1, 2048, (0, 1500), |_, _| '$')), (2047, 2 * 547 + 1500));
    assert_eq!(solved(draw(2048, 1, (500, 0), |_, _| '$')), (2047, 2 * 500 + 1547));
}

#[test]
fn a_lattice_takes_its_spacing_for_each_coin() {
    let lattice = |row, col| if row % 3 == 0 && col % 3 == 0 { '$' } else { '.' };
    assert_eq!(solved(draw(40, 40, (0, 0), lattice)), (195, 3 * 195));
}

#[test]
fn a_large_map_with_few_coins_is_proven() {
    let corners = |row, col| if row % 599 == 0 && col % 599 == 0 { '$' } else { '.' };
    assert_eq!(solved(draw(600, 600, (100, 100), corners)), (4, 100 + 3 * 599));
}

#[test]
fn thousands_of_scattered_coins_get_a_close_bound() {
    let tile = |row: u32, col: u32| match (row * 1000 + col).wrapping_pow(3) / 7 % 101 {
        0..8 => '#',
        8..16 => '$',
        _ => '.',
    };
    let found = after(draw(200, 200, (100, 100), tile), 200_000_000);
    assert!(found.gold > 2500 && 100 * found.bound >= 97 * found.value, "{found:?}");
}

#[test]
fn a_comb_of_half_a_million_coins_gets_a_close_bound() {
    let comb = |row, col| if row == 0 || col % 2 == 0 { '$' } else { '#' };
    let found = after(draw(1000, 1000, (0, 0), comb), 200_000_000);
    assert!(100 * found.bound >= 99 * found.value, "{found:?}");
}

#[test]
fn with_too_many_coins_to_shorten_the_search_ends_unproven() {
    let lattice = |row, col| if row % 2 == 0 && col % 2 == 0 { '$' } else { '.' };
    let map = draw(1400, 1400, (0, 0), lattice);
    let found = after(map.clone(), 300_000_000);
    assert!(found.gold > 450_000 && found.over && !found.optimal, "{found:?}");
    let mut reviewer = Reviewer::new(&Puzzle::Rogue(map), &ReviewOptions::default()).unwrap();
    assert_eq!(reviewer.advance(300_000_000), ReviewStage::Done);
    assert_eq!(reviewer.alternatives().unwrap_err().code, ErrorCode::Unproven);
}

#[test]
fn in_a_maze_the_walk_ends_far_from_the_start() {
    // A long hall with teeth on both sides. The nearest coins lure the rogue down its longer arm
    // first, and a walk that ends in the shorter one is a seventh longer than it need be.
    let hall = |row, col| match row {
        3 if col == 402 => '$',
        0 | 6 if col % 4 == 1 => '$',
        _ if row == 3 || col % 4 == 1 => '.',
        _ => '#',
    };
    let found = after(draw(7, 2048, (3, 400), hall), 30_000_000);
    assert!(100 * found.bound >= 90 * found.value, "{found:?}");
}
