//! The distances between stops that are known so far, and each stop's few promising partners.
//!
//! Every stored distance is exact and stored at both ends. Each stop has a hash table that grows
//! with what it knows. At full size no two stops collide, so it has become a row of the matrix.
//!
//! One more node, the depot, is no distance from any stop. A walk is then a cycle that goes from
//! the depot to the start, through the coins, and back.

use super::walk::StopId;
use crate::tuning::rogue::NEAR;

/// A power of two. More saves growing a table, but costs memory at every stop.
const FIRST_SLOTS: usize = 16;
/// Odd, so that no two stops collide in a table of full size.
const HASH_FACTOR: u32 = 0x9e37_79b5;

/// Stands for a distance that has not been measured. It is longer than any walk.
pub(super) const UNKNOWN: u32 = 1 << 30;

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub to: StopId,
    pub turns: u32,
}

const VACANT: Leg = Leg { to: StopId::MAX, turns: UNKNOWN };

#[derive(Default)]
struct Row {
    /// A power of two in length, and never full.
    slots: Vec<Leg>,
    known: usize,
    /// Every stop nearer than this is known.
    horizon: u32,
    /// Nearest first, and the depot before all.
    partners: Vec<Leg>,
}

impl Row {
    /// The slot that holds `to`, or would.
    #[inline]
    fn slot(&self, to: StopId) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = to.wrapping_mul(HASH_FACTOR) as usize & mask;
        while self.slots[slot].to != to && self.slots[slot].to != VACANT.to {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[inline]
    fn put(&mut self, leg: Leg) {
        let slot = self.slot(leg.to);
        self.known += usize::from(self.slots[slot].to == VACANT.to);
        self.slots[slot] = leg;
    }

    fn grow(&mut self, size: usize) {
        self.known = 0;
        for leg in std::mem::replace(&mut self.slots, vec![VACANT; size]) {
            if leg.to != VACANT.to {
                self.put(leg);
            }
        }
    }
}

pub(super) struct Distances {
    rows: Vec<Row>,
}

impl Distances {
    pub fn new(stops: usize) -> Self {
        Self { rows: std::iter::repeat_with(Row::default).take(stops).collect() }
    }

    /// The number of stops, which is also the depot's own number.
    #[inline]
    pub fn depot(&self) -> StopId {
        self.rows.len() as StopId
    }

    /// The turns from `a` to another node `b`, or [`UNKNOWN`]. Every stop must have been measured.
    #[inline]
    pub fn between(&self, a: StopId, b: StopId) -> u32 {
        match self.rows.get(a as usize) {
            Some(row) if b != self.depot() => row.slots[row.slot(b)].turns,
            _ => 0,
        }
    }

    /// The depot has none.
    #[inline]
    pub fn partners(&self, node: StopId) -> &[Leg] {
        match self.rows.get(node as usize) {
            Some(row) => &row.partners,
            None => &[],
        }
    }

    /// Every stop nearer to `stop` than this has been recorded.
    #[inline]
    pub fn horizon(&self, stop: StopId) -> u32 {
        self.rows[stop as usize].horizon
    }

    pub fn widen_horizon(&mut self, stop: StopId, turns: u32) {
        self.rows[stop as usize].horizon = turns.max(self.horizon(stop));
    }

    pub fn record(&mut self, a: StopId, b: StopId, turns: u32) {
        let stops = self.rows.len();
        for (from, to) in [(a, b), (b, a)] {
            let row = &mut self.rows[from as usize];
            let size = row.slots.len();
            if size < stops && 3 * row.known >= NEAR.most_thirds_full * size {
                row.grow((2 * size).max(FIRST_SLOTS));
            }
            row.put(Leg { to, turns });
        }
    }

    /// Records the distance and makes the two partners. Returns whether they were not before.
    pub fn pair(&mut self, a: StopId, b: StopId, turns: u32) -> bool {
        if self.partners(a).iter().any(|leg| leg.to == b) {
            return false;
        }
        self.record(a, b, turns);
        let depot = Leg { to: self.depot(), turns: 0 };
        for (from, to) in [(a, b), (b, a)] {
            let partners = &mut self.rows[from as usize].partners;
            if partners.is_empty() {
                partners.reserve_exact(NEAR.first_partners);
                partners.push(depot);
            }
            let nearer = partners.iter().take_while(|leg| leg.turns <= turns).count();
            partners.insert(nearer, Leg { to, turns });
        }
        true
    }
}
