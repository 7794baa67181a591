//! The rogue solver against answers that were computed elsewhere.

use goldtrail::{Puzzle, SolveOptions, Solver, check, rogue_gold};

use crate::common::{Case, corpus, prove};

fn assert_proven(Case { name, puzzle, low, high, gold }: &Case) {
    let Puzzle::Rogue(map) = puzzle else { panic!("{name} is not a rogue map") };
    assert_eq!(rogue_gold(map).ok(), *gold, "{name}");
    let best = prove(puzzle, &SolveOptions::default());
    let verdict = check(puzzle, &best.path).unwrap();
    assert_eq!((verdict.fault, verdict.gold), (None, best.gold), "{name}");
    assert_eq!((Some(best.gold), best.bound), (*gold, best.path.len() as u64 - 1), "{name}");
    assert!((low.unwrap()..=high.unwrap()).contains(&best.bound), "{name}: {}", best.bound);
}

#[test]
fn proves_the_published_examples() {
    let mut cases = corpus("tests/data/examples.jsonl");
    cases.retain(|case| matches!(case.puzzle, Puzzle::Rogue(_)));
    assert!(cases.len() >= 11);
    cases.iter().for_each(assert_proven);
}

#[test]
fn proves_the_small_corpus() {
    let cases = corpus("tests/data/rogue-small.jsonl");
    assert_eq!(cases.len(), 300);
    cases.iter().for_each(assert_proven);
}

#[test]
fn proves_the_benchmark_up_to_200_coins() {
    let mut cases = corpus("bench/corpus/rogue.jsonl");
    cases.retain(|case| case.gold <= Some(200));
    assert_eq!(cases.len(), 10);
    cases.iter().for_each(assert_proven);
}

#[test]
fn proves_mazes_full_of_coins() {
    let mut cases = corpus("bench/corpus/hard.jsonl");
    cases.retain(|case| case.name.starts_with("maze-full-"));
    assert_eq!(cases.len(), 4);
    for Case { name, puzzle, high, gold, .. } in cases {
        let mut solver = Solver::new(&puzzle, &SolveOptions::default()).unwrap();
        let found = solver.advance(200_000_000);
        let verdict = check(&puzzle, &solver.solution().path).unwrap();
        assert_eq!((verdict.fault, Some(verdict.gold)), (None, gold), "{name}");
        assert_eq!((Some(found.value), found.optimal), (high, true), "{name}");
    }
}

#[test]
fn comes_close_on_1000_coins() {
    let mut cases = corpus("bench/corpus/rogue.jsonl");
    cases.retain(|case| case.gold > Some(200));
    assert_eq!(cases.len(), 2);
    for Case { name, puzzle, high, gold, .. } in cases {
        let mut solver = Solver::new(&puzzle, &SolveOptions::default()).unwrap();
        let (found, high) = (solver.advance(150_000_000), high.unwrap());
        let verdict = check(&puzzle, &solver.solution().path).unwrap();
        assert_eq!((verdict.fault, Some(verdict.gold)), (None, gold), "{name}");
        assert!(100 * found.value <= 101 * high, "{name}: {found:?}");
        assert!((high * 98 / 100..=high).contains(&found.bound), "{name}: {found:?}");
    }
}
