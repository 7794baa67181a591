//! Fresh attempts that owe nothing to the prover, each longer than the last of its kind.
//!
//! A round is a polish of the best path, a beam search, annealing from hot, and another beam. The
//! beam suits a hero who can see little of the map, and annealing the rest. They only offer paths.

use goldtrail_core::random::Random;

use super::anneal::{Anneal, Schedule};
use super::beam::Beam;
use super::first_paths::richest_approach;
use super::shared::Shared;
use crate::search::Engine;
use crate::work::Meter;

/// For each unit of scale, and at least. Restarts insure against a relaxation that misleads.
const SHARE: f64 = 0.2;
const LEAST_SHARE: f64 = 0.05;
/// With no prover they get more, since they alone then find the price of health.
const UNGUIDED_SHARE: f64 = 0.4;
/// Keeps the best path's shape, and starts short so that it pays early.
const COOL: Schedule = Schedule { heat: 0.3, cooling: 1.5, moves_per_room: 30 };
/// Forgets the path's shape, so it can find a better one but needs more moves.
const HOT: Schedule = Schedule { heat: 0.9, cooling: 2.5, moves_per_room: 100 };
/// Warm enough to mend a beam's greedy choices, and too cool to lose the ground that it found.
const AFTER_BEAM: Schedule = Schedule { heat: 0.4, cooling: 1.5, moves_per_room: 100 };
/// How often each kind of run may double in length. Longer runs end better, but hold up the rest.
const MOST_COOL_DOUBLINGS: usize = 10;
const MOST_HOT_DOUBLINGS: usize = 8;
/// Each round's beams hold this many more paths. Wider beams see more, and take longer.
const BEAM_WIDTH_PER_ROUND: usize = 100;
/// A round's two beams multiply the price by these. Paths of one length are ranked together, so at
/// the true price the spendthrifts crowd out those that would last. Too high a one shuns all risk.
const BEAM_PRICE_FACTORS: [f64; 2] = [2.0, 1.0];
/// A beam's step copies a bit for each room and path. This keeps it short, by narrowing the beam.
const MOST_BEAM_BITS: usize = 3_000_000;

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
        let (Shared { rooms, best, visits, .. }, round) = (shared, self.begun / 4);
        let path = if best.path.is_empty() { &richest_approach(rooms) } else { &best.path };
        match self.begun % 4 {
            0 => self.anneal(shared, path, doubled(COOL, (2 * round).min(MOST_COOL_DOUBLINGS))),
            2 => self.anneal(shared, path, doubled(HOT, round.min(MOST_HOT_DOUBLINGS))),
            _ => {
                let width =
                    (BEAM_WIDTH_PER_ROUND * (round + 1)).min(MOST_BEAM_BITS / rooms.all.len());
                let price = shared.price * BEAM_PRICE_FACTORS[self.begun / 2 % 2];
                let beam = Beam::new(rooms, width, price, visits, &mut self.random);
                self.attempt = Some(Attempt::Beam(beam));
            }
        }
        self.begun += 1;
    }

    fn anneal(&mut self, Shared { rooms, price, .. }: &Shared, path: &[u32], schedule: Schedule) {
        let anneal = Anneal::new(rooms, path, *price, schedule, self.random.bits().into());
        self.attempt = Some(Attempt::Anneal(anneal));
    }
}

impl Engine<Shared> for Restarts {
    fn share(&self, shared: &Shared, is_leader: bool) -> f64 {
        let share = if shared.can_relax() { SHARE } else { UNGUIDED_SHARE };
        (share * shared.scale(is_leader)).max(LEAST_SHARE)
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
                self.anneal(shared, &path, AFTER_BEAM);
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

fn doubled(schedule: Schedule, times: usize) -> Schedule {
    Schedule { moves_per_room: schedule.moves_per_room << times, ..schedule }
}
