//! Shares the work among the engines. It affects only how soon an answer comes.
//!
//! Each engine has a clock that advances by its work over its share, and the one furthest behind
//! goes next. Small dungeons are mostly left to the prover; the larger the dungeon, the less likely
//! a proof, and the more goes to improving the path. Which engine does that best differs from map
//! to map, so the last one to succeed gets a larger share.

use crate::work::Work;

/// Past this many rooms the prover does not run. It would tighten the bound, but one pivot or
/// factorisation would be too long a step.
const MOST_ROOMS_TO_RELAX: usize = 10_000;

/// The unit of shares. Whatever another engine gets finds paths sooner, and delays a proof.
const PROVER_SHARE: f64 = 1.0;
/// The search over prizes gets one share for this many rooms, since more rooms slow it far less
/// than they slow the prover.
const ROOMS_PER_PRIZES_SHARE: f64 = 150.0;
/// The graph of prizes gets the same up to this while its bound is the lowest, and otherwise just
/// enough to catch up if it can.
const MOST_ROUTES_SHARE: f64 = 2.5;
const TRAILING_ROUTES_SHARE: f64 = 0.15;
/// Rounding's paths let the prover prune, so it gets this much at any size.
const ROUNDING_SHARE: f64 = 0.3;
/// For patches while no dead end is known, when there is no answer at all to show.
const FIRST_PATH_SHARE: f64 = 1.0;
/// For each unit of scale, and at least. Patches find the last of the gold, even in small dungeons.
const PATCHES_SHARE: f64 = 0.12;
const LEAST_PATCHES_SHARE: f64 = 0.15;
/// For each unit of scale, with no floor: moving health about pays only on a large map.
const PRICED_PATCHES_SHARE: f64 = 0.4;
/// For each unit of scale, and at least. Restarts insure against a relaxation that misleads.
const RESTARTS_SHARE: f64 = 0.2;
const LEAST_RESTARTS_SHARE: f64 = 0.05;
/// With no prover, restarts get more, since they alone then find the price of health.
const UNGUIDED_RESTARTS_SHARE: f64 = 0.4;

/// With helpers, the lead's searches for paths keep this part of their shares, since only it can
/// solve the root. Less proves sooner, but helpers find paths without the root's guidance.
const LED_SHARE: f64 = 0.3;

/// This many rooms make one unit of scale. Fewer turns from proofs to paths on smaller dungeons.
const ROOMS_PER_SCALE: f64 = 1000.0;
/// More would improve a huge dungeon's path faster, but starve its bound.
const MOST_SCALE: f64 = 4.0;
/// Lower, because the warm-up gives most of the bound and guides the other engines.
const MOST_SCALE_IN_WARM_UP: f64 = 0.6;
/// Multiplies the leader's scale. More follows up a success harder, but finds a better engine
/// later.
const LEADER_BOOST: f64 = 3.0;

/// Where the clocks start: an engine waits until the prover has done this much work. A longer delay
/// speeds easy proofs, and slows early paths. The prover's own lets undelayed restarts go first.
const PROVER_DELAY: f64 = 1.0;
/// Where health is scarce, the relaxation is slow to guide anything. So the prover waits this much
/// times the square of the rooms: next to nothing at 16x16, and a fraction of a second at 64x64.
const ROOT_DELAY: f64 = 1.5;
const PATCHES_DELAY: f64 = 2e7;
const PRICED_PATCHES_DELAY: f64 = 5e7;
const SMALL_RESTARTS_DELAY: f64 = 2e6;
/// With fewer rooms, a proof often comes before restarts could pay for themselves, so they wait
/// too.
const SMALL_DUNGEON: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Engine {
    Prover,
    Prizes,
    Rounding,
    Patches,
    PricedPatches,
    Restarts,
    Tolls,
    PrizeRoutes,
}

const ENGINES: [Engine; 8] = [
    Engine::Prover,
    Engine::Prizes,
    Engine::Rounding,
    Engine::Patches,
    Engine::PricedPatches,
    Engine::Restarts,
    Engine::Tolls,
    Engine::PrizeRoutes,
];

