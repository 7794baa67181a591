//! The rogue solver and referee against a brute force that shares no code with them.

mod questions;

use std::collections::{HashMap, VecDeque};

use goldtrail::{Cell, Map, Puzzle, SolveOptions, Solver, check, rogue_gold};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{prove, prove_watching, seeded};

#[derive(Clone, Debug)]
struct Rows(Vec<String>);

impl Rows {
    fn map(&self) -> Map {
        Map::from_rows(&self.0).unwrap()
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Rogue(self.map())
    }

    fn at(&self, cell: Cell) -> u8 {
        let row = self.0.get(cell.row as usize);
        *row.and_then(|row| row.as_bytes().get(cell.col as usize)).unwrap_or(&b'#')
    }

    fn all(&self, glyph: u8) -> Vec<Cell> {
        let (rows, cols) = (self.0.len() as u32, self.0[0].len() as u32);
        let cells = (0..rows * cols).map(|index| Cell::new(index / cols, index % cols));
        cells.filter(|&cell| self.at(cell) == glyph).collect()
    }

    /// The rules, word for word.
    fn legal_steps(&self, from: Cell) -> Vec<Cell> {
        let wakes = |to| ring(from).any(|m| self.at(m) == b'g' && ring(to).any(|near| near == m));
        ring(from).filter(|&to| !b"#g".contains(&self.at(to)) && !wakes(to)).collect()
    }

    /// The most gold and then the fewest turns, by trying every cell with every set of coins.
    fn brute_force(&self, prefix: &[Cell]) -> (u64, u64) {
        let coins = self.all(b'$');
        let bit = |cell| coins.iter().position(|&coin| coin == cell).map_or(0, |at| 1 << at);
        let taken = prefix.iter().fold(0, |taken: usize, &cell| taken | bit(cell));
        let mut queue =
            VecDeque::from([(prefix[prefix.len() - 1], taken, prefix.len() as u64 - 1)]);
        let (mut steps, mut seen) = (HashMap::new(), HashMap::new());
        let mut best = (0, prefix.len() as u64 - 1);
        while let Some((at, taken, turns)) = queue.pop_front() {
            if u64::from(taken.count_ones()) > best.0 {
                best = (taken.count_ones().into(), turns);
            }
            for &mut to in steps.entry(at).or_insert_with(|| self.legal_steps(at)) {
                let taken = taken | bit(to);
                let sets = seen.entry(to).or_insert_with(|| vec![false; 1 << coins.len()]);
                if !std::mem::replace(&mut sets[taken], true) {
                    queue.push_back((to, taken, turns + 1));
                }
            }
        }
        best
    }

    /// A legal path from the start, steered by `choices`.
    fn wander(&self, choices: &[Index]) -> Vec<Cell> {
        let mut path = self.all(b'@');
        for choice in choices {
            let steps = self.legal_steps(path[path.len() - 1]);
            path.extend((!steps.is_empty()).then(|| *choice.get(&steps)));
        }
        path
    }

    fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|row| row.chars().rev().collect()).collect())
    }

    fn rotated(&self) -> Self {
        let column = |col| self.0.iter().rev().map(|row| char::from(row.as_bytes()[col])).collect();
        Self((0..self.0[0].len()).map(column).collect())
    }
}

/// The eight neighbours. Those off the top or left wrap round to far beyond the map.
fn ring(cell: Cell) -> impl Iterator<Item = Cell> {
    [0, 1, 2, 3, 5, 6, 7, 8].into_iter().map(move |index| {
        let (down, right) = (index / 3 - 1, index % 3 - 1);
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    })
}

/// Maps from open to maze-like, with none to many monsters.
fn maps(side: usize, coins: usize) -> impl Strategy<Value = Rows> {
    let shape = (1..=side, 1..=side, 0..50u8, 0..12u8);
    let fill = (vec(0..100u8, side * side), vec(any::<Index>(), 0..=coins), any::<Index>());
    (shape, fill).prop_map(|((rows, cols, walls, monsters), (rolls, coins, start))| {
        let tile = |&roll: &u8| match roll {
            _ if roll < monsters => 'g',
            _ if roll < walls => '#',
            _ => '.',
        };
        let mut tiles: Vec<char> = rolls[..rows * cols].iter().map(tile).collect();
        coins.iter().for_each(|coin| tiles[coin.index(rows * cols)] = '$');
        tiles[start.index(rows * cols)] = '@';
        Rows(tiles.chunks(cols).map(String::from_iter).collect())
    })
}

