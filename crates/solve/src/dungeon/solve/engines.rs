//! The engines that a dungeon gets, and how long each waits for its first turn.

use goldtrail_core::random::Random;

use super::backtrack::Backtracker;
use super::patches::Patches;
use super::priced_patches::PricedPatchSearch;
use super::prizes::{PrizeRoutes, PrizeSearch};
use super::prover::Prover;
use super::restarts::Restarts;
use super::rounding::Rounder;
use super::shared::Shared;
use super::tolls::Tolls;
use crate::search::Scheduler;

/// Where health is scarce, the relaxation is slow to guide anything. So the prover waits this much
/// times the square of the rooms: next to nothing at 16x16, and a fraction of a second at 64x64.
const ROOT_DELAY: f64 = 1.5;
/// The others wait for this much work. Longer speeds easy proofs, and slows early paths.
const PATCHES_DELAY: f64 = 2e7;
const PRICED_PATCHES_DELAY: f64 = 5e7;
const SMALL_RESTARTS_DELAY: f64 = 2e6;
/// With fewer rooms, a proof often comes before restarts could pay for themselves.
const SMALL_DUNGEON: usize = 500;
/// With fewer rooms than this for each prize, the prover is quicker than a search over prizes.
const ROOMS_PER_PRIZE: usize = 3;

pub(super) fn engines(shared: &Shared, seed: u64) -> Scheduler<Shared> {
    let (rooms, count) = (&shared.rooms, shared.rooms.open.len());
    let mut seeds = Random::new(seed);
    let mut random = || Random::new(seeds.bits().into());
    let mut all = Scheduler::new(|shared: &Shared| shared.best.revision);
    if shared.can_relax() {
        let delay = if shared.price > 0.0 { ROOT_DELAY * (count as f64).powi(2) } else { 1.0 };
        all.add("prover", delay, Box::new(Prover));
        all.add("rounding", 0.0, Box::new(Rounder::new(random())));
        let priced = PricedPatchSearch::new(&shared.graph, random());
        all.add("priced patches", PRICED_PATCHES_DELAY, Box::new(priced));
    } else {
        all.add("tolls", 0.0, Box::new(Tolls::new(rooms, shared.price)));
    }
    if ROOMS_PER_PRIZE * rooms.prizes().count() <= count {
        if let Some(sets) = PrizeSearch::new(rooms) {
            all.add("prize sets", 0.0, Box::new(sets));
        } else if let Some(routes) = PrizeRoutes::new(rooms) {
            all.add("prize routes", 0.0, Box::new(routes));
        }
    }
    all.add("backtracking", 0.0, Box::new(Backtracker::new(rooms, random())));
    all.add("patches", PATCHES_DELAY, Box::new(Patches::new(random())));
    let delay = if count < SMALL_DUNGEON { SMALL_RESTARTS_DELAY } else { 0.0 };
    all.add("restarts", delay, Box::new(Restarts::new(random())));
    all
}
