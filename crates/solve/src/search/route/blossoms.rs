//! Parity cuts (blossom inequalities).
//!
//! A route crosses a set's boundary an even number of times, or an odd number if the set holds
//! exactly one end. Pick boundary edges, the teeth, whose count has the other parity. The route
//! cannot use exactly those, so `sum of (1 - tooth) + sum of others >= 1`. To take a tooth twice, it
//! must pass one of its nodes again, so each further pass adds 2 to the sum.
//!
//! Sets grow along the edges that would add the most, and each gives its best cut on the way.

use super::cuts::Cuts;
use super::problem::{END, Link, NEGLIGIBLE};
use crate::tuning::route::CUTS;

/// A set of nodes, and its sum with each boundary edge taken in the way that adds less.
#[derive(Default)]
struct Handle {
    nodes: Vec<u32>,
    sum: f64,
    has_other_parity: bool,
    /// The least sum so far, how many nodes it had then, and any edge to take in the other way.
    best: (f64, usize, Option<u32>),
}

impl Handle {
    /// `mend` is an edge that would mend the parity, and what that adds.
    fn consider(&mut self, mend: (Option<u32>, f64)) {
        let (edge, added) = if self.has_other_parity { (None, 0.0) } else { mend };
        if self.nodes.len() > 2 && self.sum + added < self.best.0 - NEGLIGIBLE {
            self.best = (self.sum + added, self.nodes.len(), edge);
        }
    }
}

pub(super) fn separate(cuts: &mut Cuts, has_revisits: bool) {
    let count = cuts.links.len() as u32;
    let (mut handles, mut joins) = (Vec::new(), Vec::new());
    for node in 0..count {
        let (mut sum, mut has_other_parity) = (0.0, node <= END);
        for &link in cuts.support.of(node) {
            let [as_other, as_tooth] = costs(cuts, node, link);
            sum += as_other.min(as_tooth);
            has_other_parity ^= as_tooth < as_other;
            if node < link.to && as_other.min(as_tooth) > NEGLIGIBLE {
                joins.push((as_other.min(as_tooth) as f32, node, link));
            }
        }
        let best = (CUTS.most_blossom_sum, 0, None);
        handles.push(Handle { nodes: vec![node], sum, has_other_parity, best });
    }
    let mut order: Vec<u32> = (0..joins.len() as u32).collect();
    order.sort_by_cached_key(|&at| !joins[at as usize].0.to_bits());
    cuts.meter.add(30 * (handles.len() + joins.len()));
    let mut owners: Vec<u32> = (0..count).collect();
    for (_, node, link) in order.into_iter().map(|at| joins[at as usize]) {
        let [a, b] = [node, link.to].map(|end| owners[end as usize]);
        let Ok([first, second]) = handles.get_disjoint_mut([a as usize, b as usize]) else {
            continue;
        };
        let (owner, large, small) = if first.nodes.len() < second.nodes.len() {
            (b, second, first)
        } else {
            (a, first, second)
        };
        // No boundary edge adds more than this one, so none is cheaper to take in the other way.
        let [as_other, as_tooth] = costs(cuts, node, link);
        large.consider((Some(link.column), (as_other - as_tooth).abs()));
        small.consider((Some(link.column), (as_other - as_tooth).abs()));
        let small = std::mem::take(small);
        add_best_row(cuts, &small, has_revisits);
        large.sum += small.sum;
        large.has_other_parity ^= small.has_other_parity;
        for &node in &small.nodes {
            for &link in cuts.support.of(node).iter().filter(|it| owners[it.to as usize] == owner) {
                let [as_other, as_tooth] = costs(cuts, node, link);
                large.sum -= 2.0 * as_other.min(as_tooth);
            }
        }
        cuts.meter.add(15 * small.nodes.len());
        small.nodes.iter().for_each(|&node| owners[node as usize] = owner);
        large.nodes.extend(small.nodes);
    }
    for handle in &mut handles {
        handle.consider((None, 1.0));
        add_best_row(cuts, handle, has_revisits);
    }
}

/// What an edge adds to the sum as another boundary edge, and as a tooth.
fn costs(cuts: &Cuts, node: u32, Link { to, column }: Link) -> [f64; 2] {
    let [value, here, there] = [column, node, to].map(|at| cuts.values[at as usize]);
    let further = if node.min(to) > END && here + there > 2.0 { here + there - 2.0 } else { 0.0 };
    [value, 1.0 - value + 2.0 * further]
}

/// The parity is counted afresh, so that the row holds whatever rounding did to the sums.
fn add_best_row(cuts: &mut Cuts, handle: &Handle, has_revisits: bool) {
    let (set, mended) = (&handle.nodes[..handle.best.1], handle.best.2);
    let (mut terms, mut limit, mut ends) = (Vec::new(), -1, 0);
    set.iter().for_each(|&node| cuts.inside[node as usize] = true);
    for &node in set {
        ends += i64::from(node <= END);
        for &link in cuts.support.of(node).iter().filter(|it| !cuts.inside[it.to as usize]) {
            let [as_other, as_tooth] = costs(cuts, node, link);
            if (as_tooth < as_other) != (mended == Some(link.column)) {
                terms.push((link.column, 2));
                limit += 1;
                if has_revisits && node.min(link.to) > END {
                    terms.extend([(node, -2), (link.to, -2)]);
                    limit -= 4;
                }
            }
        }
    }
    set.iter().for_each(|&node| cuts.inside[node as usize] = false);
    if (limit + ends) % 2 == 0 {
        cuts.add_boundary_row(set, 1, &terms, limit);
    }
}
