//! Recomputes the basis, as far as changes to the program have outdated it.

use super::basis::{Basis, DUAL_TOLERANCE, Freshness, NONBASIC};
use super::markowitz::UNSET;
use super::program::Lp;
use super::sparse::{dot, subtract};
use crate::work::Meter;

/// With a reduced profit this small, a variable keeps its bound, which saves undoing a flip.
const TIE_TOLERANCE: f64 = 10.0 * DUAL_TOLERANCE;

impl Lp {
    pub(super) fn refresh(&mut self, meter: &mut Meter) {
        if self.basis.freshness < Freshness::Duals {
            self.refactor(meter);
            self.compute_reduced_profits(meter);
        }
        if self.basis.freshness < Freshness::Values {
            self.compute_values(meter);
        }
        self.basis.freshness = Freshness::Values;
    }

    fn refactor(&mut self, meter: &mut Meter) {
        let Basis { basic, factor, position, weight, .. } = &mut self.basis;
        self.scratch.resize(basic.len(), self.columns.len());
        loop {
            self.markowitz.factor(&self.columns, basic, factor, meter);
            if factor.row.len() == basic.len() {
                return;
            }
            // Rounding has made the basis singular: slacks take the dependent columns' places.
            let rows = (0..basic.len()).filter(|&row| factor.slot_of[row] == UNSET);
            let places = (0..basic.len()).filter(|&at| factor.pivot_of[at] == UNSET);
            for (row, place) in rows.zip(places) {
                let slack = self.profit.len() + row;
                position[basic[place] as usize] = NONBASIC;
                (basic[place], position[slack], weight[place]) = (slack as u32, place as u32, 1.0);
            }
        }
    }

    fn compute_reduced_profits(&mut self, meter: &mut Meter) {
        let Basis { basic, factor, profit, reduced, .. } = &mut self.basis;
        let (vector, duals) = (&mut self.scratch.by_slot, &mut self.scratch.dense);
        for (&variable, &pivot) in basic.iter().zip(&factor.pivot_of) {
            vector.add(pivot as usize, profit[variable as usize]);
        }
        factor.solve_upper_transposed(vector);
        factor.solve_lower_transposed(vector);
        for (slot, &row) in factor.row.iter().enumerate() {
            duals[row as usize] = vector.take(slot);
        }
        for (variable, column) in self.columns.iter().enumerate() {
            reduced[variable] = profit[variable] - dot(column, duals);
            meter.add(2 + column.len());
        }
        basic.iter().for_each(|&variable| reduced[variable as usize] = 0.0);
        duals.fill(0.0);
    }

    fn compute_values(&mut self, meter: &mut Meter) {
        let (basis, rest) = (&mut self.basis, &mut self.scratch.dense);
        for (rest, constraint) in rest.iter_mut().zip(&self.constraints) {
            *rest = constraint.row.limit as f64 * constraint.scale;
        }
        for (variable, column) in self.columns.iter().enumerate() {
            if basis.is_basic(variable) {
                (basis.value[variable], basis.direction[variable]) = (0.0, 0.0);
                continue;
            }
            let reduced = basis.reduced[variable];
            let tied = reduced.abs() <= TIE_TOLERANCE;
            basis
                .rest(variable, if tied { basis.direction[variable] < 0.0 } else { reduced > 0.0 });
            if basis.value[variable] != 0.0 {
                subtract(rest, basis.value[variable], column);
            }
        }
        let vector = &mut self.scratch.by_slot;
        for (rest, &slot) in rest.iter_mut().zip(&basis.factor.slot_of) {
            vector.add(slot as usize, std::mem::take(rest));
        }
        basis.factor.solve_lower(vector);
        basis.factor.solve_upper(vector, &mut self.scratch.solution);
        for entry in &self.scratch.solution {
            basis.value[basis.basic[entry.index as usize] as usize] = entry.value;
        }
        basis.violation.reset(basis.basic.len());
        (0..basis.basic.len()).for_each(|position| basis.shift(position, 0.0));
        basis.objective = basis.profit.iter().zip(&basis.value).map(|(a, b)| a * b).sum();
        meter.add(4 * self.columns.len() + basis.factor.entry_count());
    }
}
