//! Solves a program roughly, by sweeping over its rows (Hildreth's method, with a moving centre).
//!
//! Profit pulls each column away from its last value. Each row in turn then pushes its columns back
//! by as much as it is violated, and the sum of its pushes is its dual. Nothing is factorised, so a
//! sweep is linear in the matrix, and hundreds of new rows cost no more than reading them. It never
//! ends exactly, but any duals give a true [`Certificate`].

use super::certificate::Certificate;
use super::domain::Domain;
use super::row::{Repeats, Row};
use crate::tuning::route::SWEEPS;
use crate::work::Meter;

/// Means fade towards this and not towards 0, since subnormal numbers are very slow.
const NEAR_ZERO: f32 = 1e-20;

struct Constraint {
    row: Row,
    dual: f32,
    mean_dual: f32,
    /// The least that its push is spread over.
    inertia: f32,
    /// For a cut, the calls of `add_cuts` since it last pushed.
    idle: Option<u32>,
}

/// Maximise the total profit of columns between 0 and 1, subject to the rows.
pub(crate) struct Sweeps {
    profit: Vec<i64>,
    domains: Vec<Domain>,
    constraints: Vec<Constraint>,
    /// What a unit of profit pulls by. Duals are in the same units as the pull.
    pull: f64,
    /// By column: its value after the last sweep, and the mean of those.
    centre: Vec<f32>,
    mean: Vec<f32>,
    /// The centre, plus the pull, less the rows' pushes. A fixed column's is infinite.
    pulled: Vec<f32>,
}

impl Sweeps {
    /// `typical` is the size of a profit that matters.
    pub fn new(profit: Vec<i64>, typical: f64) -> Self {
        let (count, pull) = (profit.len(), SWEEPS.pull / typical);
        Self {
            pulled: profit.iter().map(|&profit| (pull * profit as f64) as f32).collect(),
            domains: vec![Domain::EITHER; count],
            constraints: Vec::new(),
            centre: vec![0.0; count],
            mean: vec![0.0; count],
            profit,
            pull,
        }
    }

    pub fn domains(&self) -> &[Domain] {
        &self.domains
    }

    /// Fixes a column for good.
    pub fn fix(&mut self, column: usize, is_one: bool) {
        self.domains[column] = Domain::only(is_one.into());
        self.pulled[column] = if is_one { f32::INFINITY } else { f32::NEG_INFINITY };
        self.mean[column] = f32::from(is_one);
    }

    pub fn add_row(&mut self, row: Row) {
        let squares: f32 = row.terms.iter().map(|&(_, by)| by as f32 * by as f32).sum();
        let inertia = SWEEPS.row_weight + SWEEPS.stuck_weight * squares;
        self.constraints.push(Constraint { row, dual: 0.0, mean_dual: 0.0, inertia, idle: None });
    }

    /// Drops the idle cuts, and adds those of `cuts` that are new. Rough values keep violating a
    /// row for a while, so most cuts are found several times.
    pub fn add_cuts(&mut self, cuts: Vec<Row>, meter: &mut Meter) {
        let mut repeats = Repeats::among(self.constraints.len() + cuts.len());
        let mut is_new = |row: &mut Row, domains: &[Domain]| {
            meter.add(10 + 2 * row.terms.len());
            row.substitute(domains);
            repeats.is_new(row)
        };
        self.constraints.retain_mut(|Constraint { row, dual, idle, .. }| {
            *idle = idle.map(|idle| idle + 1);
            let stays = *dual != 0.0 || *idle <= Some(SWEEPS.patience);
            if stays {
                is_new(row, &self.domains);
            }
            stays
        });
        for mut row in cuts {
            if is_new(&mut row, &self.domains) {
                let index = self.constraints.len();
                self.add_row(row);
                self.constraints[index].idle = Some(0);
            }
        }
    }

    pub fn sweep(&mut self, meter: &mut Meter) {
        let pulled = &mut self.pulled[..];
        for Constraint { row, dual, mean_dual, inertia, idle } in &mut self.constraints {
            let (mut excess, mut spread) = (-row.limit as f32, *inertia);
            for &(column, by) in &row.terms {
                let (value, by) = (pulled[column as usize], by as f32);
                excess += by * value.clamp(0.0, 1.0);
                spread += if (value - 0.5).abs() < 0.5 + SWEEPS.margin { by * by } else { 0.0 };
            }
            meter.add(6 + row.terms.len());
            let push = SWEEPS.push * excess / spread;
            let push = if row.equal || push > -*dual { push } else { -*dual };
            if push != 0.0 {
                for &(column, by) in &row.terms {
                    pulled[column as usize] -= push * by as f32;
                }
                (*dual, *idle) = (*dual + push, idle.and(Some(0)));
                meter.add(row.terms.len() / 2);
            }
            *mean_dual += SWEEPS.dual_fading * (*dual + NEAR_ZERO - *mean_dual);
        }
        for ((pulled, centre), mean) in pulled.iter_mut().zip(&mut self.centre).zip(&mut self.mean)
        {
            let value = pulled.clamp(0.0, 1.0);
            *pulled += value - std::mem::replace(centre, value);
            *mean += SWEEPS.value_fading * (value + NEAR_ZERO - *mean);
        }
        meter.add(pulled.len() / 2);
    }

    pub fn values(&self) -> Vec<f64> {
        let sharpen = |&mean: &f32| {
            if (mean - 0.5).abs() > 0.5 - SWEEPS.blur { mean.round() } else { mean }
        };
        self.mean.iter().map(sharpen).map(f64::from).collect()
    }

    pub fn certify(&self, meter: &mut Meter) -> Certificate {
        let mut duals = self.constraints.iter().map(|it| (&it.row, self.price(it)));
        Certificate::new(&self.profit, &self.domains, &mut duals, meter)
    }

    /// What one more unit on the limit of the first inequality would gain, cuts aside.
    pub fn price_of_first_limit(&self) -> f64 {
        let first = self.constraints.iter().find(|it| !it.row.equal && it.idle.is_none());
        first.map_or(0.0, |it| self.price(it))
    }

    /// The cuts that hold the bound down.
    pub fn useful_cuts(&self) -> Vec<Row> {
        let is_useful = |it: &&Constraint| {
            it.idle.is_some() && it.mean_dual * it.row.largest() as f32 > SWEEPS.least_useful_dual
        };
        self.constraints.iter().filter(is_useful).map(|it| it.row.clone()).collect()
    }

    pub fn duals(&self) -> Vec<f64> {
        self.constraints.iter().map(|it| self.price(it)).collect()
    }

    fn price(&self, constraint: &Constraint) -> f64 {
        let mean = constraint.mean_dual;
        if mean.abs() > 2.0 * NEAR_ZERO { f64::from(mean) / self.pull } else { 0.0 }
    }
}
