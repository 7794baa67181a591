//! Holds the engines, and runs whichever the scheduler picks.
//!
//! They share the best path and what the relaxation has taught. The prover, the searches over
//! prizes and the tolls each give a bound, which is true whenever and however seldom they run.

use goldtrail_core::random::Random;

use super::anneal::{Anneal, Schedule};
use super::best::Best;
use super::graph::Graph;
use super::guidance::Guidance;
use super::insight::insight;
use super::patches::{Effort, PatchSearch};
use super::priced_patches::PricedPatchSearch;
use super::prizes::{PrizeRoutes, PrizeSearch};
use super::restarts::Restarts;
use super::rooms::Rooms;
use super::rounding::round;
use super::scheduler::{Engine, Scheduler, Situation};
use super::tolls::Tolls;
use crate::search::Insight;
use crate::search::route::{BranchAndCut, WarmUp};
use crate::work::Meter;

/// A rounding is polished if it comes this near the best path. Less overlooks fewer good ones, but
/// leaves time for fewer roundings.
const WORTH_POLISHING: f64 = 0.93;
/// Cool enough to keep the rounding's shape, and short, since a small dungeon soon offers another.
const POLISH: Schedule = Schedule { heat: 0.3, cooling: 1.0, moves_per_room: 15 };
/// Roundings of a large dungeon are rarer and rougher, so a polish gets one more move a room for
/// this many rooms, up to a limit. More moves polish better, but fewer roundings.
const ROOMS_PER_POLISH_MOVE: usize = 15;
const MOST_POLISH_MOVES: usize = 100;
/// Few, large patches, mostly of likely rooms: under the limit on health, only a wide one can find
/// both a saving and somewhere to spend it.
const PATCH_EFFORT: Effort = Effort { allowance: 15_000_000, full_percent: 20 };
/// With fewer rooms than this for each prize, the prover is quicker than a search over prizes.
const ROOMS_PER_PRIZE: usize = 3;

pub(super) struct Portfolio {
    graph: Graph,
    guidance: Guidance,
    random: Random,
    prizes: Option<PrizeSearch>,
    prize_routes: Option<PrizeRoutes>,
    tolls: Option<Tolls>,
    /// Takes the prover's turns until it begins.
    warm_up: Option<WarmUp>,
    /// The polish of the last rounding, and the number of the solution that was rounded.
    polish: Option<Anneal>,
    rounded_at: u64,
    patches: PatchSearch,
    priced_patches: PricedPatchSearch,
    restarts: Restarts,
    pub scheduler: Scheduler,
}

/// The branch and cut that the engines run beside.
pub(super) enum Prover<'a> {
    /// A whole search, which is begun on its first turn.
    Own(&'a mut Option<BranchAndCut>),
    /// A helper's loan, if it has one. A helper leaves the other bounds to its lead.
    Guest(Option<&'a mut BranchAndCut>),
}

impl Prover<'_> {
    fn get(&self) -> Option<&BranchAndCut> {
        match self {
            Self::Own(prover) => prover.as_ref(),
            Self::Guest(guest) => guest.as_deref(),
        }
    }
}

/// A solution of the relaxation, with its price of health and a number to tell it from the last.
struct Relaxed<'a> {
    values: &'a [f64],
    price: f64,
    number: u64,
}

fn relaxed<'a>(
    warm_up: &'a Option<WarmUp>,
    prover: Option<&'a BranchAndCut>,
) -> Option<Relaxed<'a>> {
    let ((values, price), number) = match warm_up {
        Some(warm_up) => (warm_up.relaxed()?, warm_up.rounds()),
        None => (prover?.relaxed()?, prover?.solves()),
    };
    Some(Relaxed { values, price, number })
}

impl Portfolio {
    pub fn new(rooms: &Rooms, price: f64, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let graph = Graph::new(rooms);
        let is_sparse = ROOMS_PER_PRIZE * rooms.prizes().count() <= rooms.open.len();
        let prizes = PrizeSearch::new(rooms).filter(|_| is_sparse);
        Self {
            guidance: Guidance { price, visits: vec![0.0; rooms.all.len()], informed: false },
            prize_routes: PrizeRoutes::new(rooms).filter(|_| is_sparse && prizes.is_none()),
            prizes,
            tolls: None,
            warm_up: None,
            polish: None,
            rounded_at: 0,
            patches: PatchSearch::new(Random::new(random.bits().into()), PATCH_EFFORT),
            priced_patches: PricedPatchSearch::new(&graph, Random::new(random.bits().into())),
            restarts: Restarts::new(Random::new(random.bits().into())),
            scheduler: Scheduler::new(rooms.open.len(), price > 0.0),
            graph,
            random,
        }
    }

    /// The lowest of the bounds, the prover's aside.
    pub fn bound(&self) -> i64 {
        let bounds = [
            self.tolls.as_ref().map(|tolls| tolls.bound),
            self.prizes.as_ref().map(PrizeSearch::bound),
            self.prize_routes.as_ref().map(|routes| routes.bound),
            self.warm_up.as_ref().map(WarmUp::bound),
        ];
        bounds.into_iter().flatten().min().unwrap_or(i64::MAX)
    }

