//! Chooses the column to branch on, by reliability branching.
//!
//! The best column lowers the bound on both sides. A column that has seldom been branched on is
//! tried out with a few pivots each way; after that, its average record stands in for the trial.
//! The choice affects speed alone.

use super::tree::Decision;
use crate::lp::{Domain, Lp, Status};
use crate::order::descending;

/// Columns nearer than this to a whole number count as whole.
pub(super) const WHOLE: f64 = 1e-6;

/// Losses of objective per unit of distance.
#[derive(Clone, Copy, Default)]
struct Record {
    sum: f64,
    count: f64,
}

pub(super) enum Verdict {
    /// Call again.
    Undecided,
    /// It is proven that every route that reaches the target has this value in this column.
    Forced(usize, Domain),
    /// Branch on this column, expecting these losses down and up.
    Branch(usize, [f64; 2]),
}

pub(super) struct Branching {
    /// Columns below this are nodes.
    node_count: usize,
    records: Vec<[Record; 2]>,
    /// All records together, for nodes and for edges.
    overall: [[Record; 2]; 2],
    /// The columns still to look at, the most promising last.
    candidates: Vec<u32>,
    best: (usize, [f64; 2]),
    trials_since_best: usize,
}

fn score([down, up]: [f64; 2]) -> f64 {
    down.max(1e-3) * up.max(1e-3)
}

impl Branching {
    pub fn new(node_count: usize, column_count: usize) -> Self {
        let start = |sum| [Record { sum, count: 1.0 }; 2];
        Self {
            node_count,
            records: vec![Default::default(); column_count],
            overall: [start(1.0), start(0.1)],
            candidates: Vec::new(),
            best: (0, [0.0; 2]),
            trials_since_best: 0,
        }
    }

    pub fn learn(&mut self, decision: Decision, objective: f64) {
        let Decision { column, up, distance, objective_before } = decision;
        let overall = &mut self.overall[usize::from(column >= self.node_count)];
        for records in [&mut self.records[column], overall] {
            records[usize::from(up)].sum +=
                (objective_before - objective).max(0.0) / distance.max(0.01);
            records[usize::from(up)].count += 1.0;
        }
    }

    fn expected_losses(&self, column: usize, value: f64) -> [f64; 2] {
        [(0, value), (1, 1.0 - value)].map(|(side, distance)| {
            let own = self.records[column][side];
            let overall = self.overall[usize::from(column >= self.node_count)][side];
            let record = if own.count > 0.0 { own } else { overall };
            distance * record.sum / record.count
        })
    }

    /// Starts a choice. Returns false if no column is free.
    pub fn begin(&mut self, lp: &Lp) -> bool {
        let values = lp.values();
        let free = || (0..values.len()).filter(|&column| lp.domains()[column] == Domain::Free);
        let scored = free()
            .filter(|&column| (values[column] - 0.5).abs() < 0.5 - WHOLE)
            .map(|column| (score(self.expected_losses(column, values[column])), column as u32));
        self.candidates = descending(scored.collect()).take(100).collect();
        self.candidates.reverse();
        self.trials_since_best = 0;
        // With nothing fractional, rounding has hidden something. Any free column makes progress.
        let first = self.candidates.last().map(|&column| column as usize);
        let first =
            first.or_else(|| free().find(|&column| values[column] > 0.5)).or_else(|| free().next());
        self.best = (first.unwrap_or(0), [0.0; 2]);
        first.is_some()
    }

    /// Looks at one more candidate.
    pub fn step(&mut self, lp: &mut Lp, target: i64) -> Verdict {
        let patient = self.trials_since_best < 4;
        let Some(column) = self.candidates.pop().filter(|_| patient) else {
            return Verdict::Branch(self.best.0, self.best.1);
        };
        let column = column as usize;
        let (value, objective_before) = (lp.values()[column], lp.objective());
        let mut losses = self.expected_losses(column, value);
        if self.records[column].iter().any(|record| record.count < 2.0) {
            self.trials_since_best += 1;
            for (up, distance) in [(false, value), (true, 1.0 - value)] {
                let (objective, hopeless) = lp.trial(column, Domain::only(up), |lp| {
                    let status = lp.solve(cutoff(target), 25);
                    (lp.objective(), is_hopeless(lp, status, target))
                });
                self.learn(Decision { column, up, distance, objective_before }, objective);
                if hopeless {
                    return Verdict::Forced(column, Domain::only(!up));
                }
                losses[usize::from(up)] = objective_before - objective;
            }
        }
        if score(losses) > score(self.best.1) {
            self.best = (column, losses);
            self.trials_since_best = 0;
        }
        Verdict::Undecided
    }
}

/// The objective below which a certificate is likely to rule out `target`.
pub(super) fn cutoff(target: i64) -> f64 {
    target as f64 - 0.05
}

/// Whether it is proven that no solution reaches `target`, after a solve that ended in `status`.
pub(super) fn is_hopeless(lp: &mut Lp, status: Status, target: i64) -> bool {
    match status {
        Status::Infeasible => lp.certify_infeasible(),
        Status::CutOff => lp.certify().bound() < target,
        Status::Optimal | Status::Unfinished => false,
    }
}
