//! The program itself, and the changes that branch and cut makes to it between solves.
//!
//! Variables are the columns, then one slack for each row. All are boxed, so moving a nonbasic one
//! to its other bound always restores dual feasibility, and any change can be warm-started.

use goldtrail_core::random::Random;

use super::basis::{Basis, Freshness};
use super::domain::Domain;
use super::markowitz::Markowitz;
use super::row::Row;
use super::scratch::Scratch;
use super::sparse::Entry;
use crate::tuning::route::SIMPLEX;
use crate::work::Meter;

/// Keeps each nudge to an eighth of its range at least, so that none is lost in the tolerance.
const LEAST_NUDGE_BIT: u32 = 1 << 29;

#[derive(Clone)]
pub(super) struct Constraint {
    pub row: Row,
    /// The simplex sees the row times this, so that its largest coefficient is 1.
    pub scale: f64,
    /// For a cut, the calls of `drop_idle_rows` since it last held tight.
    idle: Option<u32>,
}

/// The rows and the basis of an earlier solve, to start from again.
pub(crate) struct Bookmark {
    constraints: Vec<Constraint>,
    basis: Basis,
    domain: Vec<Domain>,
    settled: Vec<Domain>,
}

/// Maximise the total profit of the columns, subject to the rows.
pub(crate) struct Lp {
    pub(super) profit: Vec<i64>,
    pub(super) domain: Vec<Domain>,
    /// What holds for good. The columns that it fixes have been taken out of the rows.
    pub(super) settled: Vec<Domain>,
    pub(super) constraints: Vec<Constraint>,
    /// The scaled matrix by variable.
    pub(super) columns: Vec<Vec<Entry>>,
    pub(super) basis: Basis,
    pub(super) markowitz: Markowitz,
    pub(super) scratch: Scratch,
    /// Cuts that have been dropped, the latest first.
    pub(super) pool: Vec<Row>,
    pub(super) random: Random,
}

impl Lp {
    pub fn new(profit: Vec<i64>, domains: &[Domain]) -> Self {
        let count = profit.len();
        let mut basis = Basis::default();
        // Ties stall the dual simplex, so it sees profits that are lowered at random. The total
        // change is far below one unit of profit, and certificates use the true values.
        let mut random = Random::new(0);
        let nudge =
            SIMPLEX.total_nudge / count.max(SIMPLEX.fewest_nudged) as f64 / f64::from(u32::MAX);
        for (&profit, &domain) in profit.iter().zip(domains) {
            basis.add_variable(
                profit as f64 - nudge * f64::from(random.bits() | LEAST_NUDGE_BIT),
                domain.least.into(),
                domain.most.into(),
            );
        }
        Self {
            profit,
            domain: domains.to_vec(),
            settled: domains.to_vec(),
            constraints: Vec::new(),
            columns: vec![Vec::new(); count],
            basis,
            markowitz: Markowitz::default(),
            scratch: Scratch::default(),
            pool: Vec::new(),
            random,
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
            self.basis.lower[column] = domain.least.into();
            self.basis.upper[column] = domain.most.into();
            self.basis.outdate(Freshness::Duals);
        }
    }

    /// Keeps the values that are also in `domain`. With none, it does nothing and returns false.
    pub fn narrow(&mut self, column: usize, domain: Domain) -> bool {
        self.domain[column].within(domain).map(|both| self.restrict(column, both)).is_some()
    }

    pub fn add_row(&mut self, mut row: Row, meter: &mut Meter) {
        row.substitute(&self.settled);
        let least = |&(at, by): &(u32, i32)| {
            i64::from(by) * i64::from(self.settled[at as usize].end(by < 0))
        };
        let least_sum: i64 = row.terms.iter().map(least).sum();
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

    pub fn bookmark(&mut self, meter: &mut Meter) -> Bookmark {
        let factor = std::mem::take(&mut self.basis.factor);
        let (constraints, basis) = (self.constraints.clone(), self.basis.clone());
        self.basis.factor = factor;
        meter.add(4 * self.columns.len() + 20 * constraints.len());
        Bookmark { constraints, basis, domain: self.domain.clone(), settled: self.settled.clone() }
    }

    /// Today's cuts go to the pool.
    pub fn return_to(&mut self, bookmark: &Bookmark, meter: &mut Meter) {
        let today = std::mem::replace(&mut self.constraints, bookmark.constraints.clone());
        self.basis = bookmark.basis.clone();
        self.basis.outdate(Freshness::Nothing);
        self.domain.clone_from(&bookmark.domain);
        self.settled.clone_from(&bookmark.settled);
        self.index_anew(today, meter);
    }

    fn index_anew(&mut self, removed: Vec<Constraint>, meter: &mut Meter) {
        self.columns.truncate(self.profit.len());
        self.columns.iter_mut().for_each(Vec::clear);
        (0..self.constraints.len()).for_each(|index| self.index_row(index, meter));
        let mut cuts = Vec::new();
        removed.into_iter().filter(|it| it.idle.is_some()).for_each(|it| cuts.push(it.row));
        self.set_aside(cuts, meter);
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
        let dropped = self.constraints.extract_if(.., |_| kept.next() != Some(&true)).collect();
        self.constraints.iter_mut().for_each(|it| it.row.substitute(&self.settled));
        self.index_anew(dropped, meter);
    }
}
