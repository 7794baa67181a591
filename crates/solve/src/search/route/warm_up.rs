//! Finds the root's cuts by sweeps, before the simplex method begins.
//!
//! The simplex pays many pivots for each round of cuts, and most of those cuts are soon useless.
//! Sweeps get through the rounds about ten times sooner on a large graph. Their bound is certified
//! like any other, and branch and cut inherits it with the cuts that lasted and the fixed columns.

use super::branch_and_cut::BranchAndCut;
use super::problem::{Link, Outlook, Problem};
use super::separation::Round;
use super::tail_off::counted_gap;
use crate::lp::{Domain, Sweeps};
use crate::tuning::route::WARM_UP;
use crate::work::Meter;

pub(crate) struct WarmUp {
    problem: Problem,
    links: Vec<Vec<Link>>,
    sweeps: Sweeps,
    sweeps_left: usize,
    round: Round,
    /// Between a round's sweeps and its cuts.
    values: Option<Vec<f64>>,
    /// The lowest objective by the end of each round.
    objectives: Vec<f64>,
    floor: i64,
    bound: i64,
}

impl WarmUp {
    pub fn new(problem: Problem, floor: i64, meter: &mut Meter) -> Self {
        let squares: f64 = problem.nodes.iter().map(|it| it.profit as f64 * it.profit as f64).sum();
        let typical = (squares.max(1.0) / problem.nodes.len() as f64).sqrt();
        let mut sweeps = Sweeps::new(problem.profits(), typical);
        problem.required().for_each(|node| sweeps.fix(node, true));
        let links = problem.links(sweeps.domains());
        (0..).map_while(|index| problem.row(index, &links)).for_each(|row| sweeps.add_row(row));
        meter.add(40 * sweeps.domains().len());
        Self {
            problem,
            links,
            sweeps,
            sweeps_left: WARM_UP.sweeps_per_round,
            round: Round::default(),
            values: None,
            objectives: Vec::new(),
            floor,
            bound: i64::MAX,
        }
    }

    /// Proven: no route has more profit than this, which is never below a floor that was given.
    pub fn bound(&self) -> i64 {
        self.bound.max(self.floor)
    }

    pub fn rounds(&self) -> u64 {
        self.objectives.len() as u64
    }

    /// As [`BranchAndCut::relaxed`].
    pub fn relaxed(&self) -> Option<(&[f64], f64)> {
        self.values.as_deref().map(|values| (values, self.sweeps.price_of_first_limit()))
    }

    pub fn outlook(&self) -> Outlook<'_> {
        let values = if self.rounds() > 0 { self.sweeps.values() } else { Vec::new() };
        Outlook { values, domains: self.sweeps.domains() }
    }

    /// The search to go on with.
    pub fn into_search(self) -> BranchAndCut {
        BranchAndCut::new(self.problem, self.floor).after(&self.sweeps, self.bound)
    }

    /// Does one small piece.
    pub fn step(&mut self, floor: i64, meter: &mut Meter) {
        self.floor = self.floor.max(floor);
        if let Self { problem, links, round, values: Some(values), .. } = self {
            let Some(cuts) = round.step(problem, links, values, WARM_UP.tolerance, meter) else {
                return;
            };
            self.sweeps.add_cuts(cuts, meter);
            (self.values, self.sweeps_left) = (None, WARM_UP.sweeps_per_round);
        } else if self.sweeps_left == 0 {
            self.end_round(meter);
        } else {
            self.sweeps.sweep(meter);
            self.sweeps_left -= 1;
        }
    }

    fn end_round(&mut self, meter: &mut Meter) {
        let certificate = self.sweeps.certify(meter);
        self.bound = self.bound.min(certificate.bound());
        let lowest = self.objectives.last().copied().unwrap_or(f64::MAX);
        self.objectives.push(lowest.min(certificate.objective()));
        let mut has_fixed = false;
        for (column, domain) in certificate.forced(self.floor + 1) {
            self.sweeps.fix(column, domain == Domain::ONE);
            has_fixed = true;
        }
        if has_fixed {
            self.links = self.problem.links(self.sweeps.domains());
            meter.add(20 * self.sweeps.domains().len());
        }
        self.values = Some(self.sweeps.values());
    }

    pub fn has_tailed_off(&self) -> bool {
        let window = (self.problem.nodes.len() / WARM_UP.nodes_per_window_round)
            .clamp(WARM_UP.least_window, WARM_UP.most_window);
        let mut back = self.objectives.iter().rev();
        let (Some(&now), Some(&then)) = (back.next(), back.nth(window - 1)) else { return false };
        self.bound <= self.floor
            || then - now < WARM_UP.least_share * counted_gap(now, self.floor + 1).max(0.1)
    }
}