/// Searches to a proof, checking at every step that the path is legal and the bound is true.
fn assert_honest(rows: &Rows, options: &SolveOptions, (gold, turns): (u64, u64)) {
    let puzzle = rows.puzzle();
    let (mut last_bound, mut last_revision, mut last_path) = (0, None, Vec::new());
    let best = prove_watching(&puzzle, options, 2000, |solver, progress| {
        let path = solver.solution().path;
        let verdict = check(&puzzle, &path).unwrap();
        assert_eq!((verdict.fault, verdict.gold), (None, progress.gold));
        assert!(path.starts_with(&options.prefix));
        assert_eq!(progress.value, path.len() as u64 - 1);
        assert!((last_bound..=turns).contains(&progress.bound), "{progress:?}");
        assert!(!progress.ready || progress.gold == gold);
        assert!(last_revision != Some(progress.revision) || path == last_path);
        (last_bound, last_revision, last_path) = (progress.bound, Some(progress.revision), path);
    });
    assert_eq!((best.gold, best.path.len() as u64 - 1, best.bound), (gold, turns, turns));
    assert!(best.path.windows(2).all(|step| rows.legal_steps(step[0]).contains(&step[1])));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn finds_the_optimum(rows in maps(18, 10), seed: u64) {
        let best = rows.brute_force(&rows.all(b'@'));
        prop_assert_eq!(rogue_gold(&rows.map()), Ok(best.0));
        let mut options = SolveOptions::default();
        options.seed = seed;
        assert_honest(&rows, &options, best);
    }

    #[test]
    fn finds_the_optimum_among_crowded_coins(rows in maps(6, 14)) {
        assert_honest(&rows, &SolveOptions::default(), rows.brute_force(&rows.all(b'@')));
    }

    #[test]
    fn finds_the_optimum_after_a_prefix(rows in maps(10, 9), choices in vec(any::<Index>(), 0..20)) {
        let mut options = SolveOptions::default();
        options.prefix = rows.wander(&choices);
        assert_honest(&rows, &options, rows.brute_force(&options.prefix));
    }

    #[test]
    fn the_referee_keeps_the_rules(rows in maps(8, 6), choices in vec(any::<Index>(), 0..12)) {
        let path = rows.wander(&choices);
        let legal = rows.legal_steps(path[path.len() - 1]);
        for to in (0..81).map(|index| Cell::new(index / 9, index % 9)) {
            let longer = [&path[..], &[to]].concat();
            let counted = if legal.contains(&to) { &longer } else { &path };
            let gold = rows.all(b'$').iter().filter(|coin| counted.contains(coin)).count();
            let verdict = check(&rows.puzzle(), &longer).unwrap();
            prop_assert_eq!(verdict.gold, gold as u64);
            let fault = (!legal.contains(&to)).then_some(path.len());
            prop_assert_eq!(verdict.fault.map(|fault| fault.step), fault);
        }
    }
}

// These maps have too many coins for brute force, and enough to need every engine.
proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn turning_mirroring_and_reseeding_change_nothing(rows in maps(30, 70), seed: u64) {
        let best = prove(&rows.puzzle(), &SolveOptions::default());
        let mut options = SolveOptions::default();
        options.seed = seed;
        for twin in [rows.rotated(), rows.mirrored()] {
            assert_honest(&twin, &options, (best.gold, best.bound));
        }
    }

    #[test]
    fn part_of_a_best_walk_leads_to_a_best_walk(rows in maps(30, 70), cut: Index) {
        let best = prove(&rows.puzzle(), &SolveOptions::default());
        let mut options = SolveOptions::default();
        options.prefix = best.path[..=cut.index(best.path.len())].to_vec();
        assert_honest(&rows, &options, (best.gold, best.bound));
    }

    #[test]
    fn slicing_changes_nothing(rows in maps(40, 200), slices in vec(0..300_000u64, 1..20)) {
        let start = || Solver::new(&rows.puzzle(), &SolveOptions::default()).unwrap();
        let (mut whole, mut sliced) = (start(), start());
        let at_once = whole.advance(slices.iter().sum());
        prop_assert_eq!(slices.iter().fold(None, |_, &work| Some(sliced.advance(work))), Some(at_once));
        prop_assert_eq!(sliced.solution(), whole.solution());
    }
}
