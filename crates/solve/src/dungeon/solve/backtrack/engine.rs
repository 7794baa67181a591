//! Backtracking as one of the solver's engines: it takes over where it can finish, and only there.
//!
//! Random probes size up its tree (Knuth, 1975): a walk that had 2, 3 and 2 ways on stands for 2, 6
//! and 12 paths. Backtracking waits until the other engines have had a good part of what it would
//! take itself, so neither can lose to the other by more than a small factor.

use goldtrail_core::random::Random;

use super::{Backtrack, Ceiling, Step};
use crate::dungeon::solve::rooms::Rooms;
use crate::dungeon::solve::shared::{Role, Shared};
use crate::search::Engine;
use crate::tuning::dungeon::BACKTRACK;
use crate::work::Meter;

/// The work of one move.
const MOVE_WORK: usize = 3;

pub(in super::super) struct Backtracker {
    search: Backtrack,
    probe: Backtrack,
    ceiling: Ceiling,
    random: Random,
    /// The work that the whole tree would take.
    estimate: Option<f64>,
    /// About what an engine with a whole share has had.
    elapsed: f64,
    steps: u32,
}

impl Backtracker {
    pub fn new(rooms: &Rooms, random: Random) -> Self {
        let [search, probe] = [(); 2].map(|()| Backtrack::new(rooms));
        let ceiling = Ceiling::new(rooms);
        Self { search, probe, ceiling, random, estimate: None, elapsed: 0.0, steps: 0 }
    }

    fn could_end_within(&self, patience: f64) -> bool {
        self.estimate.is_some_and(|estimate| estimate < patience * self.elapsed)
    }

    /// The moves that one random path stands for.
    fn probe(&mut self, Shared { rooms, best, .. }: &Shared, meter: &mut Meter) -> f64 {
        let (probe, mut paths, mut moves) = (&mut self.probe, 1.0_f64, 0.0);
        let mut ways = probe.entries.clone();
        while !ways.is_empty() && paths < 1e30 {
            paths *= ways.len() as f64;
            moves += 2.0 * paths;
            let room = ways[self.random.below(ways.len())];
            probe.advance(rooms, room);
            ways.clear();
            if probe.too_little(rooms, &self.ceiling, best).is_none() {
                ways.extend(
                    rooms.around(room).into_iter().filter(|&it| probe.may_enter(rooms, it)),
                );
            }
        }
        meter.add(20 + 5 * MOVE_WORK * probe.path.len());
        while !probe.path.is_empty() {
            probe.retreat(rooms);
        }
        moves
    }

    fn estimate(&mut self, shared: &Shared, meter: &mut Meter) {
        let (mut moves, mut probes) = (0.0, 0.0);
        while probes == 0.0 || meter.spent() < BACKTRACK.probing_work {
            (moves, probes) = (moves + self.probe(shared, meter), probes + 1.0);
        }
        let work = MOVE_WORK as f64 * moves / probes;
        self.estimate =
            Some(self.estimate.map_or(work, |old| old + BACKTRACK.fading * (work - old)));
    }

    fn search(&mut self, shared: &mut Shared, meter: &mut Meter) {
        let revision = shared.best.revision;
        while meter.may_continue() && shared.best.revision == revision {
            meter.add(MOVE_WORK);
            if let Step::Done =
                self.search.step(&shared.rooms, Some(&self.ceiling), &mut shared.best)
            {
                return shared.tighten(shared.best.gold);
            }
        }
    }
}

impl Engine<Shared> for Backtracker {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        match shared.role {
            Role::Helper => 0.0,
            _ if self.could_end_within(BACKTRACK.patience) => BACKTRACK.searching_share,
            _ => BACKTRACK.probing_share,
        }
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        let (share, before) = (self.share(shared, false), meter.spent());
        self.steps += 1;
        if self.steps.is_multiple_of(BACKTRACK.steps_per_probing)
            || !self.could_end_within(BACKTRACK.ceiling_patience)
        {
            self.estimate(shared, meter);
        } else if self.ceiling.grow(&shared.rooms, meter) {
            // All that follows needs the table.
        } else if self.could_end_within(BACKTRACK.patience) {
            self.search(shared, meter);
        } else {
            self.estimate(shared, meter);
        }
        self.elapsed += (meter.spent() - before) as f64 / share;
    }
}
