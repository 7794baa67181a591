//! The dungeon solver and referee against a brute force that shares no code with them.

mod questions;

use goldtrail::{Cell, Dungeon, Puzzle, Room, SolveOptions, Solver, Stop, check};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{prove, prove_watching, seeded};

#[derive(Clone, Debug)]
struct Case {
    rows: Vec<Vec<Option<Room>>>,
    hp: i64,
    stop: Stop,
}

impl Case {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Dungeon(Dungeon::from_rows(&self.rows, self.hp, self.stop).unwrap())
    }

    fn room(&self, cell: Cell) -> Option<Room> {
        *self.rows.get(cell.row as usize)?.get(cell.col as usize)?
    }

    /// The rooms that `path` could enter next if health were no object.
    fn doors(&self, path: &[Cell]) -> Vec<Cell> {
        let (rows, cols) = (self.rows.len() as u32, self.rows[0].len() as u32);
        let adjoins = |to: &Cell| match path.last() {
            Some(at) => at.row.abs_diff(to.row) + at.col.abs_diff(to.col) == 1,
            None => to.row == 0 || to.col == 0 || to.row == rows - 1 || to.col == cols - 1,
        };
        let cells = (0..rows * cols).map(|index| Cell::new(index / cols, index % cols));
        cells.filter(adjoins).filter(|to| self.room(*to).is_some() && !path.contains(to)).collect()
    }

    fn total(&self, path: &[Cell], of: fn(Room) -> u32) -> u64 {
        path.iter().map(|&cell| u64::from(of(self.room(cell).unwrap()))).sum()
    }

    fn survives(&self, path: &[Cell]) -> bool {
        path.is_empty() || (self.total(path, |room| room.damage) as i64) < self.hp
    }

    fn may_stop(&self, path: &[Cell]) -> bool {
        self.stop == Stop::Anywhere || path.is_empty() || self.doors(path).is_empty()
    }

    fn brute_force(&self, path: &mut Vec<Cell>) -> Option<u64> {
        if !self.survives(path) {
            return None;
        }
        let mut best = self.may_stop(path).then(|| self.total(path, |room| room.gold));
        for door in self.doors(path) {
            path.push(door);
            best = best.max(self.brute_force(path));
            path.pop();
        }
        best
    }

    /// A path through doors, which may be fatal.
    fn stroll(&self, choices: &[Index]) -> Vec<Cell> {
        let mut path = Vec::new();
        for choice in choices {
            let doors = self.doors(&path);
            path.extend((!doors.is_empty()).then(|| *choice.get(&doors)));
        }
        path
    }

    fn mirrored(&self) -> Self {
        Self { rows: self.rows.iter().rev().cloned().collect(), ..*self }
    }

    fn rotated(&self) -> Self {
        let column = |col: usize| self.rows.iter().rev().map(|row| row[col]).collect();
        Self { rows: (0..self.rows[0].len()).map(column).collect(), ..*self }
    }
}

/// Values are tiny (many ties), single digits, or at the limit; health is any share of the damage.
fn cases(sides: std::ops::RangeInclusive<usize>, most_rooms: usize) -> impl Strategy<Value = Case> {
    let value =
        || prop_oneof![Just(0..=1u32), Just(0..=9), Just(0..=1_000_000), Just(999_997..=1_000_000)];
    let stop = prop_oneof![Just(Stop::Anywhere), Just(Stop::DeadEnd)];
    let shape = (sides.clone(), sides, value(), value(), 0.7..0.99, 0..=110i64, stop);
    shape.prop_flat_map(move |(rows, cols, gold, damage, present, percent, stop)| {
        let room = (gold, damage, 0..4)
            .prop_map(|(gold, damage, roll)| Room::new(gold, if roll == 0 { 0 } else { damage }));
        let row = vec(proptest::option::weighted(present, room), cols.min(most_rooms / rows));
        vec(row, rows).prop_map(move |rows| {
            let damage: i64 =
                rows.iter().flatten().flatten().map(|room| i64::from(room.damage)).sum();
            Case { rows, hp: damage * percent / 100 + percent % 2, stop }
        })
    })
}

