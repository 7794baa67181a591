//! Shares the work among the engines.

use super::anneal::Anneal;
use super::best::Best;
use super::first_paths::richest_approach;
use super::graph::Graph;
use super::rooms::Rooms;
use super::windows::Windows;
use crate::random::Random;
use crate::search::route::BranchAndCut;
use crate::work::Work;

const ANNEAL: usize = 0;
const WINDOWS: usize = 1;
const PROVER: usize = 2;

pub(super) struct Portfolio {
    graph: Graph,
    anneal: Anneal,
    windows: Option<Windows>,
    prover: Option<BranchAndCut>,
    seed: u64,
    /// Each engine's work, divided by its share at the time. The one furthest behind goes next.
    clock: [f64; 3],
    spent: [Work; 3],
    next_guide: Work,
}

impl Portfolio {
    pub fn new(rooms: &Rooms, best: &Best, price: f64, seed: u64) -> Self {
        let start = if best.path.is_empty() { richest_approach(rooms) } else { best.path.clone() };
        let anneal = Anneal::new(rooms, &start, price, Random::new(seed));
        Self {
            graph: Graph::new(rooms),
            anneal,
            windows: None,
            prover: None,
            seed,
            clock: [0.0; 3],
            spent: [0; 3],
            next_guide: 0,
        }
    }

    pub fn bound(&self) -> i64 {
        self.prover.as_ref().map_or(i64::MAX, BranchAndCut::bound)
    }

    pub fn step(&mut self, rooms: &Rooms, best: &mut Best) -> Work {
        let shares = [0.1, 0.2, 0.7];
        let warm = self.anneal.runs >= 1;
        let mut engine = ANNEAL;
        for other in [WINDOWS, PROVER] {
            if warm && shares[other] > 0.0 && self.clock[other] < self.clock[engine] {
                engine = other;
            }
        }
        let before = best.gold;
        let work = match engine {
            WINDOWS if !best.path.is_empty() => {
                let windows = self.windows.get_or_insert_with(|| {
                    Windows::new(Random::new(!self.seed), self.anneal.price)
                });
                windows.step(rooms, &self.graph, best)
            }
            PROVER => self.prove(rooms, best),
            _ => self.anneal.step(rooms, best),
        };
        if warm {
            self.clock[engine] += work as f64 / shares[engine];
        }
        self.spent[engine] += work;
        if 0.0 > 0.0
            && (best.gold > before && warm && (0.0 > 2.0 || rooms.open.len() < 500)
                || best.gold >= self.bound())
        {
            eprintln!(
                "  {:?} e{} gold {} bound {} br {}",
                self.spent.map(|w| w / 100000),
                engine,
                best.gold,
                self.bound(),
                self.prover.as_ref().map_or(0, |p| p.branches())
            );
        }
        work
    }

    fn prove(&mut self, rooms: &Rooms, best: &mut Best) -> Work {
        let prover = self
            .prover
            .get_or_insert_with(|| BranchAndCut::new(self.graph.problem.clone(), best.gold));
        prover.raise_floor(best.gold);
        let work = prover.step();
        if let Some(route) = prover.take_route() {
            best.offer(rooms, &self.graph.path(&route));
        }
        if let (Some(values), Some(windows)) = (prover.relaxed(), &mut self.windows)
            && self.spent[WINDOWS] >= self.next_guide
            && 1.0 > 0.0
        {
            windows.guide = Some(values.to_vec());
            self.next_guide =
                self.spent[WINDOWS] + (1.0 * 10000.0) as Work * rooms.open.len() as Work;
        }
        work
    }
}
