//! Solving, reviewing and generating rogue maps.

mod design;
mod floor_plan;
mod furnishing;
mod generate;
mod learners;
mod reviewing;
mod rivals;
pub mod scatter;
mod solve;
mod what_if;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use goldtrail_core::rogue::{Level, Map};

use crate::contract::Solvable;
use crate::lesson::{Learner, Method};
use crate::search::{Conditions, Flood, Search};

impl Solvable for Map {
    fn search(&self, prefix: &[Cell], seed: u64) -> Result<Box<dyn Search>> {
        Ok(solve::search(Level::new(self.clone())?, prefix, seed))
    }

    fn search_under(&self, conditions: Conditions, seed: u64) -> Result<Box<dyn Search>> {
        what_if::search(Level::new(self.clone())?, conditions, seed)
    }

    fn flood(&self) -> Option<Flood> {
        Some(solve::flood(&Level::new(self.clone()).ok()?))
    }

    fn learner(&self, index: usize) -> Option<(Method, Box<dyn Learner>)> {
        learners::learner(Level::new(self.clone()).ok()?, index)
    }
}

/// How many coins can be collected without waking a monster. Exact, and linear in the cells.
pub fn rogue_gold(map: &Map) -> Result<u64> {
    Ok(solve::gold(&Level::new(map.clone())?))
}
