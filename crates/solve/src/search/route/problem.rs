//! The route problem, and its linear relaxation.
//!
//! A column counts the passes through each node, and then along each edge. A node's edges sum to
//! twice its own value, or to 1 at the two ends. That also allows stray cycles, which cuts remove
//! later. The last few columns belong to `tally`.

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use crate::lp::{Domain, Row};
use crate::tuning::route::TAIL_OFF;

/// A column this near a whole number counts as whole. Less would cut and branch on rounding noise.
pub(super) const NEGLIGIBLE: f64 = 1e-6;

/// How often a route with revisits may pass one node: a shortest walk takes no step three times,
/// and a cell has eight.
const MOST_PASSES: u8 = 8;

pub(super) const AXES: usize = 3;

/// The node where every route begins.
pub(crate) const START: u32 = 0;
/// The node where every route ends.
pub(crate) const END: u32 = 1;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Node {
    pub profit: i64,
    /// Never negative.
    pub weight: i32,
    pub required: bool,
    /// Each route that ends here has an equal, which ends at a node without this mark.
    pub is_image: bool,
    /// Its row, its column and its colour on a chessboard. This only guides branching.
    pub place: [u16; AXES],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Edge {
    pub ends: [u32; 2],
    pub profit: i64,
}

/// Find the route from [`START`] to [`END`] with the most profit on its nodes and edges.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub nodes: Vec<Node>,
    /// Undirected, with at most one between two nodes.
    pub edges: Vec<Edge>,
    /// By edge, and never negative. It may be empty, if edges weigh nothing.
    pub edge_weights: Vec<i32>,
    /// The most that the route's nodes and edges may weigh together.
    pub capacity: Option<i64>,
    /// Pairs of an edge into the end and a node off it, in order of edge: a route that uses the
    /// edge must visit the node.
    pub needs: Vec<(u32, u32)>,
    pub tallies: Vec<Tally>,
    /// The route may pass a node again, though not an end. Every node must then be required, and
    /// nothing have a profit above 0.
    pub has_revisits: bool,
}

/// Where a search stands, by column.
pub(crate) struct Outlook<'a> {
    /// The relaxation's values. They may stray outside 0 to 1, and are empty before it is solved.
    pub values: Vec<f64>,
    /// What holds for every route that beats the floor.
    pub domains: &'a [Domain],
}

/// An edge as seen from one of its ends.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub to: u32,
    pub column: u32,
}

pub(super) fn is_whole(value: f64) -> bool {
    (value.fract().abs() - 0.5).abs() >= 0.5 - NEGLIGIBLE
}

/// How many edges a route has at a node that it visits.
pub(super) fn degree(node: u32) -> i32 {
    if node <= END { 1 } else { 2 }
}

impl Problem {
    /// Each node's edges, leaving out those that `domains` rules out.
    pub(super) fn links(&self, domains: &[Domain]) -> Vec<Vec<Link>> {
        let mut links = vec![Vec::new(); self.nodes.len()];
        for (&Edge { ends: [a, b], .. }, column) in self.edges.iter().zip(self.nodes.len() as u32..)
        {
            if domains[column as usize].most > 0 {
                links[a as usize].push(Link { to: b, column });
                links[b as usize].push(Link { to: a, column });
            }
        }
        links
    }

    /// The profit of each of the relaxation's columns.
    pub(super) fn profits(&self) -> Vec<i64> {
        let profits = self.nodes.iter().map(|node| node.profit);
        let mut profits: Vec<_> =
            profits.chain(self.edges.iter().map(|edge| edge.profit)).collect();
        profits.resize(self.column_count(), 0);
        profits
    }

    /// What each column may be. A best route takes no edge three times, since two of them could go.
    pub(super) fn domains(&self) -> Vec<Domain> {
        let mut domains = vec![Domain::EITHER; self.column_count()];
        self.required().for_each(|node| domains[node] = Domain::ONE);
        for (edge, column) in self.edges.iter().zip(self.nodes.len()..) {
            if self.has_revisits && edge.ends.iter().all(|&end| end > END) {
                domains[column].most = 2;
                edge.ends.iter().for_each(|&end| domains[end as usize].most = MOST_PASSES);
            }
        }
        domains
    }

    /// Whether the end dodges its needs by lying thinly over many nodes.
    pub(super) fn is_end_spread(&self, links: &[Vec<Link>], values: &[f64]) -> bool {
        !self.needs.is_empty()
            && links[END as usize]
                .iter()
                .all(|link| values[link.column as usize] < TAIL_OFF.spread_end)
    }

    /// The nodes that every route visits.
    pub(super) fn required(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| node <= END as usize || self.nodes[node].required)
    }

    /// One of the relaxation's rows: each node has one, and the capacity the last if it can bind.
    pub(super) fn row(&self, index: usize, links: &[Vec<Link>]) -> Option<Row> {
        if let Some(links) = links.get(index) {
            let (node, edges) = (index as u32, links.iter().map(|link| (link.column, 1)));
            let terms = edges.chain([(node, -degree(node))]).collect();
            return Some(Row { equal: true, ..Row::at_most(terms, 0) });
        }
        let capacity = self.capacity.filter(|_| index == links.len())?;
        let weights = self.nodes.iter().map(|node| node.weight);
        let weights = (0..).zip(weights.chain(self.edge_weights.iter().copied()));
        let weights: Vec<_> = weights.filter(|&(_, weight)| weight != 0).collect();
        let total = weights.iter().map(|&(_, weight)| i64::from(weight)).sum();
        (capacity < total).then(|| Row::at_most(weights, capacity))
    }

    /// The route that takes each edge so many `times`, by column, and its profit, if it is a solution.
    /// Cycles apart from it are ignored. This check is exact, and every route found passes it.
    pub(super) fn trace(&self, links: &[Vec<Link>], mut times: Vec<u8>) -> Option<(Vec<u32>, i64)> {
        let count = self.nodes.len();
        let mut used = vec![false; count + self.edges.len()];
        let (mut route, mut profit, mut weight) = (Vec::new(), 0, 0);
        // Hierholzer's algorithm: back from the end, taking in each loop on the way.
        let (mut stack, mut expected) = (vec![(START, START, None)], END);
        while let Some(&(at, from, edge)) = stack.last() {
            used[at as usize] = true;
            let may_go_on = at != END && (self.has_revisits || route.is_empty());
            let is_open = |it: &&Link| {
                times[it.column as usize] > 0
                    && !(used[it.to as usize] && (it.to <= END || !self.has_revisits))
            };
            if let Some(&Link { to, column }) =
                links[at as usize].iter().find(is_open).filter(|_| may_go_on)
            {
                times[column as usize] -= 1;
                stack.push((to, at, Some(column as usize - count)));
                continue;
            } else if at != std::mem::replace(&mut expected, from) {
                return None;
            }
            stack.pop();
            route.push(at);
            profit += self.nodes[at as usize].profit;
            weight += i64::from(self.nodes[at as usize].weight);
            if let Some(edge) = edge {
                used[count + edge] = true;
                profit += self.edges[edge].profit;
                weight += self.edge_weights.get(edge).map_or(0, |&it| i64::from(it));
            }
        }
        route.reverse();
        let legal = self.capacity.is_none_or(|capacity| weight <= capacity)
            && self.nodes.iter().zip(&used).all(|(node, &used)| used || !node.required)
            && self
                .needs
                .iter()
                .all(|&(edge, node)| used[node as usize] || !used[count + edge as usize]);
        legal.then_some((route, profit))
    }
}
