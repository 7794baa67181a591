//! The bounded dual simplex method, with steepest-edge pricing.
//!
//! Each pivot takes a basic variable that is outside its bounds out of the basis. Invariant: the
//! duals stay feasible, so the objective only falls and a solve can stop at any pivot.

use super::basis::{Basis, Freshness, NONBASIC};
use super::program::Lp;
use super::scratch::{Scratch, most_updates};
use super::sparse::{Entry, subtract};
use super::vector::TINY;
use crate::tuning::route::SIMPLEX;
use crate::work::Meter;

/// The relative error in a pivot that forces a factorisation. Less is more exact, and slower.
const MOST_DRIFT: f64 = 1e-7;
/// A floor on pricing weights. Less is truer, but lets rounding make a row look far too steep.
const LEAST_WEIGHT: f64 = 1e-4;

/// Why a solve stopped. These are floating-point opinions; only certificates prove anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Optimal,
    Infeasible,
    /// The objective fell below the cutoff.
    CutOff,
    /// The pivots ran out. Solve again to go on.
    Unfinished,
}

impl Lp {
    /// Pivots at most `pivots` times. It stops early once the objective is below `cutoff`, or
    /// after about a millisecond of work.
    pub fn solve(&mut self, cutoff: f64, pivots: usize, meter: &mut Meter) -> Status {
        let most_work = meter.spent() + SIMPLEX.most_work;
        for _ in 0..pivots {
            if meter.spent() > most_work {
                break;
            }
            self.refresh(meter);
            if meter.spent() > most_work {
                break;
            }
            if self.basis.objective < cutoff {
                return Status::CutOff;
            }
            let Some(position) = self.choose_leaving(meter) else { return Status::Optimal };
            if !self.pivot(position, meter) {
                return Status::Infeasible;
            }
        }
        Status::Unfinished
    }

    /// Lets `probe` restrict columns and solve, then undoes all that it did.
    pub fn trial<T>(
        &mut self,
        meter: &mut Meter,
        probe: impl FnOnce(&mut Self, &mut Meter) -> T,
    ) -> T {
        if self.basis.factor.updates() > most_updates(self.row_count()) / SIMPLEX.trial_freshness {
            self.basis.outdate(Freshness::Nothing);
        }
        self.refresh(meter);
        let (saved, domain) = (self.basis.clone(), self.domain.clone());
        meter.add(2 * self.columns.len() + saved.factor.entry_count());

        let seen = probe(self, meter);
        (self.basis, self.domain) = (saved, domain);
        seen
    }

    fn choose_leaving(&mut self, meter: &mut Meter) -> Option<usize> {
        let (mut best, mut steepest) = (None, 0.0);
        let Basis { violation, weight, .. } = &mut self.basis;
        violation.ascend(|violation, position| {
            let (violation, weight) = (violation.values[position], weight[position]);
            if violation > steepest * weight {
                (best, steepest) = (Some(position), violation / weight);
            }
            meter.add(1);
        });
        best
    }

    /// Returns false if no variable can enter.
    fn pivot(&mut self, position: usize, meter: &mut Meter) -> bool {
        let leaving = self.basis.basic[position] as usize;
        let to_upper = self.basis.value[leaving] > self.basis.upper[leaving];
        let bound = if to_upper { self.basis.upper[leaving] } else { self.basis.lower[leaving] };
        let excess = self.basis.value[leaving] - bound;
        self.compute_inverse_row(position);
        self.compute_tableau_row(meter);
        let Scratch { ratio_test, tableau_row, inverse_row, .. } = &mut self.scratch;
        let Some(entering) = ratio_test.choose(&self.basis, tableau_row, excess) else {
            inverse_row.iter_mut().for_each(|entry| entry.value *= -excess.signum());
            return false;
        };
        let element = value_at(tableau_row, entering);
        self.compute_column(entering);
        // The row and the column meet in the pivot. If they disagree, the factors have drifted.
        let drift = (value_at(&self.scratch.column, position) - element).abs();
        if drift > MOST_DRIFT * element.abs() && self.basis.factor.updates() > 0 {
            self.basis.outdate(Freshness::Nothing);
            return true;
        }
        self.update_weights(position, element);
        self.flip_bounds(meter);

        let (basis, scratch) = (&mut self.basis, &self.scratch);
        let primal_step = (basis.value[leaving] - bound) / element;
        for entry in &scratch.column {
            basis.shift(entry.index as usize, -primal_step * entry.value);
        }
        if basis.reduced[entering] * basis.direction[entering] > 0.0 {
            // Wrongly signed within the tolerance: shift its profit rather than step backwards.
            basis.profit[entering] -= std::mem::take(&mut basis.reduced[entering]);
        }
        basis.objective += primal_step * basis.reduced[entering];
        let dual_step = basis.reduced[entering] / element;
        subtract(&mut basis.reduced, dual_step, &scratch.tableau_row);
        (basis.reduced[entering], basis.reduced[leaving]) = (0.0, -dual_step);

        basis.rest(leaving, to_upper);
        basis.direction[entering] = 0.0;
        (basis.position[leaving], basis.position[entering]) = (NONBASIC, position as u32);
        basis.basic[position] = entering as u32;
        basis.shift(position, primal_step);
        basis.factor.replace(position, &scratch.spike, &scratch.unit, element);
        if basis.factor.updates() == most_updates(basis.basic.len()) {
            basis.outdate(Freshness::Nothing);
        }
        let touched = scratch.column.len() + scratch.inverse_row.len() + scratch.tableau_row.len();
        let writes = std::mem::take(&mut self.scratch.by_slot.writes)
            + std::mem::take(&mut self.scratch.pricing.writes);
        meter.add(
            100 + basis.basic.len() / 8 + 2 * basis.factor.update_cost() + 2 * writes + 6 * touched,
        );
        true
    }

