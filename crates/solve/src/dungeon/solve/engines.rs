//! The engines that a dungeon gets, and how long each waits for its first turn.

use goldtrail_core::random::Random;

use super::backtrack::Backtracker;
use super::patches::PatchSearch;
use super::prizes::{PrizeRoutes, PrizeSearch};
use super::prover::Prover;
use super::restarts::Restarts;
use super::rounding::Rounder;
use super::shared::Shared;
use crate::search::Scheduler;
use crate::tuning::dungeon::ENGINES;

pub(super) fn engines(shared: &Shared, seed: u64) -> Scheduler<Shared> {
    let (rooms, count) = (&shared.rooms, shared.rooms.open.len());
    let mut seeds = Random::new(seed);
    let mut random = || Random::new(seeds.bits().into());
    let mut all = Scheduler::new(|shared: &Shared| shared.best.revision);
    let delay = (ENGINES.root_delay * (count as f64).powi(2)).min(ENGINES.longest_root_delay);
    all.add("prover", if shared.price > 0.0 { delay } else { 1.0 }, Box::new(Prover));
    all.add("rounding", 0.0, Box::new(Rounder::new(random())));
    if ENGINES.rooms_per_prize * rooms.prizes().count() <= count {
        if let Some(sets) = PrizeSearch::new(rooms) {
            all.add("prize sets", 0.0, Box::new(sets));
        } else if let Some(routes) = PrizeRoutes::new(rooms) {
            all.add("prize routes", 0.0, Box::new(routes));
        }
    }
    all.add("backtracking", 0.0, Box::new(Backtracker::new(rooms, random())));
    all.add("patches", ENGINES.patches_delay, Box::new(PatchSearch::new(random())));
    let delay = if count < ENGINES.small_dungeon { ENGINES.restarts_delay } else { 0.0 };
    all.add("restarts", delay, Box::new(Restarts::new(random())));
    all
}
