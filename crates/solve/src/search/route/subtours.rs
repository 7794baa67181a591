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
use super::problem::{END, Link, NEGLIGIBLE, Node, START};
use crate::tuning::route::CUTS;
use crate::work::Work;

/// How far a flow may fall short before it makes a cut: by an amount, plus a share of itself.
pub(super) type Tolerance = [f64; 2];

struct Flow {
    tolerance: Tolerance,
    /// Past this, a flow of countless thin paths is given up, so that its step ends.
    most_work: Work,
    /// By column, from the lower-numbered end to the higher.
    along: Vec<f64>,
    carrying: Vec<u32>,
    is_sink: Vec<bool>,
    /// By node, the value of its edges to sinks.
    pull: Vec<f64>,
    /// The nodes found by the last search, and the node and column that led to each.
    reached: Vec<u32>,
    came_by: Vec<Option<(u32, u32)>>,
}

/// Goes on after the nodes that are `tried`, and returns whether it got through them all.
pub(super) fn separate(
    cuts: &mut Cuts,
    nodes: &[Node],
    tolerance: Tolerance,
    tried: &mut usize,
) -> bool {
    let (count, work_limit) = (cuts.links.len(), cuts.meter.spent() + CUTS.work_per_step);
    let mut flow = Flow {
        tolerance,
        most_work: work_limit + CUTS.work_per_step / 2,
        along: vec![0.0; cuts.values.len()],
        carrying: Vec::new(),
        is_sink: vec![false; count],
        pull: vec![0.0; count],
        reached: Vec::new(),
        came_by: vec![None; count],
    };
    flow.is_sink[START as usize] = true;
    if *tried == 0 && flow.shortfall(cuts, END, 1.0).is_some() {
        cuts.add_rounded_row(&flow.reached, 1, &[], -1);
    }
    flow.is_sink[END as usize] = true;

    let mut visited: Vec<u32> = (END + 1..count as u32)
        .filter(|&node| cuts.values[node as usize] > CUTS.least_violation)
        .collect();
    // Single precision, so that rounding noise does not break ties.
    visited.sort_by_cached_key(|&node| !(cuts.values[node as usize] as f32).to_bits());
    let (mut covered, most_covered) = (vec![false; count], visited.len() / 2);
    cuts.meter.add(20 * count);
    visited[..*tried].iter().for_each(|&node| flow.is_sink[node as usize] = true);
    for &node in &visited[*tried..] {
        if cuts.meter.spent() > work_limit {
            return false;
        }
        *tried += 1;
        if covered[node as usize] || flow.is_sink[node as usize] {
            continue;
        }
        let value = cuts.values[node as usize].min(1.0);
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
            match nodes[node as usize].required {
                true => cuts.add_rounded_row(&flow.reached, 1, &[], -2),
                false => cuts.add_rounded_row(&flow.reached, 1, &[(node, 2)], 0),
            }
            // Where the fault is at the ends, the set is most of the graph, and hides all other cuts.
            if flow.reached.len() < most_covered {
                flow.reached.iter().for_each(|&inside| covered[inside as usize] = true);
            }
        }
        flow.make_sink(cuts, nodes, node);
    }
    true
}

impl Flow {
    /// Any node with half of its edges to sinks follows with no flow of its own, if the set without it
    /// would still need as much: it is then no better connected (Padberg and Rinaldi).
    fn make_sink(&mut self, cuts: &mut Cuts, nodes: &[Node], node: u32) {
        self.is_sink[node as usize] = true;
        let mut stack = vec![node];
        while let Some(sink) = stack.pop() {
            cuts.meter.add(12);
            for &Link { to, column } in cuts.support.of(sink) {
                let value = cuts.values[to as usize] - NEGLIGIBLE;
                self.pull[to as usize] += cuts.values[column as usize];
                let leads_on = |it: &Link| {
                    !self.is_sink[it.to as usize] && cuts.values[it.column as usize] > value
                };
                if !self.is_sink[to as usize]
                    && self.pull[to as usize] > value
                    && (nodes[to as usize].required || cuts.support.of(to).iter().any(leads_on))
                {
                    self.is_sink[to as usize] = true;
                    stack.push(to);
                }
            }
        }
    }

    /// How much of `wanted` `source` cannot send to the sinks, if any. `reached` is then a set to blame.
    fn shortfall(&mut self, cuts: &mut Cuts, source: u32, mut wanted: f64) -> Option<f64> {
        self.carrying.drain(..).for_each(|column| self.along[column as usize] = 0.0);
        let slack = self.tolerance[0] + self.tolerance[1] * wanted;
        while wanted > slack && cuts.meter.spent() < self.most_work {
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
