//! Decides when further rounds of cuts no longer pay, so that the search should branch.
//!
//! Each round lowers the objective less than the last, and makes the program larger. Stopping at
//! any round is valid, since cuts only tighten a bound that is true already.

use super::problem::Problem;
use crate::tuning::route::TAIL_OFF;

#[derive(Default)]
pub(super) struct TailOff {
    last_objective: Option<f64>,
    stalls: u32,
}

impl TailOff {
    /// Notes the objective after a round, and returns whether the rounds have stopped paying.
    pub fn record(&mut self, problem: &Problem, objective: f64, best: i64, at_root: bool) -> bool {
        let place = usize::from(!at_root);
        let least_gain = TAIL_OFF.least_share[place] * counted_gap(objective, best);
        let last = self.last_objective.replace(objective);
        let moved = last.is_none_or(|last| last - objective > least_gain);
        self.stalls = if moved { 0 } else { self.stalls + 1 };
        let most =
            if problem.has_revisits { TAIL_OFF.most_tied_stalls } else { TAIL_OFF.most_stalls };
        self.stalls >= most[place]
    }
}

/// The gap that a round's gain is measured against.
pub(super) fn counted_gap(objective: f64, best: i64) -> f64 {
    (objective - best as f64)
        .min(TAIL_OFF.widest_gap_share * objective.abs() + TAIL_OFF.widest_gap_extra)
}
