//! A drawn puzzle, solved only as far as a question about its hardness needs.
//!
//! The optimum lies between the best path and the bound, and hardness moves one way with the
//! optimum. So every answer here is the one that the exact optimum gives, whatever the solver does.

use std::ops::RangeInclusive;

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;

use crate::contract::generating::Hardness;
use crate::solver::{SolveOptions, Solver};

/// Small, since many questions are settled by the first paths and bounds.
const SLICE: u64 = 1 << 14;

pub(super) struct Candidate {
    puzzle: Puzzle,
    solver: Solver,
    measure: Hardness,
    /// The least and the most that the hardness can be.
    hardness: [u64; 2],
}

impl Candidate {
    pub fn new(puzzle: Puzzle, measure: Hardness) -> Result<Self> {
        let solver = Solver::new(&puzzle, &SolveOptions::default())?;
        Ok(Self { puzzle, solver, measure, hardness: [0, u64::MAX] })
    }

    /// Whether the hardness is at most `slack` outside `aim`.
    pub fn is_within(&mut self, slack: u64, aim: &RangeInclusive<u64>) -> bool {
        loop {
            let [least, most] = self.miss(aim);
            if most <= slack || least > slack {
                return most <= slack;
            }
            self.narrow();
        }
    }

    /// Whether the hardness is strictly nearer to `aim` than that of `rival`.
    pub fn beats(&mut self, rival: &mut Self, aim: &RangeInclusive<u64>) -> bool {
        loop {
            let ([least, most], [rival_least, rival_most]) = (self.miss(aim), rival.miss(aim));
            if most < rival_least || least >= rival_most {
                return most < rival_least;
            }
            if most - least >= rival_most - rival_least { self.narrow() } else { rival.narrow() }
        }
    }

    /// The puzzle, once its optimum is proven.
    pub fn prove(mut self) -> Puzzle {
        self.solver.advance(u64::MAX);
        self.puzzle
    }

    /// The least and the most that the hardness can lie outside `aim`.
    fn miss(&self, aim: &RangeInclusive<u64>) -> [u64; 2] {
        let [low, high] = self.hardness;
        let outside = |below, above: u64| {
            aim.start().saturating_sub(below).max(above.saturating_sub(*aim.end()))
        };
        [outside(high, low), outside(low, high)]
    }

    fn narrow(&mut self) {
        let progress = self.solver.advance(SLICE);
        if progress.ready {
            let [found, bound] = [progress.value, progress.bound].map(&self.measure);
            self.hardness = [found.min(bound), found.max(bound)];
        }
    }

    #[cfg(test)]
    pub fn exact_hardness(&self) -> u64 {
        let mut solver = Solver::new(&self.puzzle, &SolveOptions::default()).unwrap();
        (self.measure)(solver.advance(u64::MAX).value)
    }
}
