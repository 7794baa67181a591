//! The cheapest tour of every set of prizes, if its legs were allowed to cross.
//!
//! The cheapest tour of a set that ends at a prize is the cheapest tour of the rest, ending at any
//! of them, and one more leg (Bellman; Held and Karp). A real path that takes exactly that set costs
//! at least as much, since each of its legs does.

use super::distances::{Cost, Distances, FATAL, damage_of};
use crate::work::Meter;

/// A bit for each prize.
pub(super) type Set = u32;

/// Marks a set with no tour that the hero survives.
const NO_TOUR: u32 = u32::MAX;

pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let prize = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        prize
    })
}

pub(super) struct Tours {
    /// For each set so far, where its costs begin.
    starts: Vec<u32>,
    /// The cost of ending at each member of a set.
    costs: Vec<Cost>,
}

impl Tours {
    pub fn new() -> Self {
        Self { starts: vec![0], costs: Vec::new() }
    }

    /// The first set that is not worked out yet.
    pub fn next_set(&self) -> Set {
        self.starts.len() as Set
    }

    /// Works out the next set, and returns whether the hero survives some tour of it.
    pub fn add_set(&mut self, distances: &Distances, budget: i64, meter: &mut Meter) -> bool {
        let (set, start) = (self.next_set(), self.costs.len());
        let mut survives = false;
        for last in members(set) {
            let cost = self.cheapest(distances, set ^ 1 << last, last);
            survives |= damage_of(cost) <= budget;
            self.costs.push(cost);
            meter.add(if cost == FATAL { 1 } else { 1 + set.count_ones() as usize / 2 });
        }
        self.starts.push(if survives { start as u32 } else { NO_TOUR });
        if !survives {
            self.costs.truncate(start);
        }
        survives
    }

    /// The least cost of taking `before` in any order, and then `last`.
    #[inline]
    pub fn cheapest(&self, distances: &Distances, before: Set, last: usize) -> Cost {
        match self.starts[before as usize] {
            NO_TOUR => FATAL,
            _ if before == 0 => distances.between(distances.outside(), last),
            start => members(before)
                .zip(&self.costs[start as usize..])
                .fold(FATAL, |least, (prize, cost)| {
                    least.min(cost + distances.between(prize, last))
                }),
        }
    }
}
