//! Limits on how many nodes a route visits, so that the search can branch on that number.
//!
//! Where profit is nearly in proportion to weight, the number of nodes decides, and the relaxation
//! takes a fraction of one more wherever it can. Fixing single nodes only moves that fraction.
//!
//! Two rows say that at least so many nodes are missed, and at least so many visited. Each number is
//! spelt in binary by columns that are never free, so a subproblem's domains carry it.

use std::ops::Range;

use super::problem::Problem;
use crate::lp::{Domain, Lp, Row};
use crate::work::Meter;

impl Problem {
    /// The columns that spell how many nodes are missed, or (`up`) visited, at least.
    pub(super) fn digits(&self, up: bool) -> Range<usize> {
        let count = self.capacity.map_or(0, |_| self.nodes.len().ilog2() as usize + 1);
        let first = self.nodes.len() + self.edges.len() + usize::from(up) * count;
        first..first + count
    }

    pub(super) fn add_tally_rows(&self, lp: &mut Lp, meter: &mut Meter) {
        let count = self.nodes.len() as u32;
        for (up, sign, limit) in [(false, 1, count), (true, -1, 0)] {
            let mut terms: Vec<_> = (0..count).map(|node| (node, sign)).collect();
            terms.extend(
                self.digits(up).zip(0..).map(|(column, place)| (column as u32, 1 << place)),
            );
            lp.add_row(Row::at_most(terms, limit.into()), meter);
        }
    }

    /// The fewest and the most nodes that `lp` allows.
    pub(super) fn tally_limits(&self, lp: &Lp) -> [usize; 2] {
        let [missed, visited] = [false, true].map(|up| {
            let digits = lp.domains()[self.digits(up)].iter().rev();
            digits.fold(0, |number, &digit| 2 * number + usize::from(digit == Domain::One))
        });
        [visited, self.nodes.len() - missed]
    }

    /// Allows only routes of up to `most` nodes, or (`up`) of more. It replaces the last such limit.
    pub(super) fn limit_tally(&self, most: usize, up: bool, lp: &mut Lp) {
        let number = if up { most + 1 } else { self.nodes.len() - most };
        for (column, place) in self.digits(up).zip(0..) {
            lp.restrict(column, Domain::only(number >> place & 1 == 1));
        }
    }
}
