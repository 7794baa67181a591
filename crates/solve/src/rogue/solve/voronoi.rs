//! The cheapest spanning tree over all pairs of stops, in one sweep of the map (after Mehlhorn).
//!
//! Waves leave every stop, each delayed by its penalty, and each cell goes to the first to arrive.
//! Where two territories touch, there is an edge between their stops. A pair that never touches
//! has a route made of such edges, none dearer than the pair itself, so no cheapest tree needs it.
//! Kruskal's rule picks the tree as the sweep goes: cells are taken cheapest first, and an edge
//! costs at least twice its nearer cell plus a step, so cheaper edges have all been seen.

use std::collections::{BinaryHeap, VecDeque};

use super::bitmap::{CellId, Directions};
use super::disjoint_sets::DisjointSets;
use super::distances::Distances;
use super::penalties::{Ranked, SCALE, rank, unrank};
use super::terrain::Terrain;
use super::walk::{StopId, Stops};
use super::zero_fill::zero_fill;
use crate::work::Meter;

#[derive(Default)]
pub(super) struct Voronoi {
    /// Two entries a cell: its owner plus one, or 0, and its distance from that owner.
    claims: Vec<u32>,
    queue: VecDeque<CellId>,
    /// The stops whose waves have yet to leave, by penalty.
    waiting: BinaryHeap<Ranked>,
    enlisted: usize,
    /// Indexes into `touching`, by cost.
    edges: BinaryHeap<Ranked>,
    touching: Vec<(StopId, StopId)>,
    /// The cost and far end of each stop's latest edge. Two territories touch in many cells.
    last_edges: Vec<Ranked>,
    sets: DisjointSets,
    joined: usize,
    /// The cost of the tree so far.
    pub cost: i64,
    /// How many of its edges were not between partners. They are now.
    pub new_partners: usize,
}

impl Voronoi {
    /// Returns whether the tree is complete. The penalties must not change until it is.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        penalties: &[i64],
        distances: &mut Distances,
        meter: &mut Meter,
    ) -> bool {
        if !zero_fill(&mut self.claims, 2 * terrain.id_count, meter) {
            return false;
        }
        if self.enlisted == 0 {
            self.sets.reset(penalties.len());
            self.last_edges = vec![0; penalties.len()];
        }
        while self.joined + 1 < penalties.len() && meter.may_continue() {
            meter.add(12);
            if let Some(&penalty) = penalties.get(self.enlisted) {
                self.waiting.push(rank(penalty, self.enlisted as StopId));
                self.enlisted += 1;
                continue;
            }
            let front = self.queue.front().and_then(|&cell| self.claim(cell, penalties));
            let now = front.map_or(i64::MAX / 4, |(_, cost)| cost);
            // A stop claims its cell a step ahead of time, as a wave does.
            if let Some((penalty, stop)) = pop_up_to(&mut self.waiting, now + SCALE) {
                match self.claim(stops.cells[stop], penalties) {
                    None => self.take(stops.cells[stop], stop, 0),
                    // With no territory, its one edge is to the stop that took its cell.
                    Some((owner, cost)) => {
                        self.leg(stop, owner, cost + penalty, penalties, distances)
                    }
                }
            } else if let Some((cost, edge)) = pop_up_to(&mut self.edges, 2 * now + SCALE) {
                let (a, b) = self.touching[edge];
                self.leg(a as usize, b as usize, cost, penalties, distances);
                meter.add(30);
            } else if let (Some(cell), Some((owner, _))) = (self.queue.pop_front(), front) {
                self.spread(terrain, cell, owner, now, penalties);
            }
        }
        self.joined + 1 == penalties.len()
    }

    /// The owner of `cell`, and the cost at which its wave arrives.
    #[inline]
    fn claim(&self, cell: CellId, penalties: &[i64]) -> Option<(usize, i64)> {
        let owner = self.claims[2 * cell as usize].checked_sub(1)? as usize;
        Some((owner, penalties[owner] + SCALE * i64::from(self.claims[2 * cell as usize + 1])))
    }

    #[inline]
    fn take(&mut self, cell: CellId, owner: usize, turns: u32) {
        self.claims[2 * cell as usize] = owner as u32 + 1;
        self.claims[2 * cell as usize + 1] = turns;
        self.queue.push_back(cell);
    }

    fn spread(
        &mut self,
        terrain: &Terrain,
        cell: CellId,
        owner: usize,
        now: i64,
        penalties: &[i64],
    ) {
        let turns = self.claims[2 * cell as usize + 1] + 1;
        for direction in Directions(terrain.steps(cell)) {
            let next = terrain.ahead(cell, direction);
            match self.claim(next, penalties) {
                None => self.take(next, owner, turns),
                Some((other, cost)) if other != owner && cost >= now => {
                    let edge = rank(now + SCALE + cost, other as StopId);
                    let (last_cost, last_other) = unrank(self.last_edges[owner]);
                    let is_repeat = last_other == other && last_cost <= now + SCALE + cost;
                    if !is_repeat && self.sets.find(owner) != self.sets.find(other) {
                        self.last_edges[owner] = edge;
                        self.edges.push(rank(now + SCALE + cost, self.touching.len() as u32));
                        self.touching.push((owner as StopId, other as StopId));
                    }
                }
                Some(_) => {}
            }
        }
    }

    /// An edge of the tree follows a shortest route, or else a cheaper tree would exist.
    fn leg(&mut self, a: usize, b: usize, cost: i64, penalties: &[i64], known: &mut Distances) {
        if self.sets.join(a, b) {
            self.joined += 1;
            self.cost += cost;
            let turns = (cost - penalties[a] - penalties[b]) / SCALE;
            self.new_partners += usize::from(known.pair(a as StopId, b as StopId, turns as u32));
        }
    }
}

#[inline]
fn pop_up_to(heap: &mut BinaryHeap<Ranked>, limit: i64) -> Option<(i64, usize)> {
    let cheapest = unrank(*heap.peek()?);
    if cheapest.0 > limit {
        return None;
    }
    heap.pop();
    Some(cheapest)
}
