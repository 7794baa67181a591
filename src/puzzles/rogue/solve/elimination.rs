//! Rules out the edges that no short walk can use.
//!
//! The cheapest spanning tree that holds a given edge is the cheapest tree of all, with that edge
//! in place of the dearest one on the tree's path between its ends. The same penalties then bound
//! every walk that uses the edge. If that bound is past the limit, the edge can go. Where too many
//! would stay, the limit is lowered instead, so every walk within the limit uses kept edges only.

use super::distances::Distances;
use super::meter::Meter;
use super::penalties::{SCALE, cheapest_end, scaled_bound, whole_turns};
use super::walk::Stop;

/// More than branch and cut could use in good time.
const MOST_EDGES: usize = 30_000;

/// A stop, and its edge to the tree.
#[derive(Clone, Copy)]
struct Branch {
    stop: Stop,
    /// The other end's index among the branches.
    parent: usize,
    cost: i64,
}

pub(super) struct Kept {
    /// The second may be the depot, for a walk that ends at the first.
    pub ends: [Stop; 2],
    /// No walk that uses the edge has fewer turns.
    bound: u64,
}

pub(super) struct Elimination {
    penalties: Vec<i64>,
    /// The first `grown` are the tree, each after its parent. The rest hold their best offer.
    branches: Vec<Branch>,
    grown: usize,
    tree_cost: i64,
    /// How many branches have had their edges to earlier ones judged.
    judged: usize,
    pub limit: u64,
    pub kept: Vec<Kept>,
}

impl Elimination {
    pub fn new(penalties: Vec<i64>, limit: u64) -> Self {
        let stops = 0..penalties.len() as Stop;
        let branches = stops.map(|stop| Branch { stop, parent: 0, cost: i64::MAX }).collect();
        Self { penalties, branches, grown: 1, tree_cost: 0, judged: 1, limit, kept: Vec::new() }
    }

    /// Returns whether every edge has been judged. All distances must be known.
    pub fn step(&mut self, distances: &Distances, meter: &mut Meter) -> bool {
        let count = self.branches.len();
        while self.judged < count && meter.has_time() {
            if self.grown < count {
                self.grow(distances);
            } else {
                self.judge(distances);
            }
            while self.kept.len() > MOST_EDGES {
                let least = whole_turns(scaled_bound(self.tree_cost, &self.penalties));
                self.limit -= 1 + self.limit.saturating_sub(least) / 4;
                self.kept.retain(|edge| edge.bound <= self.limit);
                meter.add(MOST_EDGES);
            }
            meter.add(3 * count);
        }
        self.judged == count
    }

    #[inline(always)]
    fn cost(&self, a: Stop, b: Stop, distances: &Distances) -> i64 {
        let penalties = self.penalties[a as usize] + self.penalties[b as usize];
        SCALE * i64::from(distances.between(a, b)) + penalties
    }

    /// One round of Prim's algorithm, over all pairs.
    fn grow(&mut self, distances: &Distances) {
        let (parent, mut cheapest) = (self.grown - 1, self.grown);
        for index in self.grown..self.branches.len() {
            let Branch { stop, cost: offer, .. } = self.branches[index];
            let cost = self.cost(self.branches[parent].stop, stop, distances);
            if cost < offer {
                self.branches[index] = Branch { stop, parent, cost };
            }
            if cost.min(offer) < self.branches[cheapest].cost {
                cheapest = index;
            }
        }
        self.tree_cost += self.branches[cheapest].cost;
        self.branches.swap(self.grown, cheapest);
        self.grown += 1;
    }

    fn judge(&mut self, distances: &Distances) {
        let (own, stop) = (self.judged, self.branches[self.judged].stop);
        let base = scaled_bound(self.tree_cost, &self.penalties);
        // The dearest edge on the way to each ancestor, and from those to every earlier branch.
        let mut dearest = vec![None; own + 1];
        let (mut index, mut so_far) = (own, i64::MIN);
        while index > 0 {
            so_far = so_far.max(self.branches[index].cost);
            index = self.branches[index].parent;
            dearest[index] = Some(so_far);
        }
        for index in 0..own {
            let Branch { stop: other, parent, cost } = self.branches[index];
            let replaced = dearest[index].or(dearest[parent].max(Some(cost)));
            dearest[index] = replaced;
            let extra = self.cost(stop, other, distances) - replaced.unwrap_or(cost);
            self.keep([stop, other], base + extra);
        }
        let extra = self.penalties[stop as usize] - self.penalties[cheapest_end(&self.penalties)];
        self.keep([stop, distances.depot()], base + extra);
        self.judged += 1;
    }

    #[inline(always)]
    fn keep(&mut self, ends: [Stop; 2], scaled: i64) {
        let bound = whole_turns(scaled);
        if bound <= self.limit {
            self.kept.push(Kept { ends, bound });
        }
    }
}
