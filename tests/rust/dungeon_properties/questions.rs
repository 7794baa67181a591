//! `through`, `avoid` and the review of a dungeon, against a list of every path.

use std::collections::BTreeSet;
use std::time::Duration;

use goldtrail::{ErrorCode, ReviewOptions, ReviewStage, Reviewer, alternatives, review, solve};

use super::*;

impl Case {
    /// Every legal path that begins with `path`.
    fn each_path(&self, path: &mut Vec<Cell>, visit: &mut impl FnMut(&[Cell])) {
        if !self.survives(path) {
            return;
        }
        if self.may_stop(path) {
            visit(path);
        }
        for door in self.doors(path) {
            path.push(door);
            self.each_path(path, visit);
            path.pop();
        }
    }

    fn cells(&self) -> Vec<Cell> {
        let (rows, cols) = (self.rows.len(), self.rows[0].len());
        (0..rows * cols).map(|index| (index / cols, index % cols).into()).collect()
    }

    fn haul(&self, path: &[Cell]) -> BTreeSet<Cell> {
        path.iter().copied().filter(|&cell| self.room(cell).unwrap().gold > 0).collect()
    }
}

fn meets(path: &[Cell], options: &SolveOptions) -> bool {
    path.starts_with(&options.prefix)
        && options.through.iter().all(|cell| path.contains(cell))
        && !options.avoid.iter().any(|cell| path.contains(cell))
}

fn patient(limit: usize) -> ReviewOptions {
    let mut options = ReviewOptions::default();
    (options.limit, options.time_limit) = (limit, Duration::MAX);
    options
}

fn floor(rows: usize, cols: usize, room: Room, hp: i64, stop: Stop) -> Case {
    Case { rows: vec![vec![Some(room); cols]; rows], hp, stop }
}

#[test]
fn an_avoided_room_keeps_its_neighbour_from_being_a_dead_end() {
    let puzzle = floor(1, 3, Room::new(1, 0), 1, Stop::DeadEnd).puzzle();
    let mut options = SolveOptions::default();
    options.avoid = vec![Cell::new(0, 2)];
    assert_eq!(solve(&puzzle, &options).unwrap().path, [Cell::new(0, 1), Cell::new(0, 0)]);
    options.prefix = vec![Cell::new(0, 0)];
    assert_eq!(solve(&puzzle, &options).unwrap_err().code, ErrorCode::Impossible);
}

#[test]
fn a_prefix_that_leads_to_no_dead_end_is_impossible() {
    let puzzle = "hp 5\nstop dead-end\n1 1 0/9".parse().unwrap();
    let best = |prefix: &[Cell]| solve(&puzzle, &options(prefix, 0)).map_err(|error| error.code);
    assert_eq!(best(&[Cell::new(0, 0)]), Err(ErrorCode::Impossible));
    assert_eq!(best(&[Cell::new(0, 1)]).map(|best| best.gold), Ok(2));
}

#[test]
fn a_cell_off_the_grid_is_named() {
    let puzzle = floor(1, 3, Room::new(1, 0), 1, Stop::Anywhere).puzzle();
    let mut options = SolveOptions::default();
    options.avoid = vec![Cell::new(1, 0)];
    let error = solve(&puzzle, &options).unwrap_err();
    assert_eq!((error.code, error.cell), (ErrorCode::InvalidArgument, Some(Cell::new(1, 0))));
}

#[test]
fn nothing_is_called_impossible_or_best_before_it_is_proven() {
    let puzzle = floor(9, 9, Room::new(1, 1), 30, Stop::DeadEnd).puzzle();
    let mut options = SolveOptions::default();
    options.through = vec![Cell::new(4, 4)];
    let solver = Solver::new(&puzzle, &options).unwrap();
    assert_eq!(solver.outcome().unwrap_err().code, ErrorCode::Unproven);
    let reviewer = Reviewer::new(&puzzle, &patient(1)).unwrap();
    assert_eq!(reviewer.alternatives().unwrap_err().code, ErrorCode::Unproven);
}

