//! The program itself, and the changes that branch and cut makes to it between solves.
//!
//! Variables are the columns, then one slack for each row. All are boxed, so moving a nonbasic one
//! to its other bound always restores dual feasibility, and any change can be warm-started.

use goldtrail_core::random::Random;
use serde::{Deserialize, Serialize};

use super::basis::{Basis, Freshness};
use super::markowitz::Markowitz;
use super::scratch::Scratch;
use super::sparse::Entry;
use crate::tuning::route::SIMPLEX;
use crate::work::Meter;

/// Keeps each nudge to an eighth of its range at least, so that none is lost in the tolerance.
const LEAST_NUDGE_BIT: u32 = 1 << 29;

/// The values that a column may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Domain {
    Free,
    Zero,
    One,
}

impl Domain {
    pub fn only(one: bool) -> Self {
        if one { Self::One } else { Self::Zero }
    }
}

/// The sum of `coefficient * column` is at most `limit`, or equal to it. No column comes twice.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Row {
    pub terms: Vec<(u32, i32)>,
    pub limit: i64,
    pub equal: bool,
}

impl Row {
    pub fn at_most(terms: Vec<(u32, i32)>, limit: i64) -> Self {
        Self { terms, limit, equal: false }
    }

    /// The size of its largest coefficient.
    pub fn largest(&self) -> i32 {
        self.terms.iter().fold(1, |largest, term| largest.max(term.1.abs()))
    }

    /// Moves settled columns to the right-hand side.
    pub(super) fn substitute(&mut self, settled: &[Domain]) {
        self.terms.retain(|&(column, coefficient)| {
            let domain = settled[column as usize];
            self.limit -= if domain == Domain::One { i64::from(coefficient) } else { 0 };
            domain == Domain::Free
        });
    }
}

pub(super) struct Constraint {
    pub row: Row,
    /// The simplex sees the row times this, so that its largest coefficient is 1.
    pub scale: f64,
    /// For a cut, the calls of `drop_idle_rows` since it last held tight.
    idle: Option<u32>,
}

/// Maximise the total profit of the columns, subject to the rows.
pub(crate) struct Lp {
    pub(super) profit: Vec<i64>,
    pub(super) domain: Vec<Domain>,
    /// Columns that are fixed for good and have been taken out of the rows.
    settled: Vec<Domain>,
    pub(super) constraints: Vec<Constraint>,
    /// The scaled matrix by variable.
    pub(super) columns: Vec<Vec<Entry>>,
    pub(super) basis: Basis,
    pub(super) markowitz: Markowitz,
    pub(super) scratch: Scratch,
}

impl Lp {
    pub fn new(profit: Vec<i64>) -> Self {
        let count = profit.len();
        let mut basis = Basis::default();
        // Ties stall the dual simplex, so it sees profits that are lowered at random. The total
        // change is far below one unit of profit, and certificates use the true values.
        let mut random = Random::new(0);
        let nudge =
            SIMPLEX.total_nudge / count.max(SIMPLEX.fewest_nudged) as f64 / f64::from(u32::MAX);
        for &profit in &profit {
            basis.add_variable(
                profit as f64 - nudge * f64::from(random.bits() | LEAST_NUDGE_BIT),
                1.0,
            );
        }
        Self {
            profit,
            domain: vec![Domain::Free; count],
            settled: vec![Domain::Free; count],
            constraints: Vec::new(),
            columns: vec![Vec::new(); count],
            basis,
            markowitz: Markowitz::default(),
            scratch: Scratch::default(),
        }
    }

    /// Starts from a guess at the first rows' duals, by giving each equation's to its slack as a
    /// profit. That slack is 0 in every solution, so nothing else changes.
    pub fn lean_on(&mut self, duals: Vec<f64>) {
        for ((it, slack), dual) in self.constraints.iter().zip(self.profit.len()..).zip(duals) {
            self.basis.profit[slack] = if it.row.equal { dual / it.scale } else { 0.0 };
        }
    }

    /// Each row, and its dual.
    pub(super) fn duals(&self) -> impl Iterator<Item = (&Constraint, f64)> {
        let Basis { profit, reduced, .. } = &self.basis;
        let slacks = self.constraints.iter().zip(self.profit.len()..);
        slacks.map(|(it, slack)| (it, (profit[slack] - reduced[slack]) * it.scale))
    }

