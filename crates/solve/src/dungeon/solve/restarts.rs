//! Fresh attempts that owe nothing to the prover, each longer than the last of its kind.
//!
//! A round is a polish of the best path, a beam search, annealing from hot, and another beam. The
//! beam suits a hero who can see little of the map, and annealing the rest. They only offer paths.

use goldtrail_core::random::Random;

use super::anneal::{Anneal, Schedule};
use super::beam::Beam;
use super::best::Best;
use super::first_paths::richest_approach;
use super::guidance::Guidance;
use super::rooms::Rooms;
use crate::work::Meter;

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

    pub fn step(
        &mut self,
        rooms: &Rooms,
        guidance: &mut Guidance,
        best: &mut Best,
        meter: &mut Meter,
    ) {
        match &mut self.attempt {
            Some(Attempt::Beam(beam)) if !beam.is_done() => return beam.step(rooms, meter),
            Some(Attempt::Anneal(anneal)) if !anneal.is_done() => {
                return anneal.step(rooms, best, meter);
            }
            Some(Attempt::Beam(beam)) => {
                let path = beam.richest();
                best.offer(rooms, &path);
                self.anneal(rooms, &path, guidance, AFTER_BEAM);
            }
            finished => {
                if let (Some(Attempt::Anneal(anneal)), false) = (finished, guidance.informed) {
                    guidance.price = anneal.price;
                }
                self.begin(rooms, guidance, best);
            }
        }
        meter.add(10 * rooms.all.len());
    }

    fn begin(&mut self, rooms: &Rooms, guidance: &Guidance, best: &Best) {
        let round = self.begun / 4;
        let path = if best.path.is_empty() { &richest_approach(rooms) } else { &best.path };
        match self.begun % 4 {
            0 => self.anneal(
                rooms,
                path,
                guidance,
                doubled(COOL, (2 * round).min(MOST_COOL_DOUBLINGS)),
            ),
            2 => self.anneal(rooms, path, guidance, doubled(HOT, round.min(MOST_HOT_DOUBLINGS))),
            _ => {
                let width =
                    (BEAM_WIDTH_PER_ROUND * (round + 1)).min(MOST_BEAM_BITS / rooms.all.len());
                let price = guidance.price * BEAM_PRICE_FACTORS[self.begun / 2 % 2];
                self.attempt =
                    Some(Attempt::Beam(Beam::new(rooms, width, price, guidance, &mut self.random)));
            }
        }
        self.begun += 1;
    }

    fn anneal(&mut self, rooms: &Rooms, path: &[u32], guidance: &Guidance, schedule: Schedule) {
        let anneal = Anneal::new(rooms, path, guidance.price, schedule, self.random.bits().into());
        self.attempt = Some(Attempt::Anneal(anneal));
    }
}

fn doubled(schedule: Schedule, times: usize) -> Schedule {
    Schedule { moves_per_room: schedule.moves_per_room << times, ..schedule }
}
