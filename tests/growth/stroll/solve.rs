//! Solving and generating strolls.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use goldtrail_core::random::Random;
use goldtrail_core::stroll::{CORNER, SIDE, Stroll};

use crate::contract::Solvable;
use crate::contract::generating::{Difficulty, Generated, Hardness, Recipe};
use crate::contract::reviewing::Reviewed;
use crate::search::{Progress, Search};
use crate::work::Work;

/// The most coins from `cell` on, and the way to them.
fn best_from(stroll: &Stroll, cell: Cell) -> (u64, Vec<Cell>) {
    let onward = [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)];
    let ways = onward.into_iter().filter(|&to| stroll.coins.contains(to));
    let (gold, rest) = ways.map(|to| best_from(stroll, to)).max().unwrap_or_default();
    (gold + u64::from(stroll.coins[cell]), [vec![cell], rest].concat())
}

impl Reviewed for Stroll {}

impl Solvable for Stroll {
    fn search(&self, prefix: &[Cell], _: u64) -> Result<Box<dyn Search>> {
        let (&last, before) = prefix.split_last().unwrap_or((&CORNER, &[]));
        let (gold, rest) = best_from(self, last);
        let earlier = before.iter().filter(|&&cell| self.coins[cell]).count();
        Ok(Box::new(Solved { gold: gold + earlier as u64, path: [before, &rest].concat() }))
    }
}

impl Generated for Stroll {
    const RECIPE: Recipe = Recipe {
        default_size: (SIDE, SIDE),
        max_side: SIDE,
        daily_sides: [SIDE; 3],
        aims: [0; 3],
        cells_to_try: 0,
    };

    fn draw(_: (u32, u32), _: Difficulty, random: &mut Random) -> Result<(Self, Hardness)> {
        Ok((Self::new(|_| random.chance(50)), Box::new(|_| 0)))
    }
}

struct Solved {
    gold: u64,
    path: Vec<Cell>,
}

impl Search for Solved {
    fn step(&mut self) -> Work {
        1
    }

    fn progress(&self) -> Progress {
        Progress {
            gold: self.gold,
            value: self.gold,
            bound: self.gold,
            cells: self.path.len() as _,
            optimal: true,
            over: true,
            ready: true,
            revision: 0,
        }
    }

    fn path(&self) -> Vec<Cell> {
        self.path.clone()
    }
}
