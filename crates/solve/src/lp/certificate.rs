//! Bounds that do not depend on rounding (after Neumaier and Shcherbina).
//!
//! Take any multipliers `y`, nonnegative on inequalities. Every feasible `x` then has
//! `profit . x <= y . limits + (profit - y A) . x`, and the last term is largest with each column
//! at whichever end of its domain its coefficient favours. This holds for every `y`, so we cut the
//! duals to fixed point and evaluate it in integers. Poor duals give a weak bound, never
//! a false one.

use super::domain::Domain;
use super::program::Lp;
use super::row::Row;
use super::sparse::Entry;
use crate::work::Meter;

/// Fixed-point numbers carry this many binary places. More lose less of the bound, but leave
/// less room for large multipliers.
const PLACES: u32 = 44;
/// Multipliers are clamped to 2^32. The absolute values of all limits and coefficients sum to far
/// less than 2^50, so no sum here can overflow: 32 + 44 + 50 < 127.
const LARGEST_MULTIPLIER: f64 = (1u64 << 32) as f64;

/// A proven upper bound on the profit, within the domains that held when it was made.
pub(crate) struct Certificate {
    total: i128,
    /// `profit - y A`, by column.
    reduced: Vec<i128>,
    domains: Vec<Domain>,
}

impl Certificate {
    pub(super) fn new(
        profit: &[i64],
        domains: &[Domain],
        multiples: &mut dyn Iterator<Item = (&Row, f64)>,
        meter: &mut Meter,
    ) -> Self {
        let mut reduced: Vec<_> = profit.iter().map(|&it| i128::from(it) << PLACES).collect();
        let mut total = 0;
        for (row, value) in multiples {
            let value = value.clamp(-LARGEST_MULTIPLIER, LARGEST_MULTIPLIER);
            if value == 0.0 || (value < 0.0 && !row.equal) {
                continue;
            }
            let multiplier = (value * (1u64 << PLACES) as f64) as i128;
            total += multiplier * i128::from(row.limit);
            for &(column, coefficient) in &row.terms {
                reduced[column as usize] -= match coefficient {
                    1 => multiplier,
                    -1 => -multiplier,
                    _ => multiplier * i128::from(coefficient),
                };
            }
            meter.add(10 + 2 * row.terms.len());
        }
        for (&reduced, domain) in reduced.iter().zip(domains) {
            (0..domain.end(reduced > 0)).for_each(|_| total += reduced);
        }
        meter.add(3 * reduced.len());
        Self { total, reduced, domains: domains.to_vec() }
    }

    /// The bound before it is rounded down, to judge progress by.
    pub fn objective(&self) -> f64 {
        self.total as f64 / (1u64 << PLACES) as f64
    }

    /// No whole-number solution has more profit.
    pub fn bound(&self) -> i64 {
        (self.total >> PLACES).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// Narrower domains, which hold for every whole-number solution with a profit of `target` or more.
    pub fn forced(&self, target: i64) -> impl Iterator<Item = (usize, Domain)> {
        let spare = (self.total - (i128::from(target) << PLACES)).max(0);
        let columns = self.reduced.iter().zip(&self.domains).enumerate();
        columns.filter_map(move |(column, (&reduced, &Domain { least, most }))| {
            let mut left = spare;
            let width = (0..most - least).find(|_| {
                left -= reduced.abs();
                left < 0
            })?;
            let least = if reduced > 0 { most - width } else { least };
            Some((column, Domain { least, most: least + width }))
        })
    }
}

impl Lp {
    /// The bound that the current duals prove. It is valid at any point of a solve.
    pub fn certify(&self, meter: &mut Meter) -> Certificate {
        let mut duals = self.duals().map(|(it, dual)| (&it.row, dual));
        Certificate::new(&self.profit, &self.domain, &mut duals, meter)
    }

    /// After [`super::Status::Infeasible`]: whether it is really so. With no profits at all, a
    /// feasible point would have profit 0, so a negative bound shows that there is none.
    pub fn certify_infeasible(&self, meter: &mut Meter) -> bool {
        let mut ray = self.scratch.inverse_row.iter().map(|&Entry { index, value }| {
            let constraint = &self.constraints[index as usize];
            (&constraint.row, value * constraint.scale)
        });
        Certificate::new(&vec![0; self.profit.len()], &self.domain, &mut ray, meter).total < 0
    }
}
