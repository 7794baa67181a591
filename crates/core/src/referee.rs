//! A puzzle's rules, applied to one path. Playing, replaying and checking all go through here.

use serde::Serialize;

use crate::diagnostics::{Refusal, Ruling};
use crate::grid::Cell;

/// A cell beside the path's end, and why the path cannot go there, if it cannot.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Neighbour {
    pub cell: Cell,
    pub refusal: Option<Refusal>,
}

/// Follows one path, a step at a time.
pub trait Referee {
    fn may_step(&self, to: Cell) -> Ruling;

    /// Adds `to` to the path, or leaves the path as it was and says why not.
    fn step(&mut self, to: Cell) -> Ruling;

    /// Whether the path may end where it stands.
    fn may_stop(&self) -> Ruling;

    /// Whether walking on can gain nothing, so that a player is done.
    fn is_over(&self) -> bool;

    fn gold(&self) -> u64;

    /// `None` in a puzzle without health.
    fn health(&self) -> Option<i64> {
        None
    }

    /// The fewest legal steps from the path's end to `to`, if there is a way.
    fn route_to(&self, _to: Cell) -> Option<Vec<Cell>> {
        None
    }

    /// What explains why a best path ends here, in a puzzle where that needs explaining.
    fn neighbours(&self) -> Vec<Neighbour> {
        Vec::new()
    }
}
