//! Hands the edges that survive elimination to branch and cut.
//!
//! A route may pass a coin again, so no edge need skip one. That leaves few edges, and no two routes
//! that are the same walk. Every walk within the elimination's limit uses those edges only. So the
//! search's bound on them, which never passes the limit plus one, is a bound on all walks.

use super::distances::Distances;
use super::elimination::Elimination;
use super::walk::StopId;
use crate::search::route::{BranchAndCut, END, Edge, Node, Problem, START};
use crate::work::Meter;

pub(super) struct Proof(pub BranchAndCut);

impl Proof {
    pub fn new(elimination: &Elimination, distances: &Distances) -> Self {
        let depot = distances.depot();
        let node = |stop| match stop {
            0 => START,
            _ if stop == depot => END,
            coin => END + coin,
        };
        let edges = elimination.kept.iter().map(|edge| {
            let [a, b] = edge.ends;
            Edge { ends: [node(a), node(b)], profit: -i64::from(distances.between(a, b)) }
        });
        let mut nodes = vec![Node { required: true, ..Node::default() }; depot as usize + 1];
        for (cell, stop) in elimination.cells.iter().zip(0..) {
            nodes[node(stop) as usize].place = [cell.row as u16, cell.col as u16, 0];
        }
        let problem =
            Problem { nodes, edges: edges.collect(), has_revisits: true, ..Problem::default() };
        Self(BranchAndCut::new(problem, -(elimination.limit as i64) - 1))
    }

    pub fn bound(&self) -> u64 {
        self.0.bound().min(0).unsigned_abs()
    }

    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Searches on, and returns any order of the stops that it finds with fewer than `turns`.
    pub fn step(&mut self, turns: u64, meter: &mut Meter) -> Option<Vec<StopId>> {
        self.0.step(-(turns as i64), meter);
        let mut route = self.0.take_route()?;
        route.pop();
        let mut is_seen = vec![false; route.len() + 1];
        route.retain(|&node| !std::mem::replace(&mut is_seen[node as usize], true));
        route.iter_mut().for_each(|node| *node = node.saturating_sub(END));
        Some(route)
    }
}