    pub(super) fn compute_inverse_row(&mut self, position: usize) {
        let Scratch { pricing, inverse_row, unit, .. } = &mut self.scratch;
        let factor = &self.basis.factor;
        pricing.clear();
        pricing.add(factor.pivot_of[position] as usize, 1.0);
        factor.solve_upper_transposed(pricing);
        pricing.list(unit);
        factor.solve_lower_transposed(pricing);
        pricing.list(inverse_row);
        inverse_row.iter_mut().for_each(|it| it.index = factor.row[it.index as usize]);
    }

    fn compute_tableau_row(&mut self, meter: &mut Meter) {
        let Scratch { by_variable, inverse_row, tableau_row, .. } = &mut self.scratch;
        for Entry { index, value } in inverse_row.iter() {
            let constraint = &self.constraints[*index as usize];
            let times = *value * constraint.scale;
            for &(column, coefficient) in &constraint.row.terms {
                by_variable.add(column as usize, times * f64::from(coefficient));
            }
            by_variable.add(self.profit.len() + *index as usize, *value);
            meter.add(constraint.row.terms.len());
        }
        by_variable.list(tableau_row);
        by_variable.clear();
    }

    fn compute_column(&mut self, entering: usize) {
        let Scratch { by_slot, spike, column, .. } = &mut self.scratch;
        self.basis.factor.subtract(by_slot, -1.0, &self.columns[entering]);
        self.basis.factor.solve_lower(by_slot);
        by_slot.list(spike);
        self.basis.factor.solve_upper(by_slot, column);
    }

    /// Forrest and Goldfarb's recurrence for the lengths of the inverse's rows.
    fn update_weights(&mut self, position: usize, element: f64) {
        let Scratch { dense, pricing, inverse_row, solution, column, .. } = &mut self.scratch;
        let Basis { factor, weight, .. } = &mut self.basis;
        let length: f64 = inverse_row.iter().map(|entry| entry.value * entry.value).sum();
        factor.solve_lower(pricing);
        factor.solve_upper(pricing, solution);
        subtract(dense, -1.0, solution);
        let per_element = 1.0 / element;
        for &Entry { index, value } in column.iter() {
            let (index, ratio) = (index as usize, value * per_element);
            let updated = weight[index] + ratio * (ratio * length - 2.0 * dense[index]);
            weight[index] = if updated > LEAST_WEIGHT { updated } else { LEAST_WEIGHT };
        }
        weight[position] = (length * per_element * per_element).max(TINY);
        solution.iter().for_each(|entry| dense[entry.index as usize] = 0.0);
    }

    fn flip_bounds(&mut self, meter: &mut Meter) {
        let Scratch { by_slot, solution, ratio_test, .. } = &mut self.scratch;
        if ratio_test.flips.is_empty() {
            return;
        }
        let basis = &mut self.basis;
        for &variable in &ratio_test.flips {
            let variable = variable as usize;
            let before = basis.value[variable];
            basis.rest(variable, basis.direction[variable] > 0.0);
            let change = basis.value[variable] - before;
            basis.objective += change * basis.reduced[variable];
            basis.factor.subtract(by_slot, change, &self.columns[variable]);
        }
        basis.factor.solve_lower(by_slot);
        basis.factor.solve_upper(by_slot, solution);
        for entry in solution.iter() {
            basis.shift(entry.index as usize, entry.value);
        }
        meter.add(basis.factor.update_cost() + 4 * solution.len());
    }
}

fn value_at(entries: &[Entry], index: usize) -> f64 {
    entries.iter().find(|entry| entry.index as usize == index).map_or(0.0, |entry| entry.value)
}
