//! Rules out the edges that no short walk can use.
//!
//! The cheapest spanning tree that holds a given edge is the cheapest tree of all, with that edge
//! in place of the dearest one on the tree's path between its ends. The same penalties then bound
//! every walk that uses the edge. If that bound is past the limit, the edge can go. An unknown
//! distance is measured only if the least that it could be would let the edge stay. An edge that
//! passes a coin goes too, since it is two others. Where too many stay, the limit is lowered, so every
//! walk within the limit uses kept edges only.
//! It assumes what `penalties` does, and that a step goes no further than a king's.

use std::task::Poll;

use goldtrail_core::grid::Cell;

use super::distances::{Distances, UNKNOWN};
use super::penalties::{SCALE, cheapest_end, scaled_bound, whole_turns};
use super::prim::{Branch, Prim};
use super::terrain::Terrain;
use super::walk::{StopId, Stops};
use super::wave::Wave;
use crate::tuning::rogue::ELIMINATION;
use crate::work::Meter;

pub(super) struct KeptEdge {
    /// The second may be the depot, for a walk that ends at the first.
    pub ends: [StopId; 2],
    /// No walk that uses the edge has fewer turns.
    bound: u64,
}

pub(super) struct Elimination {
    penalties: Vec<i64>,
    pub cells: Vec<Cell>,
    tree: Prim,
    /// How many of the tree's branches have had their edges to earlier ones judged.
    judged: usize,
    /// For the next branch's edge to each earlier one: its bound, but for the edge's own length.
    bases: Vec<(StopId, i64)>,
    wave: Wave,
    /// How far the wave from the next branch must go.
    radius: Option<u32>,
    pub most_edges: usize,
    pub limit: u64,
    pub kept: Vec<KeptEdge>,
}

/// Whether a shortest route from `a` to `b` is known to pass a coin, and so to be two legs.
fn passes_a_coin(distances: &Distances, a: StopId, b: StopId) -> bool {
    let turns = distances.between(a, b);
    [(a, b), (b, a)].into_iter().any(|(from, to)| {
        let nearer = distances.partners(from).iter().skip(1).take_while(|leg| leg.turns < turns);
        nearer
            .filter(|leg| leg.to != 0)
            .any(|leg| leg.turns + distances.between(leg.to, to) == turns)
    })
}

impl Elimination {
    /// The map must have been swept with these very penalties, so that the partners hold a tree
    /// that is cheapest over all pairs.
    pub fn new(terrain: &Terrain, stops: &Stops, penalties: Vec<i64>, limit: u64) -> Self {
        let mut tree = Prim::default();
        tree.restart(penalties.len());
        let cells = stops.cells.iter().map(|&cell| terrain.cell_of(cell)).collect();
        let (bases, kept, wave) = (Vec::new(), Vec::new(), Wave::new(terrain));
        Self {
            penalties,
            cells,
            tree,
            judged: 1,
            bases,
            wave,
            radius: None,
            most_edges: ELIMINATION.most_edges,
            limit,
            kept,
        }
    }

    /// Returns whether every edge has been judged.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        stops: &Stops,
        distances: &mut Distances,
        meter: &mut Meter,
    ) -> bool {
        while self.tree.step(distances, &self.penalties, meter) && meter.may_continue() {
            let Some(&Branch { stop, .. }) = self.tree.branches.get(self.judged) else {
                return true;
            };
            if let Some(radius) = self.radius {
                let Poll::Ready(found) = self.wave.seek(terrain, &stops.set, meter) else { break };
                let turns = if found.is_some() { self.wave.turns() } else { UNKNOWN };
                if let Some(cell) = found.filter(|_| (1..=radius).contains(&turns)) {
                    distances.record(stop, stops.at[cell as usize], turns);
                    meter.add(25);
                }
                if turns <= radius {
                    continue;
                }
            } else {
                self.find_bases();
                self.radius = self.radius_needed(stop, distances);
                meter.add(30 + 3 * self.penalties.len() + 4 * self.judged);
                if self.radius.is_some() {
                    self.wave.restart(stops.cells[stop as usize]);
                    continue;
                }
            }
            self.judge(stop, distances, meter);
            (self.judged, self.radius) = (self.judged + 1, None);
        }
        false
    }

    fn find_bases(&mut self) {
        let (branches, own) = (&self.tree.branches, self.judged);
        // The dearest edge on the way to each ancestor, and from those to every earlier branch.
        let mut dearest = vec![i64::MIN; own];
        let (mut index, mut so_far) = (own, i64::MIN);
        while index > 0 {
            so_far = so_far.max(branches[index].cost);
            index = branches[index].parent as usize;
            dearest[index] = so_far;
        }
        let penalty = self.penalties[branches[own].stop as usize];
        let base = scaled_bound(self.tree.cost, &self.penalties) + penalty;
        self.bases.clear();
        for (index, &Branch { stop, parent, cost }) in branches[..own].iter().enumerate() {
            if dearest[index] == i64::MIN {
                dearest[index] = dearest[parent as usize].max(cost);
            }
            self.bases.push((stop, base + self.penalties[stop as usize] - dearest[index]));
        }
        let depot = self.penalties.len() as StopId;
        self.bases.push((depot, base - self.penalties[cheapest_end(&self.penalties)]));
    }

    /// Drops the edges that are too long whatever their distance turns out to be. Returns the
    /// greatest length at which one of the unmeasured would stay.
    fn radius_needed(&mut self, stop: StopId, distances: &Distances) -> Option<u32> {
        let (mut radius, cell) = (None, self.cells[stop as usize]);
        self.bases.retain(|&(other, base)| {
            let Some(&there) = self.cells.get(other as usize) else { return true };
            let longest = (self.limit as i64 * SCALE - base) / SCALE;
            let longest = longest.clamp(0, i64::from(UNKNOWN - 1)) as u32;
            if cell.king_distance(there) > longest {
                return false;
            }
            if distances.between(stop, other) != UNKNOWN {
                return true;
            }
            let may_stay = distances.horizon(stop).max(distances.horizon(other)) <= longest;
            radius = radius.max(may_stay.then_some(longest));
            may_stay
        });
        radius
    }

    fn judge(&mut self, stop: StopId, distances: &Distances, meter: &mut Meter) {
        for &(other, base) in &self.bases {
            let turns = distances.between(stop, other);
            // No walk is shorter than a turn, so a limit of 0 keeps nothing.
            let bound = whole_turns(base + SCALE * i64::from(turns)).max(1);
            if turns != UNKNOWN && bound <= self.limit && !passes_a_coin(distances, stop, other) {
                self.kept.push(KeptEdge { ends: [stop, other], bound });
            }
        }
        meter.add(20 * self.bases.len());
        while self.kept.len() > self.most_edges {
            let least = whole_turns(scaled_bound(self.tree.cost, &self.penalties));
            self.limit = self.limit.saturating_sub(
                1 + self.limit.saturating_sub(least) / ELIMINATION.limit_cuts_per_gap,
            );
            self.kept.retain(|edge| edge.bound <= self.limit);
            meter.add(self.most_edges);
        }
    }
}