    /// The columns' values, after a solve.
    pub fn values(&self) -> &[f64] {
        &self.basis.value[..self.profit.len()]
    }

    /// An estimate of the optimum that falls towards it during a solve.
    pub fn objective(&self) -> f64 {
        self.basis.objective
    }

    /// What one more unit on the limit of the first inequality would gain, cuts aside.
    pub fn price_of_first_limit(&self) -> f64 {
        let first = self.duals().find(|(it, _)| !it.row.equal && it.idle.is_none());
        first.map_or(0.0, |(_, dual)| dual.max(0.0))
    }

    pub fn domains(&self) -> &[Domain] {
        &self.domain
    }

    pub fn row_count(&self) -> usize {
        self.constraints.len()
    }

    pub fn restrict(&mut self, column: usize, domain: Domain) {
        if std::mem::replace(&mut self.domain[column], domain) != domain {
            self.basis.lower[column] = f64::from(domain == Domain::One);
            self.basis.upper[column] = f64::from(domain != Domain::Zero);
            self.basis.outdate(Freshness::Duals);
        }
    }

    pub fn add_row(&mut self, mut row: Row, meter: &mut Meter) {
        row.substitute(&self.settled);
        let least_sum: i64 = row.terms.iter().map(|term| i64::from(term.1.min(0))).sum();
        let scale = 1.0 / f64::from(row.largest());
        // One more than the slack can ever need, so that its upper bound never binds.
        let room = if row.equal { 0 } else { (row.limit - least_sum).max(0) + 1 };
        self.basis.add_slack(room as f64 * scale);
        self.constraints.push(Constraint { row, scale, idle: None });
        self.index_row(self.constraints.len() - 1, meter);
    }

    /// Adds a row that may be dropped once it stops mattering.
    pub fn add_cut(&mut self, row: Row, meter: &mut Meter) {
        let index = self.constraints.len();
        self.add_row(row, meter);
        self.constraints[index].idle = Some(0);
    }

    pub fn cuts(&self) -> Vec<Row> {
        let cuts = self.constraints.iter().filter(|constraint| constraint.idle.is_some());
        cuts.map(|constraint| constraint.row.clone()).collect()
    }

    fn index_row(&mut self, index: usize, meter: &mut Meter) {
        let Constraint { row, scale, .. } = &self.constraints[index];
        let index = index as u32;
        for &(column, coefficient) in &row.terms {
            self.columns[column as usize]
                .push(Entry { index, value: f64::from(coefficient) * scale });
        }
        self.columns.push(vec![Entry { index, value: 1.0 }]);
        meter.add(50 + 8 * row.terms.len());
    }

    /// Drops the cuts that have been slack for `patience` calls in a row, and takes the columns
    /// that `global_domains` fixes out of the matrix. Those must stay restricted that way.
    pub fn drop_idle_rows(&mut self, patience: u32, global_domains: &[Domain], meter: &mut Meter) {
        let count = self.profit.len();
        let mut keep = vec![true; self.columns.len()];
        let mut dropped = 0;
        for (index, Constraint { row, idle, .. }) in self.constraints.iter_mut().enumerate() {
            let slack = self.basis.is_basic(count + index);
            *idle = idle.map(|idle| if slack { idle + 1 } else { 0 });
            if slack && (*idle >= Some(patience) || (row.terms.is_empty() && row.limit == 0)) {
                keep[count + index] = false;
                dropped += 1;
            }
        }
        meter.add(self.constraints.len());
        if dropped * SIMPLEX.rows_per_dropped < self.constraints.len() {
            return;
        }
        for (column, &domain) in global_domains.iter().enumerate() {
            if !self.basis.is_basic(column) && domain == self.domain[column] {
                self.settled[column] = domain;
            }
        }
        self.basis.retain(&keep);
        let mut kept = keep[count..].iter();
        self.constraints.retain(|_| kept.next() == Some(&true));
        self.columns.truncate(count);
        self.columns.iter_mut().for_each(Vec::clear);
        for index in 0..self.constraints.len() {
            self.constraints[index].row.substitute(&self.settled);
            self.index_row(index, meter);
        }
    }
}
