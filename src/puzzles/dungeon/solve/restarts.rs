//! Fresh attempts that owe nothing to the prover, each longer than the last of its kind.
//!
//! The first polishes the best path. After that, a beam search followed by a polish alternates with
//! annealing from hot: the beam suits a hero who can see little of the map, and annealing the rest.

use super::anneal::{Anneal, Schedule};
use super::beam::Beam;
use super::best::Best;
use super::first_paths::richest_approach;
use super::hints::Hints;
use super::rooms::Rooms;
use crate::random::Random;
use crate::work::Work;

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

    pub fn step(&mut self, rooms: &Rooms, hints: &mut Hints, best: &mut Best) -> Work {
        match &mut self.attempt {
            Some(Attempt::Beam(beam)) if !beam.is_done() => return beam.step(rooms),
            Some(Attempt::Anneal(anneal)) if !anneal.is_done() => return anneal.step(rooms, best),
            Some(Attempt::Beam(beam)) => {
                let path = beam.richest();
                best.offer(rooms, &path);
                let schedule = Schedule { heat: 0.4, cooling: 1.5, moves_per_room: 100 };
                self.anneal(rooms, &path, hints, schedule);
            }
            finished => {
                if let (Some(Attempt::Anneal(anneal)), false) = (finished, hints.informed) {
                    hints.price = anneal.price;
                }
                self.begin(rooms, hints, best);
            }
        }
        10 * rooms.spots.len() as Work
    }

    fn begin(&mut self, rooms: &Rooms, hints: &Hints, best: &Best) {
        let round = self.begun / 4;
        let path = if best.path.is_empty() { &richest_approach(rooms) } else { &best.path };
        match self.begun % 4 {
            0 => self.anneal(
                rooms,
                path,
                hints,
                Schedule { heat: 0.3, cooling: 1.5, moves_per_room: 30 << (2 * round).min(10) },
            ),
            2 => self.anneal(
                rooms,
                path,
                hints,
                Schedule { heat: 0.9, cooling: 2.5, moves_per_room: 100 << round.min(8) },
            ),
            _ => {
                // A round copies a map of visited rooms for each path, so huge maps get fewer.
                let width = (100 * (round + 1)).min(3_000_000 / rooms.spots.len());
                self.attempt =
                    Some(Attempt::Beam(Beam::new(rooms, width, hints, &mut self.random)));
            }
        }
        self.begun += 1;
    }

    fn anneal(&mut self, rooms: &Rooms, path: &[u32], hints: &Hints, schedule: Schedule) {
        let anneal = Anneal::new(rooms, path, hints.price, schedule, self.random.bits().into());
        self.attempt = Some(Attempt::Anneal(anneal));
    }
}