/// What decides which engines have something to do.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    /// The prover has a subproblem to work on, or has yet to begin.
    pub can_prove: bool,
    /// The sweeps that come before the prover are under way.
    pub is_warming_up: bool,
    /// There is a new solution to round, or a rounding to polish.
    pub can_round: bool,
    /// The search over prizes applies, and has sets left to try.
    pub has_prizes: bool,
    /// Where the graph of prizes is searched: whether its bound is the lowest, and can still fall.
    pub routes_lead: Option<bool>,
    /// The tolls have sweeps left.
    pub has_tolls: bool,
    pub has_path: bool,
}

pub(super) struct Assignment {
    pub engine: Engine,
    share: f64,
}

pub(super) struct Scheduler {
    room_count: usize,
    /// The last engine to improve the best path.
    leader: Engine,
    pub has_helpers: bool,
    clocks: [f64; ENGINES.len()],
}

impl Scheduler {
    pub fn new(room_count: usize, is_health_scarce: bool) -> Self {
        let clocks = ENGINES.map(|engine| match engine {
            Engine::Prover if is_health_scarce => ROOT_DELAY * (room_count as f64).powi(2),
            Engine::Prover => PROVER_DELAY,
            Engine::Patches => PATCHES_DELAY,
            Engine::PricedPatches => PRICED_PATCHES_DELAY,
            Engine::Restarts if room_count < SMALL_DUNGEON => SMALL_RESTARTS_DELAY,
            Engine::Prizes
            | Engine::PrizeRoutes
            | Engine::Tolls
            | Engine::Rounding
            | Engine::Restarts => 0.0,
        });
        Self { room_count, leader: Engine::Prover, has_helpers: false, clocks }
    }

    pub fn next_assignment(&self, situation: Situation) -> Assignment {
        let clock = |assignment: &Assignment| self.clocks[assignment.engine as usize];
        let assignment =
            |engine| Some(Assignment { engine, share: self.share(engine, situation)? });
        let assignments = ENGINES.into_iter().filter_map(assignment);
        assignments
            .min_by(|a, b| clock(a).total_cmp(&clock(b)))
            .expect("restarts always have a share")
    }

    /// Accounts for a turn that took `work`, and may have `improved` the best path.
    pub fn charge(&mut self, assignment: Assignment, work: Work, improved: bool) {
        self.clocks[assignment.engine as usize] += work as f64 / assignment.share;
        if improved {
            self.leader = assignment.engine;
        }
    }

    /// An engine's share of the work, unless it has nothing to do.
    fn share(&self, engine: Engine, situation: Situation) -> Option<f64> {
        let has_prover = self.room_count <= MOST_ROOMS_TO_RELAX;
        let most_scale = if situation.is_warming_up { MOST_SCALE_IN_WARM_UP } else { MOST_SCALE };
        let scale = (self.room_count as f64 / ROOMS_PER_SCALE).min(most_scale);
        let scale = if engine == self.leader { scale * LEADER_BOOST } else { scale };
        let prizes_share = (self.room_count as f64 / ROOMS_PER_PRIZES_SHARE).max(PROVER_SHARE);
        let share = match engine {
            Engine::Prover => (situation.can_prove && has_prover).then_some(PROVER_SHARE),
            Engine::Prizes => situation.has_prizes.then_some(prizes_share),
            Engine::PrizeRoutes => situation.routes_lead.map(|leads| {
                if leads { prizes_share.min(MOST_ROUTES_SHARE) } else { TRAILING_ROUTES_SHARE }
            }),
            Engine::Tolls => (situation.has_tolls && !has_prover).then_some(PROVER_SHARE),
            Engine::Rounding => situation.can_round.then_some(ROUNDING_SHARE),
            Engine::Patches if !situation.has_path => Some(FIRST_PATH_SHARE),
            // With no relaxation to aim them, patches do less for a huge map than restarts.
            Engine::Patches | Engine::PricedPatches if !has_prover => None,
            Engine::Patches => Some((PATCHES_SHARE * scale).max(LEAST_PATCHES_SHARE)),
            Engine::PricedPatches => situation.has_path.then_some(PRICED_PATCHES_SHARE * scale),
            Engine::Restarts if !has_prover => Some(UNGUIDED_RESTARTS_SHARE * scale),
            Engine::Restarts => Some((RESTARTS_SHARE * scale).max(LEAST_RESTARTS_SHARE)),
        };
        let is_shared =
            matches!(engine, Engine::Patches | Engine::PricedPatches | Engine::Restarts);
        share.map(|share| if is_shared && self.has_helpers { share * LED_SHARE } else { share })
    }
}
