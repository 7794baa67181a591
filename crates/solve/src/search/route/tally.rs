//! Limits on how many nodes of a kind a route visits, so that the search can branch on that number.
//!
//! Where many nodes are alike, their number decides, and the relaxation takes a fraction of one more
//! wherever it can. Fixing single nodes only moves that fraction.
//!
//! Two rows say that at least so many are missed, and at least so many visited. Each number is spelt
//! in binary by columns that are never free, so a subproblem's domains carry it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::problem::{END, Node, Problem};
use crate::lp::{Domain, Lp, Row};
use crate::tuning::route::TREE;
use crate::work::Meter;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tally {
    nodes: Vec<u32>,
    first_column: usize,
}

impl Problem {
    /// Counts all the nodes. Where there are few weights, or few profits, it counts each one's too.
    pub fn with_tallies(mut self) -> Self {
        let kinds: [fn(&Node) -> i64; 3] = [|_| 1, |it| it.weight.into(), |it| it.profit];
        for kind in kinds {
            let mut classes: Vec<(i64, Vec<u32>)> = Vec::new();
            for (node, id) in
                self.nodes.iter().zip(0..).filter(|&(it, id)| id > END && kind(it) != 0)
            {
                match classes.iter_mut().find(|class| class.0 == kind(node)) {
                    Some(class) => class.1.push(id),
                    None => classes.push((kind(node), vec![id])),
                }
                if classes.len() > TREE.most_classes {
                    classes.clear();
                    break;
                }
            }
            for (_, nodes) in classes {
                if nodes.len() > 1 && self.tallies.iter().all(|tally| tally.nodes != nodes) {
                    self.tallies.push(Tally { nodes, first_column: self.column_count() });
                }
            }
        }
        self
    }

    pub(super) fn column_count(&self) -> usize {
        self.tallies.last().map_or(self.nodes.len() + self.edges.len(), |it| it.digits(true).end)
    }
}

impl Tally {
    /// The columns that spell how many nodes are missed, or (`up`) visited, at least.
    fn digits(&self, up: bool) -> Range<usize> {
        let count = self.nodes.len().ilog2() as usize + 1;
        let first = self.first_column + usize::from(up) * count;
        first..first + count
    }

    pub(super) fn add_rows(&self, lp: &mut Lp, meter: &mut Meter) {
        for (up, sign, limit) in [(false, 1, self.nodes.len() as i64), (true, -1, 0)] {
            let mut terms: Vec<_> = self.nodes.iter().map(|&node| (node, sign)).collect();
            terms.extend(
                self.digits(up).zip(0..).map(|(column, place)| (column as u32, 1 << place)),
            );
            lp.add_row(Row::at_most(terms, limit), meter);
        }
    }

    /// The number that `lp` visits, unless that is at one of its limits or past it.
    pub(super) fn count(&self, lp: &Lp) -> Option<f64> {
        let [missed, visited] = [false, true].map(|up| {
            let digits = lp.domains()[self.digits(up)].iter().rev();
            digits.fold(0, |number, &digit| 2 * number + usize::from(digit.least))
        });
        let count: f64 = self.nodes.iter().map(|&node| lp.values()[node as usize]).sum();
        (visited..self.nodes.len() - missed).contains(&(count as usize)).then_some(count)
    }

    /// Allows only routes with up to `most` of the nodes, or (`up`) more. It replaces the last such limit.
    pub(super) fn limit(&self, most: usize, up: bool, lp: &mut Lp) {
        let number = if up { most + 1 } else { self.nodes.len() - most };
        for (column, place) in self.digits(up).zip(0..) {
            lp.restrict(column, Domain::only((number >> place & 1) as u8));
        }
    }
}
