//! Chooses how to split a subproblem, by reliability branching.
//!
//! The best split lowers the bound on both sides. One that has seldom been used is tried out with a
//! few pivots each way; after that, its average record stands in for the trial. Trials are dear, so
//! they begin only once the search has shown itself to be hard. The choice affects speed alone.

use serde::{Deserialize, Serialize};

use super::problem::{AXES, END, Link, Problem, is_whole};
use super::prune::{cutoff, is_hopeless};
use super::split::{Decision, Split};
use crate::lp::Lp;
use crate::tuning::route::BRANCHING;
use crate::work::Meter;

/// Losses of objective per unit of distance.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Record {
    sum: f64,
    count: f64,
}

#[derive(Clone, Copy)]
pub(super) struct RatedSplit {
    pub split: Split,
    /// How much of the relaxation's solution lies in the upper half.
    pub share: f64,
    /// The expected loss of objective, down and up.
    pub losses: [f64; 2],
}

impl RatedSplit {
    pub fn decision(&self, up: bool, objective_before: f64) -> Decision {
        let distance = if up { 1.0 - self.share } else { self.share };
        Decision { split: self.split, up, distance, objective_before }
    }

    fn score(&self) -> f64 {
        self.losses[0].max(BRANCHING.least_loss) * self.losses[1].max(BRANCHING.least_loss)
    }
}

pub(super) enum Choice {
    /// Call again.
    Undecided,
    /// It is proven that only this half can reach the target.
    Forced(Split, bool),
    Branch(RatedSplit),
}

pub(super) struct Branching {
    /// For each node, how its loss is expected to compare with the average while it has no record.
    stakes: Vec<f64>,
    /// For each column, then for each tally, and then for each end and axis.
    pub records: Vec<[Record; 2]>,
    /// All records together: for nodes, edges, regions and the tally.
    overall: [[Record; 2]; 4],
    /// The candidates still to look at, the most promising last.
    candidates: Vec<RatedSplit>,
    best: RatedSplit,
    /// Trials left before the best is taken. Each new best restores them.
    patience: u64,
    trials_left: u64,
}

impl Branching {
    pub fn new(problem: &Problem) -> Self {
        let profits = problem.nodes.iter().map(|node| node.profit.abs() as f64);
        let mean = profits.clone().sum::<f64>().max(1.0) / problem.nodes.len() as f64;
        Self {
            stakes: profits
                .map(|profit| 1.0 + BRANCHING.profit_weight * (profit / mean - 1.0))
                .collect(),
            records: vec![
                Default::default();
                problem.column_count() + problem.tallies.len() + 2 * AXES
            ],
            overall: BRANCHING.first_guesses.map(|sum| [Record { sum, count: 1.0 }; 2]),
            candidates: Vec::new(),
            best: RatedSplit {
                split: Split::Column { column: 0, most: 0 },
                share: 0.0,
                losses: [0.0; 2],
            },
            patience: 0,
            trials_left: 0,
        }
    }

    /// The split's places in `records` and in `overall`.
    fn places(&self, split: Split) -> (usize, usize) {
        match split {
            Split::Column { column, .. } => (column, usize::from(column >= self.stakes.len())),
            Split::Region { end, axis, .. } => (self.records.len() - 1 - AXES * end - axis, 2),
            Split::Tally { tally, .. } => (self.records.len() - 1 - 2 * AXES - tally, 3),
        }
    }

    pub fn learn(&mut self, decision: Decision, objective: f64) {
        let Decision { split, up, distance, objective_before, .. } = decision;
        let (own, kind) = self.places(split);
        for records in [&mut self.records[own], &mut self.overall[kind]] {
            let record = &mut records[usize::from(up)];
            record.sum +=
                (objective_before - objective).max(0.0) / distance.max(BRANCHING.least_distance);
            record.count += 1.0;
        }
    }

    fn candidate(&self, (split, share): (Split, f64)) -> RatedSplit {
        let (own, kind) = self.places(split);
        let stake = self.stakes.get(own).copied().unwrap_or(1.0);
        let losses = [(0, share), (1, 1.0 - share)].map(|(side, distance)| {
            let (own, overall) = (self.records[own][side], self.overall[kind][side]);
            let (record, stake) = if own.count > 0.0 { (own, 1.0) } else { (overall, stake) };
            distance * stake * record.sum / record.count
        });
        RatedSplit { split, share, losses }
    }

