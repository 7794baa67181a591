//! The simplex method's working vectors, which are kept between pivots.

use super::ratio_test::RatioTest;
use super::sparse::Entry;
use super::vector::Vector;
use crate::tuning::route::SIMPLEX;

/// Pivots between factorisations.
pub(super) fn most_updates(rows: usize) -> usize {
    SIMPLEX.fewest_updates + rows / SIMPLEX.rows_per_update
}

/// Working vectors. The dense ones are zero between uses.
#[derive(Default)]
pub(super) struct Scratch {
    pub dense: Vec<f64>,
    pub by_slot: Vector,
    /// The leaving position's row of the inverse, on its way to the pricing weights.
    pub pricing: Vector,
    pub by_variable: Vector,
    pub solution: Vec<Entry>,
    /// The leaving position's row of the inverse, signed after `Infeasible` to be a dual ray.
    pub inverse_row: Vec<Entry>,
    pub tableau_row: Vec<Entry>,
    pub column: Vec<Entry>,
    pub spike: Vec<Entry>,
    pub unit: Vec<Entry>,
    pub ratio_test: RatioTest,
}

impl Scratch {
    pub fn resize(&mut self, rows: usize, variables: usize) {
        self.dense.resize(rows, 0.0);
        self.by_slot.reset(rows + most_updates(rows));
        self.pricing.reset(rows + most_updates(rows));
        self.by_variable.reset(variables);
    }
}
