//! The dungeon solver on puzzles with known answers.

use goldtrail::{Dungeon, Kind, Puzzle, Room, SolveOptions, Solver, Stop, check};

use crate::common::{corpus, prove};

fn assert_proves(name: &str, puzzle: &Puzzle, gold: u64) {
    let best = prove(puzzle, &SolveOptions::default());
    let verdict = check(puzzle, &best.path).unwrap();
    assert_eq!((verdict.fault, verdict.gold, best.bound), (None, gold, gold), "{name}");
}

fn square(side: u32, hp: i64, stop: Stop, room: impl Fn(u32, u32) -> Option<(u32, u32)>) -> Puzzle {
    let row = |row| (0..side).map(|col| room(row, col).map(|(g, m)| Room::new(g, m))).collect();
    let rows: Vec<Vec<_>> = (0..side).map(row).collect();
    Puzzle::Dungeon(Dungeon::from_rows(&rows, hp, stop).unwrap())
}

#[test]
fn proves_the_examples_the_small_corpus_and_the_smaller_benchmarks() {
    let mut cases = corpus("tests/data/examples.jsonl");
    cases.extend(corpus("tests/data/dungeon-small.jsonl"));
    let is_small = |name: &str| name.contains("-8x8-") || name.contains("-12x12-");
    cases.extend(
        corpus("bench/corpus/dungeon.jsonl").into_iter().filter(|case| is_small(&case.name)),
    );
    cases.retain(|case| case.puzzle.kind() == Kind::Dungeon);
    assert_eq!(cases.len(), 331);
    for case in cases {
        assert_proves(&case.name, &case.puzzle, case.low.unwrap());
    }
}

#[test]
fn proves_a_few_prizes_with_little_work() {
    let mut cases = corpus("bench/corpus/hard.jsonl");
    cases.retain(|case| case.name.starts_with("prizes-"));
    assert_eq!(cases.len(), 6);
    for case in cases {
        let mut solver = Solver::new(&case.puzzle, &SolveOptions::default()).unwrap();
        let found = solver.advance(50_000_000);
        assert_eq!((Some(found.gold), found.optimal), (case.low, true), "{}", case.name);
    }
}

#[test]
fn proves_drawn_patterns_whose_answers_follow_by_counting() {
    let anywhere = |hp, room: fn(u32, u32) -> _| square(20, hp, Stop::Anywhere, room);
    assert_proves("uniform", &anywhere(101, |_, _| Some((3, 2))), 150);
    assert_proves("checkerboard", &anywhere(42, |r, c| Some((5 * ((r + c) % 2), 1))), 21 * 5);
    assert_proves("comb", &anywhere(1, |r, c| (r == 0 || c % 2 == 0).then_some((1, 0))), 57);
    assert_proves("two wings", &anywhere(9, |_, c| Some((1, if c == 7 { 9 } else { 0 }))), 240);
    let prize = |r, c| Some((if (r, c) == (10, 10) { 100 } else { 0 }, 1));
    assert_proves("prize in reach", &anywhere(11, prize), 100);
    assert_proves("prize out of reach", &anywhere(10, prize), 0);
    assert_proves("full tour", &square(21, 1, Stop::DeadEnd, |_, _| Some((1, 0))), 441);
}

#[test]
fn the_largest_dungeon_keeps_a_legal_path_and_a_true_bound() {
    for stop in [Stop::Anywhere, Stop::DeadEnd] {
        let noise = |r: u32, c: u32| (r * 7919 + c * c * 10_007 + r * c) % 1_000_001;
        let puzzle = square(256, 4_000_000_000, stop, |r, c| Some((noise(r, c), noise(c, r))));
        let mut solver = Solver::new(&puzzle, &SolveOptions::default()).unwrap();
        let progress = solver.advance(150_000_000);
        let verdict = check(&puzzle, &solver.solution().path).unwrap();
        assert_eq!((verdict.fault, verdict.gold), (None, progress.gold));
        assert!(0 < progress.gold && progress.gold < progress.bound && !progress.optimal);
    }
}
