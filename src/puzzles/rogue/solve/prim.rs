//! Prim's cheapest spanning tree, over the edges between partners only.
//!
//! It is quick, and steers the search for penalties. But it leaves out most pairs, so its cost is
//! never taken for a bound.

use std::collections::BinaryHeap;

use super::distances::Distances;
use super::meter::Meter;
use super::penalties::{Ranked, SCALE, rank, unrank};
use super::walk::Stop;

const IN_TREE: i64 = i64::MIN;

#[derive(Default)]
pub(super) struct Prim {
    /// For each stop, its cheapest edge to the tree: the cost and the other end.
    offers: Vec<(i64, Stop)>,
    heap: BinaryHeap<Ranked>,
    left: usize,
    pub degrees: Vec<i32>,
    pub cost: i64,
}

impl Prim {
    pub fn restart(&mut self, stops: usize) {
        self.offers.clear();
        self.offers.resize(stops, (i64::MAX, 0));
        self.degrees.clear();
        self.degrees.resize(stops, 0);
        self.heap.clear();
        // The start enters by a free edge to itself, which must not count.
        self.heap.push(rank(0, 0));
        (self.degrees[0], self.cost, self.left) = (-2, 0, stops);
    }

    /// Returns whether the tree is complete.
    pub fn step(&mut self, distances: &Distances, penalties: &[i64], meter: &mut Meter) -> bool {
        while self.left > 0 && meter.has_time() {
            let Some((cost, stop)) = self.heap.pop().map(unrank) else { return true };
            let (offer, parent) = self.offers[stop];
            if offer == IN_TREE {
                continue;
            }
            self.offers[stop].0 = IN_TREE;
            self.left -= 1;
            self.cost += cost;
            self.degrees[stop] += 1;
            self.degrees[parent as usize] += 1;
            let partners = &distances.partners(stop as Stop)[1..];
            for link in partners {
                let to = link.to as usize;
                let cost = SCALE * i64::from(link.turns) + penalties[stop] + penalties[to];
                if cost < self.offers[to].0 {
                    self.offers[to] = (cost, stop as Stop);
                    self.heap.push(rank(cost, link.to));
                }
            }
            meter.add(30 + 2 * partners.len());
        }
        self.left == 0
    }
}
