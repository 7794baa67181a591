//! The simplex method's whole state.
//!
//! Invariant, once refreshed: each nonbasic variable sits at the bound that its reduced profit
//! favours, and the basic ones satisfy the rows, though perhaps not their own bounds.

use super::factor::Factor;
use super::vector::Vector;

/// Reduced profits this small count as zero. More allows steadier pivots, but weakens certificates.
pub(super) const DUAL_TOLERANCE: f64 = 1e-8;
/// A variable may be this far outside its bounds. Less spends pivots on rounding noise.
const PRIMAL_TOLERANCE: f64 = 1e-8;

pub(super) const NONBASIC: u32 = u32::MAX;

/// How much of the state still matches the program. Each stage includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Freshness {
    #[default]
    Nothing,
    Duals,
    Values,
}

#[derive(Clone, Default)]
pub(super) struct Basis {
    // By variable.
    pub profit: Vec<f64>,
    pub lower: Vec<f64>,
    pub upper: Vec<f64>,
    pub value: Vec<f64>,
    pub reduced: Vec<f64>,
    /// The way a nonbasic variable can move: 1 or -1, and 0 if it is fixed or basic.
    pub direction: Vec<f64>,
    pub position: Vec<u32>,
    // By position.
    pub basic: Vec<u32>,
    /// The squared length of each row of the inverse, for steepest-edge pricing.
    pub weight: Vec<f64>,
    /// How far each basic variable is outside its bounds, squared.
    pub violation: Vector,
    pub factor: Factor,
    pub objective: f64,
    pub freshness: Freshness,
}

impl Basis {
    pub fn is_basic(&self, variable: usize) -> bool {
        self.position[variable] != NONBASIC
    }

    pub fn outdate(&mut self, at_most: Freshness) {
        self.freshness = self.freshness.min(at_most);
    }

    fn by_variable(&mut self) -> [&mut Vec<f64>; 6] {
        let Self { profit, lower, upper, value, reduced, direction, .. } = self;
        [profit, upper, lower, value, reduced, direction]
    }

    pub fn add_variable(&mut self, profit: f64, lower: f64, upper: f64) {
        for (list, value) in
            self.by_variable().into_iter().zip([profit, upper, lower, 0.0, 0.0, 0.0])
        {
            list.push(value);
        }
        self.position.push(NONBASIC);
    }

    pub fn add_slack(&mut self, upper: f64) {
        let variable = self.position.len();
        self.add_variable(0.0, 0.0, upper);
        self.position[variable] = self.basic.len() as u32;
        self.basic.push(variable as u32);
        self.weight.push(1.0);
        self.outdate(Freshness::Nothing);
    }

    /// Removes variables, which must be basic slacks.
    pub fn retain(&mut self, keep: &[bool]) {
        for list in self.by_variable() {
            let mut kept = keep.iter();
            list.retain(|_| kept.next() == Some(&true));
        }
        let (positions, weights) =
            (std::mem::take(&mut self.position), std::mem::take(&mut self.weight));
        self.basic.clear();
        for (&position, _) in positions.iter().zip(keep).filter(|(_, keep)| **keep) {
            if position == NONBASIC {
                self.position.push(NONBASIC);
            } else {
                self.basic.push(self.position.len() as u32);
                self.position.push(self.weight.len() as u32);
                self.weight.push(weights[position as usize]);
            }
        }
        self.outdate(Freshness::Nothing);
    }

    /// Moves the variable at `position` by `change`.
    #[inline]
    pub fn shift(&mut self, position: usize, change: f64) {
        let variable = self.basic[position] as usize;
        let value = self.value[variable] + change;
        self.value[variable] = value;
        let (under, over) = (self.lower[variable] - value, value - self.upper[variable]);
        let excess = if under > over { under } else { over };
        self.violation.take(position);
        if excess > PRIMAL_TOLERANCE {
            self.violation.add(position, excess * excess);
        }
    }

    /// Makes `variable` rest at one of its bounds.
    #[inline]
    pub fn rest(&mut self, variable: usize, at_upper: bool) {
        let (lower, upper) = (self.lower[variable], self.upper[variable]);
        let (value, direction) = if at_upper { (upper, -1.0) } else { (lower, 1.0) };
        self.value[variable] = value;
        self.direction[variable] = if lower == upper { 0.0 } else { direction };
    }
}
