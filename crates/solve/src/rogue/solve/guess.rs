//! Guesses penalties from each stop's partners alone, for less than the cost of one tree.
//!
//! Call an edge cheap if its cost, with the penalties of both ends, is below zero. A walk has two
//! edges at each stop, so each stop in turn takes the penalty that leaves it two cheap ones. A few
//! passes gain about half of what the ascent could. Any penalties give a true bound, so a poor guess
//! costs only time.

use super::distances::Distances;
use super::penalties::{MAX_PENALTY, SCALE};
use super::walk::StopId;
use crate::tuning::rogue::SHORTEN;
use crate::work::Meter;

/// The guesses are rounded to this, so that waves leave in large groups and the sweep crosses the
/// map in order. Coarser is kinder to the cache, but gives a lower bound.
const GRAIN: i64 = SCALE / 4;

pub(super) struct Guess {
    pub penalties: Vec<i64>,
    /// Stops visited, over all passes.
    visits: usize,
}

impl Guess {
    pub fn new(stops: usize) -> Self {
        Self { penalties: vec![-SCALE / 2; stops], visits: 0 }
    }

    /// Returns whether the guess is complete.
    pub fn step(&mut self, distances: &Distances, meter: &mut Meter) -> bool {
        let count = self.penalties.len();
        while self.visits < SHORTEN.guess_passes * count {
            if !meter.may_continue() {
                return false;
            }
            let stop = self.visits % count;
            let partners = &distances.partners(stop as StopId)[1..];
            // The three cheapest edges, without this stop's own penalty.
            let mut least = [i64::MAX; 3];
            for leg in partners {
                let mut cost = SCALE * i64::from(leg.turns) + self.penalties[leg.to as usize];
                for kept in &mut least {
                    (*kept, cost) = (cost.min(*kept), cost.max(*kept));
                }
            }
            if partners.len() >= least.len() {
                let penalty = -(least[1] + least[2]) / 2;
                self.penalties[stop] = penalty.clamp(-MAX_PENALTY / 2, MAX_PENALTY / 2);
            }
            self.visits += 1;
            meter.add(5 + 2 * partners.len());
        }
        self.penalties.iter_mut().for_each(|penalty| *penalty = *penalty / GRAIN * GRAIN);
        true
    }
}
