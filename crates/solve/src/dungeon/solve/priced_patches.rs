//! Patches with a price on damage instead of a limit, applied to a path of their own.
//!
//! A patch that must stay within the hero's health can spend only what it saves, so it never trades
//! a poor excursion here for a rich one far away. At a price, each patch decides alone. The price
//! rises while the path is over budget and falls while it is under, so the path spreads into new
//! ground and withdraws from the worst. Now and then a copy is polished into a legal path.

use goldtrail_core::random::Random;

use super::anneal::Anneal;
use super::best::Best;
use super::graph::Graph;
use super::patches::PatchSearch;
use super::rooms::Rooms;
use super::shared::Shared;
use crate::search::Engine;
use crate::search::route::Problem;
use crate::tuning::dungeon::PRICED;
use crate::work::Meter;

/// Profits are whole numbers, so they count this many parts of a unit of gold. More follow the
/// price more truly, but leave a bound less to round down.
const PARTS: f64 = 4.0;

pub(super) struct PricedPatchSearch {
    patches: PatchSearch,
    /// The graph's problem with no capacity. Its profits are set for each patch.
    priced: Problem,
    path: Vec<u32>,
    price: f64,
    /// The revision of the best path that `path` was last compared with.
    compared: u32,
    /// Rooms freed since the last polish.
    freed: f64,
    polish: Option<Anneal>,
}

impl PricedPatchSearch {
    pub fn new(graph: &Graph, random: Random) -> Self {
        Self {
            patches: PatchSearch::new(random, PRICED.effort),
            priced: Problem { capacity: None, ..graph.problem.clone() },
            path: Vec::new(),
            price: 0.0,
            compared: 0,
            freed: 0.0,
            polish: None,
        }
    }

    /// Takes up a new best path, unless ours is worth more at the price.
    fn follow(&mut self, rooms: &Rooms, best: &Best) {
        let worth = |path| {
            let (gold, damage) = rooms.totals(path);
            gold as f64 - self.price * damage as f64
        };
        if self.path.is_empty()
            || (self.compared != best.revision && worth(&best.path) > worth(&self.path))
        {
            self.path = best.path.clone();
        }
        self.compared = best.revision;
    }

    fn reprice(&mut self, rooms: &Rooms, graph: &Graph, price: f64) {
        let pace = 1.0 + PRICED.price_pace * self.patches.size / rooms.open.len() as f64;
        self.price *= if rooms.totals(&self.path).1 > rooms.budget { pace } else { 1.0 / pace };
        let [least, most] = PRICED.price_factors;
        self.price = self.price.max(least * price).min(most * price);
        for (priced, node) in self.priced.nodes.iter_mut().zip(&graph.problem.nodes) {
            let worth = node.profit as f64 - self.price * f64::from(node.weight);
            priced.profit = i64::from((PARTS * worth).round() as i32);
        }
    }
}

impl Engine<Shared> for PricedPatchSearch {
    fn share(&self, shared: &Shared, is_leader: bool) -> f64 {
        let may_run = !shared.best.path.is_empty() && shared.may_pivot();
        f64::from(may_run) * PRICED.share * shared.scale(is_leader)
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        if let Some(polish) = &mut self.polish {
            polish.step(&shared.rooms, &mut shared.best, meter);
            self.polish.take_if(|polish| polish.is_done());
            return;
        }
        if self.patches.is_open() {
            if let Some(path) = self.patches.search(shared, meter) {
                self.path = path;
            }
            return;
        }
        let Shared { rooms, graph, best, price, .. } = &*shared;
        if self.freed > PRICED.freed_per_polish * self.path.len() as f64 {
            let seed = self.patches.random.bits().into();
            self.polish = Some(Anneal::new(rooms, &self.path, self.price, PRICED.polish, seed));
            self.freed = 0.0;
            return meter.add(10 * rooms.all.len());
        }
        self.reprice(rooms, graph, *price);
        self.follow(rooms, best);
        self.freed += self.patches.size;
        self.patches.open(shared, &self.priced, &self.path, meter);
        meter.add(4 * rooms.open.len());
    }
}
