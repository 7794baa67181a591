//! Engines, and how they share the work. That affects only how soon an answer comes.
//!
//! Each engine has a clock that advances by its work over its share, and the one furthest behind
//! goes next. So an engine that has had nothing to do catches up once it has.

use crate::ledger;
use crate::work::Meter;

/// One method of finding paths or bounds. Both go in `Shared`, which is all that engines know of
/// each other, so a search stays true with any of them left out.
pub(crate) trait Engine<Shared>: Send {
    /// Its share of the work now, or 0 while it has nothing to do. `is_leader` says that it was the
    /// last to improve the path.
    fn share(&self, shared: &Shared, is_leader: bool) -> f64;

    /// Does the next small piece of work.
    fn step(&mut self, shared: &mut Shared, meter: &mut Meter);
}

struct Seat<Shared> {
    name: &'static str,
    clock: f64,
    engine: Box<dyn Engine<Shared>>,
}

pub(crate) struct Scheduler<Shared> {
    seats: Vec<Seat<Shared>>,
    /// Of the best path.
    revision: fn(&Shared) -> u32,
    leader: Option<usize>,
}

impl<Shared> Scheduler<Shared> {
    pub fn new(revision: fn(&Shared) -> u32) -> Self {
        Self { seats: Vec::new(), revision, leader: None }
    }

    /// The engine first waits until one with a whole share has done `delay` work.
    pub fn add(&mut self, name: &'static str, delay: f64, engine: Box<dyn Engine<Shared>>) {
        if ledger::is_on(name) {
            self.seats.push(Seat { name, clock: delay, engine });
        }
    }

    /// Returns false if no engine has anything to do.
    pub fn step(&mut self, shared: &mut Shared, meter: &mut Meter) -> bool {
        let (mut next, mut earliest) = (None, f64::INFINITY);
        for (at, seat) in self.seats.iter().enumerate() {
            if seat.clock < earliest {
                let share = seat.engine.share(shared, self.leader == Some(at));
                if share > 0.0 {
                    (next, earliest) = (Some((at, share)), seat.clock);
                }
            }
        }
        let Some((at, share)) = next else { return false };
        let (seat, revision, before) =
            (&mut self.seats[at], (self.revision)(shared), meter.spent());
        seat.engine.step(shared, meter);
        let work = (meter.spent() - before).max(1);
        seat.clock += work as f64 / share;
        ledger::charge(seat.name, work);
        if (self.revision)(shared) != revision {
            self.leader = Some(at);
        }
        true
    }
}

#[cfg(test)]
impl<Shared> Scheduler<Shared> {
    /// Keeps only the named engines. The first need not wait.
    pub fn only(mut self, names: &[&str]) -> Self {
        self.seats.retain(|seat| names.contains(&seat.name));
        self.seats.iter_mut().for_each(|seat| seat.clock = 0.0);
        self
    }
}