    pub fn insight(&self, rooms: &Rooms, prover: Option<&BranchAndCut>) -> Insight {
        let outlook = prover.map(BranchAndCut::outlook);
        insight(rooms, &self.graph, outlook.or(self.warm_up.as_ref().map(WarmUp::outlook)))
    }

    pub fn step(&mut self, rooms: &Rooms, best: &mut Best, beside: Prover, meter: &mut Meter) {
        let (prover, is_own) = (beside.get(), matches!(beside, Prover::Own(_)));
        let lowest = self.bound().min(prover.map_or(i64::MAX, BranchAndCut::bound));
        let routes = self.prize_routes.as_ref().filter(|_| is_own);
        let assignment = self.scheduler.next_assignment(Situation {
            can_prove: prover.map_or(is_own, BranchAndCut::is_busy),
            is_warming_up: self.warm_up.is_some(),
            can_round: self.polish.is_some()
                || relaxed(&self.warm_up, prover).is_some_and(|it| it.number != self.rounded_at),
            has_prizes: is_own
                && self.prizes.as_ref().is_some_and(|it| it.bound() > best.gold.max(0)),
            routes_lead: routes.map(|it| it.given_up <= best.gold && it.bound == lowest),
            has_tolls: is_own && !self.tolls.as_ref().is_some_and(Tolls::is_done),
            has_path: !best.path.is_empty(),
        });
        let (revision, before) = (best.revision, meter.spent());
        self.run(assignment.engine, rooms, best, beside, meter);
        self.scheduler.charge(assignment, meter.spent() - before, best.revision != revision);
    }

    pub fn run(
        &mut self,
        engine: Engine,
        rooms: &Rooms,
        best: &mut Best,
        prover: Prover,
        meter: &mut Meter,
    ) {
        let (graph, guidance) = (&self.graph, &self.guidance);
        match engine {
            Engine::Prover => self.prove(rooms, best, prover, meter),
            Engine::Prizes => {
                if let Some(prizes) = &mut self.prizes {
                    prizes.step(rooms, best, meter);
                }
            }
            Engine::PrizeRoutes => {
                if let Some(routes) = &mut self.prize_routes {
                    routes.step(rooms, best, meter);
                }
            }
            Engine::Tolls => self
                .tolls
                .get_or_insert_with(|| Tolls::new(rooms, guidance.price))
                .step(rooms, meter),
            Engine::Rounding => self.round(rooms, best, prover.get(), meter),
            Engine::Patches if self.patches.is_open() => {
                self.patches.step(rooms, graph, best, meter);
            }
            Engine::Patches => {
                self.patches.open(rooms, graph, guidance, &graph.problem, &best.path, meter)
            }
            Engine::PricedPatches => self.priced_patches.step(rooms, graph, guidance, best, meter),
            Engine::Restarts => self.restarts.step(rooms, &mut self.guidance, best, meter),
        }
    }

    fn prove(&mut self, rooms: &Rooms, best: &mut Best, prover: Prover, meter: &mut Meter) {
        let prover = match prover {
            Prover::Own(Some(prover)) | Prover::Guest(Some(prover)) => prover,
            Prover::Own(unbegun) => {
                let begin = || WarmUp::new(self.graph.problem.clone(), meter);
                *unbegun = self.warm_up.get_or_insert_with(begin).step(best.gold, meter);
                self.warm_up.take_if(|_| unbegun.is_some());
                return;
            }
            Prover::Guest(None) => return,
        };
        prover.step(best.gold, meter);
        if let Some(route) = prover.take_route() {
            best.offer(rooms, &self.graph.path(&route));
        }
    }

    /// Rounds the prover's latest solution, and polishes the result if it comes near the best.
    fn round(
        &mut self,
        rooms: &Rooms,
        best: &mut Best,
        prover: Option<&BranchAndCut>,
        meter: &mut Meter,
    ) {
        if let Some(polish) = &mut self.polish {
            polish.step(rooms, best, meter);
            self.polish.take_if(|polish| polish.is_done());
            return;
        }
        let Some(Relaxed { values, price, number }) = relaxed(&self.warm_up, prover) else {
            return;
        };
        self.rounded_at = number;
        self.guidance.learn(&self.graph, values, price);
        let path = round(rooms, &self.graph, values, &mut self.random, meter);
        let (gold, damage) = rooms.totals(&path);
        if gold as f64 - price * (damage - rooms.budget) as f64
            >= best.gold as f64 * WORTH_POLISHING
        {
            let moves = POLISH.moves_per_room + rooms.open.len() / ROOMS_PER_POLISH_MOVE;
            let schedule = Schedule { moves_per_room: moves.min(MOST_POLISH_MOVES), ..POLISH };
            self.polish =
                Some(Anneal::new(rooms, &path, price, schedule, self.random.bits().into()));
        }
        meter.add(10 * rooms.all.len());
    }
}
