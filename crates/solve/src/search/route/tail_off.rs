//! Decides when further rounds of cuts no longer pay, so that the search should branch.
//!
//! Each round lowers the objective less than the last, and makes the program larger. Stopping at
//! any round is valid, since cuts only tighten a bound that is true already.

struct Patience {
    /// A round stalls unless it closes this share of the gap.
    least_share: f64,
    /// Stalls in a row after which the search branches.
    most_stalls: u32,
}

/// Cuts found at the root serve every subproblem, so they are worth many slow rounds.
const AT_ROOT: Patience = Patience { least_share: 0.002, most_stalls: 12 };
/// Below it, more patience would mean fewer subproblems, but dearer ones.
const BELOW_ROOT: Patience = Patience { least_share: 0.03, most_stalls: 1 };
/// The gap counts as at most this share of the objective, plus a little profit. With more, a poor
/// best route would make good rounds look like stalls.
const WIDEST_GAP_SHARE: f64 = 0.02;
const WIDEST_GAP_EXTRA: f64 = 5.0;

#[derive(Default)]
pub(super) struct TailOff {
    last_objective: Option<f64>,
    stalls: u32,
}

impl TailOff {
    /// Notes the objective after a round, and returns whether the rounds have stopped paying.
    pub fn record(&mut self, objective: f64, best: i64, at_root: bool) -> bool {
        let patience = if at_root { AT_ROOT } else { BELOW_ROOT };
        let least_gain = patience.least_share * counted_gap(objective, best);
        let last = self.last_objective.replace(objective);
        let moved = last.is_none_or(|last| last - objective > least_gain);
        self.stalls = if moved { 0 } else { self.stalls + 1 };
        self.stalls >= patience.most_stalls
    }
}

/// The gap that a round's gain is measured against.
pub(super) fn counted_gap(objective: f64, best: i64) -> f64 {
    (objective - best as f64).min(WIDEST_GAP_SHARE * objective.abs() + WIDEST_GAP_EXTRA)
}
