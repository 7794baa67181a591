//! Connectivity cuts, found by maximum flow.
//!
//! A route that visits a node crosses the boundary of any set around it twice, unless the set holds
//! an end; it crosses once if the set holds one end. Joining the ends by an imaginary edge makes
//! the two cases one: each node must be able to send twice its value to the start.
//!
//! Nodes are tried from the highest value down. Once tried, a node becomes a sink too, since a set
//! around it has been looked for already. Most flows therefore end within a step or two.
//!
//! A loop of weightless nodes escapes such a cut by giving up the one node that it names, round
//! after round. So it also gets the sum of the cuts for all of them.

use super::cuts::Cuts;
use super::problem::{END, NEGLIGIBLE, Node, START};
use crate::tuning::route::CUTS;
use crate::work::Work;

/// How far a flow may fall short before it makes a cut: by an amount, plus a share of itself.
pub(super) type Tolerance = [f64; 2];

struct Flow {
    tolerance: Tolerance,
    /// By column, from the lower-numbered end to the higher.
    along: Vec<f64>,
    carrying: Vec<u32>,
    is_sink: Vec<bool>,
    /// The nodes found by the last search, and the node and column that led to each.
    reached: Vec<u32>,
    came_by: Vec<Option<(u32, u32)>>,
}

pub(super) fn separate(cuts: &mut Cuts, nodes: &[Node], tolerance: Tolerance, work_limit: Work) {
    let count = cuts.links.len();
    let mut flow = Flow {
        tolerance,
        along: vec![0.0; cuts.values.len()],
        carrying: Vec::new(),
        is_sink: vec![false; count],
        reached: Vec::new(),
        came_by: vec![None; count],
    };
    flow.is_sink[START as usize] = true;
    if flow.shortfall(cuts, END, 1.0).is_some() {
        cuts.add_rounded_row(&flow.reached, 1, &[], -1);
    }
    flow.is_sink[END as usize] = true;

    let mut visited: Vec<u32> = (END + 1..count as u32)
        .filter(|&node| cuts.values[node as usize] > CUTS.least_violation)
        .collect();
    // Single precision, so that rounding noise does not break ties.
    visited.sort_by_cached_key(|&node| !(cuts.values[node as usize] as f32).to_bits());
    let mut covered = vec![false; count];
    for node in visited {
        if covered[node as usize] || cuts.meter.spent() > work_limit {
            continue;
        }
        let value = cuts.values[node as usize];
        if let Some(shortfall) = flow.shortfall(cuts, node, 2.0 * value) {
            let least = value - CUTS.stranded_share * shortfall / 2.0;
            let is_stranded = |&at: &u32| {
                let Node { profit, weight, .. } = nodes[at as usize];
                profit > 0 && weight == 0 && cuts.values[at as usize] >= least
            };
            let all: Vec<_> =
                flow.reached.iter().copied().filter(is_stranded).map(|at| (at, 2)).collect();
            if all.len() >= CUTS.fewest_stranded {
                cuts.add_rounded_row(&flow.reached, all.len() as i32, &all, 0);
            }
            cuts.add_rounded_row(&flow.reached, 1, &[(node, 2)], 0);
            flow.reached.iter().for_each(|&inside| covered[inside as usize] = true);
        }
        flow.is_sink[node as usize] = true;
    }
    cuts.meter.add(20 * count);
}

impl Flow {
    /// How much of `wanted` `source` cannot send to the sinks, if any. `reached` is then a set to blame.
    fn shortfall(&mut self, cuts: &mut Cuts, source: u32, mut wanted: f64) -> Option<f64> {
        self.carrying.drain(..).for_each(|column| self.along[column as usize] = 0.0);
        let slack = self.tolerance[0] + self.tolerance[1] * wanted;
        while wanted > slack {
            let Some(sink) = self.search(cuts, source) else { return Some(wanted) };
            let mut amount = wanted;
            let mut to = sink;
            while let Some((from, column)) = self.came_by[to as usize].filter(|_| to != source) {
                amount = amount.min(self.spare(cuts, from, to, column));
                to = from;
            }
            to = sink;
            while let Some((from, column)) = self.came_by[to as usize].filter(|_| to != source) {
                self.along[column as usize] += if from < to { amount } else { -amount };
                self.carrying.push(column);
                to = from;
            }
            wanted -= amount;
        }
        None
    }

    #[inline]
    fn spare(&self, cuts: &Cuts, from: u32, to: u32, column: u32) -> f64 {
        let along = self.along[column as usize];
        cuts.values[column as usize] - if from < to { along } else { -along }
    }

    /// Breadth-first search for the nearest sink, over edges with room to spare.
    fn search(&mut self, cuts: &mut Cuts, source: u32) -> Option<u32> {
        self.reached.drain(..).for_each(|node| self.came_by[node as usize] = None);
        self.reached.push(source);
        self.came_by[source as usize] = Some((source, 0));
        let mut next = 0;
        while let Some(&from) = self.reached.get(next) {
            next += 1;
            cuts.meter.add(12);
            for link in cuts.support.of(from) {
                let to = link.to as usize;
                if self.came_by[to].is_none()
                    && self.spare(cuts, from, link.to, link.column) > NEGLIGIBLE
                {
                    self.came_by[to] = Some((from, link.column));
                    self.reached.push(link.to);
                    if self.is_sink[to] {
                        return Some(link.to);
                    }
                }
            }
        }
        None
    }
}
