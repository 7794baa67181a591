//! Shares the work among the engines.
//!
//! Each engine has a clock that advances by its work over its share, and the one furthest behind
//! goes next. Small dungeons are mostly left to the prover; the larger the dungeon, the less likely
//! a proof, and the more goes to improving the path. Which engine does that best differs from map to
//! map, so the last one to succeed gets a larger share.

use super::anneal::{Anneal, Schedule};
use super::best::Best;
use super::graph::Graph;
use super::hints::Hints;
use super::restarts::Restarts;
use super::rooms::Rooms;
use super::rounding::round;
use super::tides::Tides;
use super::windows::{Effort, Windows};
use crate::random::Random;
use crate::search::route::BranchAndCut;
use crate::work::Work;

/// A rounding is polished if it comes this near the best path.
const WORTH_POLISHING: f64 = 0.93;
/// Past this many rooms, one pivot or factorisation would be too long a step.
const MOST_ROOMS_TO_RELAX: usize = 10_000;
const WINDOW_EFFORT: Effort = Effort { allowance: 15_000_000, full_percent: 20 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Engine {
    Prover,
    Rounding,
    Windows,
    Tides,
    Restarts,
}

const ENGINES: [Engine; 5] =
    [Engine::Prover, Engine::Rounding, Engine::Windows, Engine::Tides, Engine::Restarts];

pub(super) struct Portfolio {
    graph: Graph,
    hints: Hints,
    random: Random,
    prover: Option<BranchAndCut>,
    /// The polish of the last rounding, and the prover's count of solves when that was made.
    polish: Option<Anneal>,
    rounded_at: u64,
    windows: Windows,
    tides: Tides,
    restarts: Restarts,
    /// The last engine to improve the best path.
    leader: Engine,
    clocks: [f64; ENGINES.len()],
}

impl Portfolio {
    pub fn new(rooms: &Rooms, price: f64, seed: u64) -> Self {
        let mut random = Random::new(seed);
        // A small dungeon is often proven before the other engines could pay for themselves.
        let head_start = if rooms.open.len() < 500 { 1.0 } else { 0.0 };
        let graph = Graph::new(rooms);
        Self {
            hints: Hints { price, favour: vec![0.0; rooms.spots.len()], informed: false },
            prover: None,
            polish: None,
            rounded_at: 0,
            windows: Windows::new(Random::new(random.bits().into()), WINDOW_EFFORT),
            tides: Tides::new(&graph, Random::new(random.bits().into())),
            restarts: Restarts::new(Random::new(random.bits().into())),
            clocks: [1.0, 0.0, 2e7, 5e7, 2e6 * head_start],
            leader: Engine::Prover,
            graph,
            random,
        }
    }

    pub fn bound(&self) -> i64 {
        self.prover.as_ref().map_or(i64::MAX, BranchAndCut::bound)
    }

    pub fn step(&mut self, rooms: &Rooms, best: &mut Best) -> Work {
        let (mut next, mut next_share) = (Engine::Restarts, 0.0);
        for engine in ENGINES {
            let share = self.share(engine, rooms, best);
            if share > 0.0
                && (next_share == 0.0 || self.clocks[engine as usize] < self.clocks[next as usize])
            {
                (next, next_share) = (engine, share);
            }
        }
        let revision = best.revision;
        let work = self.run(next, rooms, best);
        if best.revision != revision {
            self.leader = next;
        }
        self.clocks[next as usize] += work as f64 / next_share;
        work
    }

    /// An engine's share of the work, or 0 if it has nothing to do.
    fn share(&self, engine: Engine, rooms: &Rooms, best: &Best) -> f64 {
        let prover = self.prover.as_ref();
        let at_root = prover.is_some_and(|prover| prover.branches() == 0);
        let size = (rooms.open.len() as f64 / 1000.0).min(if at_root { 1.0 } else { 4.0 });
        let fresh = |prover: &BranchAndCut| {
            prover.relaxed().is_some() && prover.solves() != self.rounded_at
        };
        let size = size * if engine == self.leader { 3.0 } else { 1.0 };
        match engine {
            Engine::Prover if rooms.open.len() <= MOST_ROOMS_TO_RELAX => 1.0,
            Engine::Rounding if self.polish.is_some() || prover.is_some_and(fresh) => 0.3,
            Engine::Windows if best.path.is_empty() => 1.0,
            Engine::Windows => (0.12 * size).max(0.15),
            Engine::Tides if !best.path.is_empty() => 0.4 * size,
            Engine::Restarts if rooms.open.len() > MOST_ROOMS_TO_RELAX => 0.4 * size,
            Engine::Restarts => (0.2 * size).max(0.05),
            _ => 0.0,
        }
    }

    pub fn run(&mut self, engine: Engine, rooms: &Rooms, best: &mut Best) -> Work {
        let (graph, hints) = (&self.graph, &self.hints);
        match engine {
            Engine::Prover => self.prove(rooms, best),
            Engine::Rounding => self.round(rooms, best),
            Engine::Windows if self.windows.is_open() => self.windows.step(rooms, graph, best).0,
            Engine::Windows => self.windows.open(rooms, graph, hints, &graph.problem, &best.path),
            Engine::Tides => self.tides.step(rooms, graph, hints, best),
            Engine::Restarts => self.restarts.step(rooms, &mut self.hints, best),
        }
    }

    fn prove(&mut self, rooms: &Rooms, best: &mut Best) -> Work {
        let Some(prover) = &mut self.prover else {
            self.prover = Some(BranchAndCut::new(self.graph.problem.clone(), best.gold));
            return 0;
        };
        prover.raise_floor(best.gold);
        let work = prover.step();
        if let Some(route) = prover.take_route() {
            best.offer(rooms, &self.graph.path(&route));
        }
        work
    }

    /// Rounds the prover's latest solution, and polishes the result if it comes near the best.
    fn round(&mut self, rooms: &Rooms, best: &mut Best) -> Work {
        if let Some(polish) = &mut self.polish {
            let work = polish.step(rooms, best);
            self.polish.take_if(|polish| polish.is_done());
            return work;
        }
        let Some(prover) = &self.prover else { return 0 };
        let Some((values, price)) = prover.relaxed() else { return 0 };
        self.rounded_at = prover.solves();
        self.hints.learn(&self.graph, values, price);
        let (path, work) = round(rooms, &self.graph, values, &mut self.random);
        let (gold, damage) = rooms.totals(&path);
        if gold as f64 - price * (damage - rooms.budget) as f64
            >= best.gold as f64 * WORTH_POLISHING
        {
            let moves_per_room = (15 + rooms.open.len() / 15).min(100);
            let schedule = Schedule { heat: 0.3, cooling: 1.0, moves_per_room };
            self.polish =
                Some(Anneal::new(rooms, &path, price, schedule, self.random.bits().into()));
        }
        work + 10 * rooms.spots.len() as Work
    }
}
