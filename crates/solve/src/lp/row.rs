//! One constraint, in whole numbers.

use serde::{Deserialize, Serialize};

use super::domain::Domain;

/// Fewer mistake more new rows for repeats.
const SLOTS_PER_ROW: usize = 64;

/// The sum of `coefficient * column` is at most `limit`, or equal to it. No column comes twice.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Row {
    pub terms: Vec<(u32, i32)>,
    pub limit: i64,
    pub equal: bool,
    /// In every whole solution, the sum falls short of the limit by an even number.
    pub is_even: bool,
}

impl Row {
    pub fn at_most(terms: Vec<(u32, i32)>, limit: i64) -> Self {
        Self { terms, limit, equal: false, is_even: false }
    }

    /// The size of its largest coefficient.
    pub fn largest(&self) -> i32 {
        self.terms.iter().fold(1, |largest, term| largest.max(term.1.abs()))
    }

    /// How far `values` pass the limit.
    pub(super) fn excess(&self, values: &[f64]) -> f64 {
        let terms = self.terms.iter().map(|&(column, by)| f64::from(by) * values[column as usize]);
        terms.sum::<f64>() - self.limit as f64
    }

    /// Moves settled columns to the right-hand side.
    pub(super) fn substitute(&mut self, settled: &[Domain]) {
        self.terms.retain(|&(column, coefficient)| {
            let domain = settled[column as usize];
            let value = if domain.is_free() { 0 } else { domain.least };
            self.limit -= i64::from(coefficient) * i64::from(value);
            domain.is_free()
        });
    }
}

/// Notices rows that come again. Now and then it mistakes a new one, so it is only for cuts.
pub(super) struct Repeats(Vec<bool>);

impl Repeats {
    pub fn among(rows: usize) -> Self {
        Self(vec![false; SLOTS_PER_ROW * rows + 1])
    }

    pub fn is_new(&mut self, row: &Row) -> bool {
        // The same in whatever order the terms come.
        let hash = row.terms.iter().fold(row.limit as u32, |sum, &(column, by)| {
            let mixed = (8 * column).wrapping_add_signed(by).wrapping_mul(0x9e37_79b9);
            sum.wrapping_add((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b))
        });
        let slot = hash as usize % self.0.len();
        !std::mem::replace(&mut self.0[slot], true)
    }
}
