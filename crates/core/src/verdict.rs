//! Judging a whole path.

use serde::Serialize;

use crate::diagnostics::{Fault, Result};
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::referee::Referee;

/// The referee's word on a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verdict {
    /// The gold collected by the path's legal steps, up to any fault.
    pub gold: u64,
    /// Why the path does not count.
    pub fault: Option<Fault>,
}

impl Verdict {
    /// Whether the path counts.
    pub fn is_valid(&self) -> bool {
        self.fault.is_none()
    }
}

/// Referees each step. A prefix must pass this, but need not end where a path may stop.
pub fn follow(referee: &mut dyn Referee, path: &[Cell]) -> Result<(), Fault> {
    let mut steps = path.iter().enumerate();
    steps.try_for_each(|(index, &to)| referee.step(to).map_err(|why| Fault::new(index, why)))
}

/// Fails only on a draft.
pub fn check(puzzle: &Puzzle, path: &[Cell]) -> Result<Verdict> {
    let referee = &mut *puzzle.referee()?;
    let last = path.len().saturating_sub(1);
    let outcome = follow(referee, path)
        .and_then(|()| referee.may_stop().map_err(|why| Fault::new(last, why)));
    Ok(Verdict { gold: referee.gold(), fault: outcome.err() })
}
