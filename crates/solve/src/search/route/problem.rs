//! The route problem, and its linear relaxation.
//!
//! There is a 0-1 column for each node and then for each edge. A node's edges sum to twice its own
//! value, or to 1 at the two ends. That also allows stray cycles, which cuts remove later. The last
//! few columns belong to `tally`.

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use crate::lp::{Domain, Row};
use crate::tuning::route::TAIL_OFF;

/// A column this near a whole number counts as whole. Less would cut and branch on rounding noise.
pub(super) const NEGLIGIBLE: f64 = 1e-6;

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

/// Find the simple path from [`START`] to [`END`] with the most profit on its nodes and edges.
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
            if domains[column as usize] != Domain::Zero {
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

    /// The route that the `chosen` columns trace from the start, and its profit, if it is a
    /// solution. Stray cycles are ignored. This check is exact, and every route found passes it.
    pub(super) fn trace(
        &self,
        links: &[Vec<Link>],
        chosen: &dyn Fn(usize) -> bool,
    ) -> Option<(Vec<u32>, i64)> {
        let count = self.nodes.len();
        let mut used = vec![false; count + self.edges.len()];
        let (mut route, mut profit, mut weight) = (Vec::new(), 0, 0);
        let mut at = START;
        loop {
            route.push(at);
            used[at as usize] = true;
            profit += self.nodes[at as usize].profit;
            weight += i64::from(self.nodes[at as usize].weight);
            if at == END {
                break;
            }
            let mut onward = links[at as usize].iter();
            let link =
                onward.find(|link| chosen(link.column as usize) && !used[link.to as usize])?;
            used[link.column as usize] = true;
            profit += self.edges[link.column as usize - count].profit;
            weight +=
                self.edge_weights.get(link.column as usize - count).map_or(0, |&it| i64::from(it));
            at = link.to;
        }
        let legal = self.capacity.is_none_or(|capacity| weight <= capacity)
            && self.nodes.iter().zip(&used).all(|(node, &used)| used || !node.required)
            && self
                .needs
                .iter()
                .all(|&(edge, node)| used[node as usize] || !used[count + edge as usize]);
        legal.then_some((route, profit))
    }
}
