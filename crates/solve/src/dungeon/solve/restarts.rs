//! Fresh attempts that owe nothing to the prover, each longer than the last of its kind.
//!
//! A round is a polish of the best path, a beam search, annealing from hot, and another beam. The
//! beam suits a hero who can see little of the map, and annealing the rest. They only offer paths.

use goldtrail_core::random::Random;

use super::anneal::Anneal;
use super::beam::Beam;
use super::first_paths::richest_approach;
use super::shared::Shared;
use crate::ledger;
use crate::search::Engine;
use crate::tuning::dungeon::{RESTARTS, Schedule};
use crate::work::Meter;

enum Attempt {
    Beam(Beam),
    Anneal(Anneal),
}

pub(super) struct Restarts {
    random: Random,
    attempt: Option<Attempt>,
    begun: usize,
}

impl Restarts {
    pub fn new(random: Random) -> Self {
        Self { random, attempt: None, begun: 0 }
    }

    fn begin(&mut self, shared: &Shared) {
        let (Shared { rooms, best, .. }, round) = (shared, self.begun / 4);
        let path = if best.path.is_empty() { &richest_approach(rooms) } else { &best.path };
        let [cool, hot] = RESTARTS.most_doublings;
        match self.begun % 4 {
            0 => self.anneal(shared, path, RESTARTS.cool, (2 * round).min(cool)),
            2 => self.anneal(shared, path, RESTARTS.hot, round.min(hot)),
            _ if !ledger::uses("beam") => self.attempt = None,
            _ => {
                let width = (RESTARTS.beam_width_per_round * (round + 1))
                    .min(RESTARTS.most_beam_bits / rooms.all.len());
                let price = shared.price * RESTARTS.beam_price_factors[self.begun / 2 % 2];
                let beam = Beam::new(shared, width, price, &mut self.random);
                self.attempt = Some(Attempt::Beam(beam));
            }
        }
        self.begun += 1;
    }

    fn anneal(&mut self, shared: &Shared, path: &[u32], mut schedule: Schedule, doublings: usize) {
        schedule.2 <<= doublings;
        let anneal =
            Anneal::new(&shared.rooms, path, shared.price, schedule, self.random.bits().into());
        self.attempt = Some(Attempt::Anneal(anneal));
    }
}

impl Engine<Shared> for Restarts {
    fn share(&self, shared: &Shared, is_leader: bool) -> f64 {
        let share = if shared.may_pivot() { RESTARTS.share } else { RESTARTS.huge_share };
        (share * shared.scale(is_leader)).max(RESTARTS.least_share)
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        match &mut self.attempt {
            Some(Attempt::Beam(beam)) if !beam.is_done() => return beam.step(&shared.rooms, meter),
            Some(Attempt::Anneal(anneal)) if !anneal.is_done() => {
                return anneal.step(&shared.rooms, &mut shared.best, meter);
            }
            Some(Attempt::Beam(beam)) => {
                let path = beam.richest();
                shared.offer(&path);
                self.anneal(shared, &path, RESTARTS.after_beam, 0);
            }
            finished => {
                if let (Some(Attempt::Anneal(anneal)), true) = (finished, shared.visits.is_empty())
                {
                    shared.price = anneal.price;
                }
                self.begin(shared);
            }
        }
        meter.add(10 * shared.rooms.all.len());
    }
}
