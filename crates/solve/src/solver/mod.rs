//! Runs either puzzle's search: in slices of work, or natively against a clock.

pub mod recorder;
pub mod team;
#[cfg(test)]
mod tests;

use std::time::Duration;

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use serde::{Deserialize, Serialize};

use crate::contract::search;
use crate::search::{Conditions, Progress, Search};
use crate::unanswered::Unanswered;

/// A path, and what is proven about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The gold collected on `path`.
    pub gold: u64,
    /// The cells in order. A rogue's path starts at `@`, so it takes `path.len() - 1` turns.
    pub path: Vec<Cell>,
    /// Proven. Dungeon: no path has more gold. Rogue: no full walk has fewer turns.
    pub bound: u64,
    /// The path meets the bound.
    pub optimal: bool,
}

/// Settings for a search. Start from the default and change the fields you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// When `solve` settles for the best path so far: 10 s by default. A [`Solver`] has no clock.
    pub time_limit: Duration,
    /// Equal seeds and equal work give equal paths.
    pub seed: u64,
    /// Legal steps that the path must begin with. The bound is then relative to them. If they
    /// lead to no dead end where one is needed, the error is `Impossible`.
    pub prefix: Vec<Cell>,
    /// Cells that the path must visit, in any order. The gold and the bound are relative to them.
    pub through: Vec<Cell>,
    /// Cells that the path must not visit. They can put a rogue's coins out of reach, and an avoided
    /// room still keeps its neighbours from being dead ends.
    pub avoid: Vec<Cell>,
    /// The most threads that `solve` searches on: 1 by default, which is deterministic. The others
    /// start once a search outlasts 0.2 s. A [`Solver`] uses one.
    pub workers: usize,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self {
            time_limit: Duration::from_secs(10),
            seed: 0,
            prefix: Vec::new(),
            through: Vec::new(),
            avoid: Vec::new(),
            workers: 1,
        }
    }
}

/// A resumable search, for callers that show progress or keep their own clock.
pub struct Solver {
    search: Box<dyn Search>,
    /// Work done ahead of what was asked for. Carrying it over makes slicing invisible.
    surplus: u64,
    /// What to say if the search ends with the empty path, unless that meets the conditions.
    if_empty: Option<Unanswered>,
}

impl Solver {
    pub fn new(puzzle: &Puzzle, options: &SolveOptions) -> Result<Self> {
        let SolveOptions { prefix, through, avoid, .. } = options;
        let search = search(puzzle, Conditions { prefix, through, avoid }, options.seed)?;
        let if_empty = match [prefix, through, avoid].map(|cells| !cells.is_empty()) {
            [false, false, _] => None,
            [true, false, false] => Some(Unanswered::NoDeadEnd),
            _ => Some(Unanswered::NoSuchPath),
        };
        Ok(Self { search, surplus: 0, if_empty })
    }

    pub fn advance(&mut self, work: u64) -> Progress {
        while self.surplus < work && !self.search.progress().over {
            self.surplus += self.search.step().max(1);
        }
        self.surplus = self.surplus.saturating_sub(work);
        self.search.progress()
    }

    pub fn outcome(&self) -> Result<Solution> {
        self.require_path().map(|()| self.solution())
    }

    pub fn require_path(&self) -> Result<()> {
        let Progress { gold, optimal, .. } = self.search.progress();
        match &self.if_empty {
            Some(why) if gold == 0 && self.search.path().is_empty() => {
                Err(if optimal { why.clone() } else { Unanswered::NoPathYet }.into())
            }
            _ => Ok(()),
        }
    }

    pub fn solution(&self) -> Solution {
        let Progress { gold, bound, optimal, .. } = self.search.progress();
        Solution { gold, path: self.search.path(), bound, optimal }
    }
}

impl Solution {
    #[doc(hidden)]
    pub fn proven_gold(&self) -> Result<u64> {
        let Self { gold, bound, .. } = *self;
        if self.optimal { Ok(gold) } else { Err(Unanswered::Unproven { gold, bound }.into()) }
    }
}
