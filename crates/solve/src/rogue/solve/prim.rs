//! Prim's cheapest spanning tree, over the edges between partners only.
//!
//! It is quick, and steers the search for penalties. But it leaves out most pairs, so its cost is
//! a bound only after a sweep of the map with the same penalties has added the edges it lacked.

use std::collections::BinaryHeap;

use super::distances::Distances;
use super::penalties::{Ranked, SCALE, rank, unrank};
use super::walk::StopId;
use crate::work::Meter;

const IN_TREE: i64 = i64::MIN;

/// A stop, and its edge to the tree.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub stop: StopId,
    /// The other end's index among the branches.
    pub parent: u32,
    pub cost: i64,
}

#[derive(Default)]
pub(super) struct Prim {
    /// For each stop, its cheapest edge to the tree: the cost and the other end's index.
    offers: Vec<(i64, u32)>,
    heap: BinaryHeap<Ranked>,
    /// The start, as its own parent, and then each stop after its parent.
    pub branches: Vec<Branch>,
    pub cost: i64,
}

impl Prim {
    pub fn restart(&mut self, stops: usize) {
        self.offers.clear();
        self.offers.resize(stops, (i64::MAX, 0));
        self.branches.clear();
        self.heap.clear();
        self.heap.push(rank(0, 0));
        self.cost = 0;
    }

    /// Returns whether the tree is complete.
    pub fn step(&mut self, distances: &Distances, penalties: &[i64], meter: &mut Meter) -> bool {
        while self.branches.len() < penalties.len() && meter.may_continue() {
            let Some((cost, stop)) = self.heap.pop().map(unrank) else { break };
            let (offer, parent) = self.offers[stop];
            if offer == IN_TREE {
                continue;
            }
            let index = self.branches.len() as u32;
            self.offers[stop].0 = IN_TREE;
            self.branches.push(Branch { stop: stop as StopId, parent, cost });
            self.cost += cost;
            let partners = &distances.partners(stop as StopId)[1..];
            for leg in partners {
                let to = leg.to as usize;
                let cost = SCALE * i64::from(leg.turns) + penalties[stop] + penalties[to];
                if cost < self.offers[to].0 {
                    self.offers[to] = (cost, index);
                    self.heap.push(rank(cost, leg.to));
                }
            }
            meter.add(30 + 2 * partners.len());
        }
        self.branches.len() == penalties.len()
    }
}
