//! What passes between the judge and its caller.

use goldtrail_core::Puzzle;

use crate::mistake::Mistake;

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    /// The challenge's published examples.
    Examples,
    /// Puzzles that were made to catch one mistake each.
    Traps,
    /// Seeded puzzles of rising size.
    Seeded,
    /// Wide and long puzzles that have few paths. They end early if the solution labours.
    Large,
    /// A puzzle has failed, and these are simpler ones.
    Shrinking,
    /// More of the suite, to find a smaller failure and to tell mistakes apart.
    Diagnosing,
    /// A puzzle that was tried before, to see whether its answer holds.
    Rechecking,
}

pub struct Trial {
    pub puzzle: Puzzle,
    pub stage: Stage,
    /// How much of the suite is behind, from 0 to 1.
    pub fraction: f64,
    /// The solution has run out of time before, so a tenth of the limit will do.
    pub is_hurried: bool,
    /// The solution should be started anew for this one, where that can be done.
    pub wants_restart: bool,
}

/// What came of giving a solution a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// It gave this number, right or wrong.
    Number(f64),
    /// It gave something else.
    NotANumber,
    /// It threw, panicked or crashed.
    Failed,
    /// It ran out of time.
    TimedOut,
}

/// The smallest puzzle that was found to fail.
pub struct Failure {
    pub puzzle: Puzzle,
    pub expected: u64,
    pub answer: Answer,
    /// How many answers had been given before this one.
    pub turn: usize,
    pub mistake: Option<Mistake>,
    pub also: Option<Mistake>,
    /// The solution gave two different answers to one puzzle.
    pub is_unsteady: bool,
}

pub struct Findings {
    /// How many different puzzles were tried.
    pub cases: usize,
    /// The rows and columns of the one with most cells.
    pub largest: (u32, u32),
    pub failure: Option<Failure>,
}
