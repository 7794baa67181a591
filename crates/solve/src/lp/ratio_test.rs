//! Chooses the variable that enters the basis: the bound-flipping ratio test.
//!
//! As the dual step grows, one reduced profit after another changes sign. Each such variable can
//! flip to its other bound instead of entering, as long as the leaving variable stays infeasible.
//! Near ties are taken as a group, whose largest element makes the steadiest pivot (Harris).

use super::basis::{Basis, DUAL_TOLERANCE};
use super::sparse::Entry;

/// Smaller elements count as zero. Less admits noise; more makes feasible programs look infeasible.
const SMALLEST_PIVOT: f64 = 1e-9;
/// Rather than pivot on less, the test settles for an earlier group and so a shorter step.
const STEADY_PIVOT: f64 = 1e-5;
/// With no more than this left to repair, the rest is noise and not worth another group.
const REPAIRED: f64 = 1e-9;

/// Each group costs a pass over the candidates, and stopping early is always allowed.
const MOST_GROUPS: usize = 24;

struct Candidate {
    variable: u32,
    /// How fast moving it repairs the leaving variable.
    rate: f64,
    /// The dual step at which its reduced profit changes sign.
    ratio: f64,
    /// The same, allowing for the tolerance.
    loose_ratio: f64,
}

#[derive(Default)]
pub(super) struct RatioTest {
    candidates: Vec<Candidate>,
    /// The variables that flip.
    pub flips: Vec<u32>,
}

impl RatioTest {
    /// `excess` is the leaving variable's signed distance past its bound, and `row` its tableau
    /// row. `None` means that nothing can repair it, so the program looks infeasible.
    pub fn choose(&mut self, basis: &Basis, row: &[Entry], excess: f64) -> Option<usize> {
        self.candidates.clear();
        self.flips.clear();
        let sign = excess.signum();
        let mut reach = f64::INFINITY;
        for &Entry { index: variable, value } in row {
            let direction = basis.direction[variable as usize];
            let rate = sign * value * direction;
            if rate > SMALLEST_PIVOT {
                let (margin, per_rate) =
                    (-basis.reduced[variable as usize] * direction, 1.0 / rate);
                let ratio = if margin > 0.0 { margin * per_rate } else { 0.0 };
                let loose_ratio = ratio + DUAL_TOLERANCE * per_rate;
                reach = if loose_ratio < reach { loose_ratio } else { reach };
                self.candidates.push(Candidate { variable, rate, ratio, loose_ratio });
            }
        }
        let mut left = excess.abs();
        // The last group's choice, and the flips before it, in case the next pivot is too small.
        let mut fallback = None;
        for group in 1.. {
            if self.candidates.is_empty() {
                break;
            }
            let flipped = self.flips.len();
            let (mut entering, mut largest, mut next_reach) = (0, 0.0, f64::INFINITY);
            for at in (0..self.candidates.len()).rev() {
                let Candidate { variable, rate, ratio, loose_ratio } = self.candidates[at];
                if ratio <= reach {
                    left -=
                        rate * (basis.upper[variable as usize] - basis.lower[variable as usize]);
                    if rate > largest {
                        (entering, largest) = (variable as usize, rate);
                    }
                    self.flips.push(variable);
                    self.candidates.swap_remove(at);
                } else if loose_ratio < next_reach {
                    next_reach = loose_ratio;
                }
            }
            if largest > STEADY_PIVOT || fallback.is_none() {
                fallback = Some((entering, flipped));
            }
            if left <= REPAIRED || group == MOST_GROUPS {
                let (entering, flipped) = fallback?;
                self.flips.truncate(flipped);
                return Some(entering);
            }
            reach = next_reach;
        }
        None
    }
}