/// There is more gold here than a bait can outweigh.
#[test]
fn the_largest_dungeon_soon_has_a_path_through_far_pins() {
    let puzzle = floor(256, 256, Room::new(1_000_000, 1), 2000, Stop::Anywhere).puzzle();
    let mut options = SolveOptions::default();
    options.through = [(9, 9), (128, 128), (240, 17), (30, 250)].map(Cell::from).to_vec();
    let mut solver = Solver::new(&puzzle, &options).unwrap();
    while !solver.advance(1_000_000).ready {}
    let found = solver.outcome().unwrap();
    assert!(meets(&found.path, &options) && found.bound >= 1_999_000_000);
    assert_eq!(check(&puzzle, &found.path).unwrap().gold, found.gold);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn finds_the_best_path_through_some_rooms_and_past_others(
        case in cases(2..=5, 20),
        steps in vec(any::<Index>(), 0..3),
        through in vec(any::<Index>(), 0..4),
        avoid in vec(any::<Index>(), 0..3),
    ) {
        let (puzzle, cells) = (case.puzzle(), case.cells());
        let prefix = Some(case.stroll(&steps)).filter(|prefix| case.survives(prefix));
        let mut options = options(&prefix.unwrap_or_default(), 0);
        options.through = through.iter().map(|index| *index.get(&cells)).collect();
        options.avoid = avoid.iter().map(|index| *index.get(&cells)).collect();
        let mut optimum = None;
        case.each_path(&mut options.prefix.clone(), &mut |path| {
            let gold = meets(path, &options).then(|| case.total(path, |room| room.gold));
            optimum = optimum.max(gold);
        });
        let outcome = Solver::new(&puzzle, &options).and_then(|mut solver| loop {
            let progress = solver.advance(2000);
            assert!(progress.bound >= optimum.unwrap_or(0));
            let path = solver.solution().path;
            let verdict = check(&puzzle, &path).unwrap();
            assert_eq!((verdict.fault, verdict.gold), (None, progress.gold));
            assert!(path.is_empty() || meets(&path, &options));
            if progress.optimal {
                break solver.outcome();
            }
        });
        let outcome = outcome.map(|best| (best.gold, best.bound)).map_err(|error| error.code);
        prop_assert_eq!(outcome, optimum.map(|gold| (gold, gold)).ok_or(ErrorCode::Impossible));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn lists_every_best_haul(mut case in cases(1..=5, 20), coarse: bool, limit in 1..12usize) {
        // Few different amounts make many ties, also among the largest.
        for room in case.rows.iter_mut().flatten().flatten().filter(|_| coarse) {
            room.gold = [0, 1, 1, 2][room.gold as usize % 4] * if room.gold > 9 { 499_999 } else { 1 };
        }
        let (puzzle, best) = (case.puzzle(), case.brute_force(&mut Vec::new()).unwrap());
        let mut hauls = BTreeSet::new();
        case.each_path(&mut Vec::new(), &mut |path| {
            hauls.extend((case.total(path, |room| room.gold) == best).then(|| case.haul(path)));
        });
        let found = alternatives(&puzzle, &patient(limit)).unwrap();
        let listed: BTreeSet<_> = found.paths.iter().map(|path| case.haul(path)).collect();
        prop_assert!(found.paths.iter().all(|path| check(&puzzle, path).unwrap().is_valid()));
        prop_assert!(listed.is_subset(&hauls));
        prop_assert_eq!([found.paths.len(), listed.len()], [hauls.len().min(limit); 2]);
        prop_assert_eq!(found.complete, hauls.len() <= limit);
    }

    #[test]
    fn a_review_finds_the_idle_monsters_and_the_shared_rooms(case in cases(1..=4, 12)) {
        let best = case.brute_force(&mut Vec::new());
        let mut idle = case.cells();
        idle.retain(|&cell| {
            let mut eased = case.clone();
            let room = eased.rows[cell.row as usize][cell.col as usize].as_mut();
            room.is_some_and(|room| std::mem::take(&mut room.damage) > 0)
                && eased.brute_force(&mut Vec::new()) == best
        });
        let found = review(&case.puzzle(), &patient(5)).unwrap();
        prop_assert_eq!((found.idle_monsters, found.unjudged_monsters), (idle, 0));
        prop_assert!(Some(found.best) == best && found.greedy.unwrap() <= found.best);
        let hauls = found.alternatives.paths.iter().map(|path| case.haul(path));
        prop_assert_eq!(Some(BTreeSet::from_iter(found.shared)), hauls.reduce(|a, b| &a & &b));
    }
}

#[test]
fn a_review_that_is_cut_short_claims_no_more_than_it_knows() {
    let puzzle = floor(3, 3, Room::new(1, 1), 3, Stop::Anywhere).puzzle();
    let mut reviewer = Reviewer::new(&puzzle, &patient(20)).unwrap();
    assert_eq!(reviewer.advance(u64::MAX), ReviewStage::Hauls);
    let early = reviewer.review().unwrap();
    assert_eq!((early.alternatives.complete, early.unjudged_monsters), (false, 9));
    assert_eq!(reviewer.advance(u64::MAX), ReviewStage::Monsters);
    assert_eq!(reviewer.alternatives().unwrap().paths.len(), 12);
}

#[test]
fn the_largest_dungeon_soon_has_a_path_through_many_pins() {
    let room = |row: u32, col: u32| Some(Room::new((row * 7 + col * 3) % 10, (row ^ col) % 4));
    let rows: Vec<Vec<_>> =
        (0..256).map(|row| (0..256).map(|col| room(row, col)).collect()).collect();
    let puzzle = Puzzle::Dungeon(Dungeon::from_rows(&rows, 30_000, Stop::Anywhere).unwrap());
    for count in [32, 33, 200] {
        let mut options = SolveOptions::default();
        options.through =
            (1..=count).map(|at| Cell::new(at * 97 % 251, at * at * 31 % 241)).collect();
        let mut solver = Solver::new(&puzzle, &options).unwrap();
        solver.advance(30_000_000);
        let path = solver.solution().path;
        assert!(options.through.iter().all(|pin| path.contains(pin)), "{count} pins");
        assert_eq!(check(&puzzle, &path).unwrap().fault, None);
    }
}
