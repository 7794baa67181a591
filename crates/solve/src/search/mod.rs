//! The anytime contract that every solver keeps, and search methods that know no puzzle.

pub(crate) mod baited;
mod conditions;
mod engine;
mod insight;
pub(crate) mod route;

pub(crate) use conditions::Conditions;
pub(crate) use engine::{Engine, Scheduler};
use goldtrail_core::grid::Cell;
pub use insight::{Flood, Insight};
use route::BranchAndCut;

use crate::work::{Meter, Work};

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Progress {
    /// The gold on the best path so far.
    pub gold: u64,
    /// What `bound` is a bound on: that path's gold in a dungeon, its turns on a rogue map.
    pub value: u64,
    /// Proven. Dungeon: no path has more gold. Rogue: no full walk has fewer turns.
    pub bound: u64,
    /// The path meets the bound.
    pub optimal: bool,
    /// Nothing is left to try. The path is then optimal, unless the puzzle is too large to prove.
    pub over: bool,
    /// The cells on that path.
    pub cells: usize,
    /// Set-up is over and there is a first answer worth showing. On a rogue map, it collects
    /// every coin that can be reached.
    pub ready: bool,
    /// Grows whenever the best path changes.
    pub revision: u32,
}

/// A search that can stop after any step, holding a legal path and a true bound.
///
/// It has no clock and never sees the caller's slices, so its course depends on its seed alone.
pub(crate) trait Search: Send {
    /// Does the next small piece of work, mostly under a millisecond, and returns its cost.
    fn step(&mut self) -> Work;

    /// Takes constant time.
    fn progress(&self) -> Progress;

    /// The best path so far, prefix included.
    fn path(&self) -> Vec<Cell>;

    /// Takes time in proportion to the cells.
    fn insight(&self) -> Insight {
        Insight::default()
    }

    /// About how much memory one helper would take, or `None` while it would have nothing to do.
    fn helper_bytes(&self) -> Option<usize> {
        None
    }

    /// Says how many helpers there now are, so that some of the work can be left to them.
    fn count_on(&mut self, _helpers: usize) {}

    /// The branch and cut whose subproblems helpers may borrow.
    fn prover(&mut self) -> Option<&mut BranchAndCut> {
        None
    }

    /// Takes a path from another search of the same problem, if it is better.
    fn adopt(&mut self, _path: &[Cell]) {}

    /// A helper's `step`: it works on `guest`, which holds a loan, or looks for better paths.
    /// Returns false if it has nothing to do.
    fn help(&mut self, guest: &mut Option<BranchAndCut>, meter: &mut Meter) -> bool {
        let busy = guest.as_mut().filter(|guest| guest.is_busy());
        busy.map(|guest| guest.step(i64::MIN, meter)).is_some()
    }
}
