//! Solving, reviewing and generating dungeons.

mod design;
mod generate;
pub mod greedy;
mod learners;
mod reviewing;
mod rivals;
mod solve;
mod what_if;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::grid::Cell;
pub use solve::{Backtracking, Move, Reason};

use crate::contract::Solvable;
use crate::lesson::{Learner, Method};
use crate::search::{Conditions, Search};

impl Solvable for Dungeon {
    fn search(&self, prefix: &[Cell], seed: u64) -> Result<Box<dyn Search>> {
        Ok(solve::search(self, prefix, seed))
    }

    fn search_under(&self, conditions: Conditions, seed: u64) -> Result<Box<dyn Search>> {
        what_if::search(self, conditions, seed)
    }

    fn learner(&self, index: usize) -> Option<(Method, Box<dyn Learner>)> {
        learners::learner(self, index)
    }
}
