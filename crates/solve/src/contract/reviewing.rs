//! What a puzzle supplies so that a setter can ask whether it is a good one.

use goldtrail_core::grid::Cell;

use crate::work::Meter;

/// What a step of [`Rivals`] came to.
pub(crate) enum Rival {
    /// A best path whose haul is new.
    Found(Vec<Cell>),
    Pending,
    /// It is proven that every best haul has been found.
    NoMore,
    /// The search has ended without that proof.
    Undecided,
}

/// Lists the best hauls other than that of one proven best path. Like a search, it has no clock.
pub(crate) trait Rivals: Send {
    fn step(&mut self, meter: &mut Meter) -> Rival;
}

/// Every method may be left out, and the review then claims nothing about that subject.
pub(crate) trait Reviewed: Sized {
    /// `best` must be a proven best path.
    fn rivals(&self, _best: &[Cell], _seed: u64) -> Option<Box<dyn Rivals>> {
        None
    }

    /// The cells on which the hauls of `paths` agree. There is at least one path.
    fn shared(&self, _paths: &[Vec<Cell>]) -> Vec<Cell> {
        Vec::new()
    }

    /// What greedy play scores, in the units of the bound, unless that would take long to say.
    fn greedy(&self) -> Option<u64> {
        None
    }

    fn monsters(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Takes away one of `monsters`. Every legal path must stay legal.
    fn remove_monster(&mut self, _cell: Cell) {}
}
