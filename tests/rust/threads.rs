//! Searching on several threads, against a clock.

use std::time::Duration;

use goldtrail::{Dungeon, Room, Solution, SolveOptions, Stop, check, solve};
use goldtrail_core::random::Random;

#[test]
fn threads_stop_at_the_time_limit_with_a_true_answer() {
    let mut random = Random::new(1);
    let mut room = |_| Some(Room::new(random.between(0, 9), random.between(0, 9)));
    let rows: Vec<Vec<_>> = (0..64).map(|_| (0..64).map(&mut room).collect()).collect();
    let puzzle = Dungeon::from_rows(&rows, 900, Stop::Anywhere).unwrap().into();
    let mut options = SolveOptions::default();
    (options.time_limit, options.workers) = (Duration::from_millis(700), 3);
    let Solution { gold, path, bound, optimal, .. } = solve(&puzzle, &options).unwrap();
    let verdict = check(&puzzle, &path).unwrap();
    assert_eq!((verdict.fault, verdict.gold), (None, gold));
    assert!(gold > 0 && bound > gold && !optimal);
}