fn options(prefix: &[Cell], seed: u64) -> SolveOptions {
    let mut options = SolveOptions::default();
    (options.prefix, options.seed) = (prefix.to_vec(), seed);
    options
}

/// Proves the case, and checks that the path is legal and the bound true all the way.
fn assert_finds(case: &Case, prefix: &[Cell], optimum: Option<u64>) {
    let puzzle = case.puzzle();
    let best = prove_watching(&puzzle, &options(prefix, 0), 2000, |solver, progress| {
        let verdict = check(&puzzle, &solver.solution().path).unwrap();
        assert_eq!((verdict.fault, verdict.gold), (None, progress.gold));
        assert!(progress.bound >= optimum.unwrap_or(0));
    });
    assert_eq!((best.gold, best.bound), (optimum.unwrap_or(0), optimum.unwrap_or(0)));
    assert!(if optimum.is_some() { best.path.starts_with(prefix) } else { best.path.is_empty() });
}

/// The relaxation can spend spare health on part of a room, and branching alone never rules that out.
#[test]
fn rooms_of_nearly_equal_damage_are_proven_with_little_work() {
    let room = |at: u32| Some(Room::new(1000 + u32::from(at == 0), 1000 + at * at % 7));
    let rows = (0..7).map(|row| (0..7).map(|col| room(7 * row + col)).collect()).collect();
    let mut case = Case { rows, hp: 0, stop: Stop::Anywhere };
    for (hp, gold) in [(20_600, 20_001), (5_015, 5_001)] {
        case.hp = hp;
        let progress = Solver::new(&case.puzzle(), &options(&[], 0)).unwrap().advance(50_000_000);
        assert_eq!((progress.gold, progress.bound), (gold, gold));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn finds_the_optimum(case in cases(1..=6, 20)) {
        assert_finds(&case, &[], case.brute_force(&mut Vec::new()));
    }

    #[test]
    fn finds_the_best_way_to_finish_a_prefix(case in cases(1..=6, 25), choices in vec(any::<Index>(), 1..8)) {
        let prefix = case.stroll(&choices);
        if case.survives(&prefix) {
            assert_finds(&case, &prefix, case.brute_force(&mut prefix.clone()));
        } else {
            prop_assert!(Solver::new(&case.puzzle(), &options(&prefix, 0)).is_err());
        }
    }

    #[test]
    fn the_referee_agrees_with_the_rules(
        case in cases(1..=4, 16),
        choices in vec(any::<Index>(), 0..12),
        leap in proptest::option::of((0..5u32, 0..5u32)),
    ) {
        let mut path = case.stroll(&choices);
        let leap = leap.map(|(row, col)| Cell::new(row, col));
        let through_doors = leap.is_none_or(|to| case.doors(&path).contains(&to));
        path.extend(leap);
        let legal = through_doors && case.survives(&path) && case.may_stop(&path);
        prop_assert_eq!(check(&case.puzzle(), &path).unwrap().is_valid(), legal);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// These are past brute force. Each view numbers the rooms differently, so the searches differ.
    #[test]
    fn rotating_mirroring_or_reseeding_keeps_the_answer(case in cases(4..=7, 36), seed: u64) {
        let gold = prove(&case.puzzle(), &options(&[], 0)).gold;
        for other in [case.rotated(), case.mirrored()] {
            prop_assert_eq!(prove(&other.puzzle(), &options(&[], seed)).gold, gold);
        }
    }

    #[test]
    fn slicing_the_work_changes_nothing(case in cases(6..=14, 196), slices in vec(1..400_000u64, 1..20)) {
        let start = || Solver::new(&case.puzzle(), &options(&[], 7)).unwrap();
        let (mut sliced, mut whole) = (start(), start());
        for &slice in &slices {
            sliced.advance(slice);
        }
        whole.advance(slices.iter().sum());
        prop_assert_eq!(sliced.solution(), whole.solution());
    }
}