    /// Starts a choice. Returns false if no column is free.
    pub fn begin(
        &mut self,
        problem: &Problem,
        links: &[Vec<Link>],
        lp: &Lp,
        branches: u64,
        has_tally: bool,
    ) -> bool {
        let values = lp.values();
        let free = || (0..values.len()).filter(|&column| lp.domains()[column].is_free());
        let mut all = Vec::new();
        for column in free().filter(|&column| !is_whole(values[column])) {
            all.push(self.candidate(Split::column(column, lp)));
        }
        let mut imbalance = BRANCHING.most_imbalance;
        for (end, axis) in (0..2 * AXES).map(|at| (at % 2, at / 2)) {
            let (split, share) = Split::region(problem, &links[end], values, end, axis);
            if (share - 0.5).abs() < BRANCHING.most_imbalance && !all.is_empty() {
                all.push(self.candidate((split, share)));
                if end == END as usize && axis < 2 && (share - 0.5).abs() < imbalance {
                    (self.best, imbalance) = (all[all.len() - 1], (share - 0.5).abs());
                }
            }
        }
        // No trial would show the gain, which comes only once the end is held in a small region.
        if imbalance < BRANCHING.most_imbalance && problem.is_end_spread(links, values) {
            self.trials_left = 0;
            return true;
        }
        for tally in (0..problem.tallies.len()).filter(|_| has_tally) {
            all.extend(Split::tally(problem, tally, lp).map(|it| self.candidate(it)));
        }
        // Single precision, so that rounding noise does not break ties.
        let score = |at: u32| (all[at as usize].score() as f32).to_bits();
        let mut ranked: Vec<u32> = (0..all.len() as u32).collect();
        ranked.sort_by_cached_key(|&at| !score(at));
        self.candidates = ranked
            .iter()
            .take(BRANCHING.most_candidates)
            .rev()
            .map(|&at| all[at as usize])
            .collect();
        self.patience = (branches / BRANCHING.branches_per_trial).min(BRANCHING.most_patience);
        self.trials_left = self.patience;
        // With nothing fractional, rounding has hidden something. Any free column makes progress.
        let any = || free().find(|&column| values[column] > 0.5).or_else(|| free().next());
        let fallback = || any().map(|column| self.candidate(Split::column(column, lp)));
        let Some(first) = self.candidates.last().copied().or_else(fallback) else { return false };
        self.best =
            if self.patience == 0 { first } else { RatedSplit { losses: [0.0; 2], ..first } };
        true
    }

    /// Looks at one more candidate.
    pub fn step(
        &mut self,
        problem: &Problem,
        links: &[Vec<Link>],
        lp: &mut Lp,
        target: i64,
        meter: &mut Meter,
    ) -> Choice {
        let Some(mut candidate) = self.candidates.pop().filter(|_| self.trials_left > 0) else {
            return Choice::Branch(self.best);
        };
        let (split, objective_before) = (candidate.split, lp.objective());
        let (own, _) = self.places(split);
        let unproven = self.records[own].iter().any(|record| record.count < BRANCHING.reliable);
        // A region's line or a tally's number moves from one subproblem to the next, so its record says little.
        if unproven || !matches!(split, Split::Column { .. }) {
            self.trials_left -= 1;
            for up in [false, true] {
                let (objective, hopeless) = lp.trial(meter, |lp, meter| {
                    split.apply(up, problem, links, lp);
                    let status = lp.solve(cutoff(target), BRANCHING.trial_pivots, meter);
                    (lp.objective(), is_hopeless(lp, status, target, meter))
                });
                self.learn(candidate.decision(up, objective_before), objective);
                if hopeless {
                    return Choice::Forced(split, !up);
                }
                candidate.losses[usize::from(up)] = objective_before - objective;
            }
        }
        if candidate.score() > self.best.score() {
            (self.best, self.trials_left) = (candidate, self.patience);
        }
        Choice::Undecided
    }
}
