//! The dungeon solver: quick bounds and paths first, then engines that share one best path.
//!
//! Bounds come only from `knapsack`, `blocks`, `tolls`, `prizes` and branch and cut on `graph`. The
//! other engines only offer paths, which `best` checks, so they cannot make a proof wrong.

mod anneal;
mod beam;
mod best;
mod blocks;
mod first_paths;
mod graph;
mod guidance;
mod insight;
mod knapsack;
mod linked_path;
mod moves;
mod patches;
mod portfolio;
mod priced_patches;
mod prizes;
mod restarts;
mod rooms;
mod rounding;
mod scheduler;
#[cfg(test)]
mod tests;
mod tolls;

use best::Best;
use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::grid::Cell;
use portfolio::{Portfolio, Prover};
use rooms::Rooms;

use crate::search::route::BranchAndCut;
use crate::search::{Insight, Progress, Search};
use crate::work::{Meter, Work};

/// A helper's memory: for any dungeon, and for each room.
const HELPER_BYTES: usize = 12 << 20;
const HELPER_BYTES_PER_ROOM: usize = 1500;

enum Stage {
    Start(Dungeon, Walk),
    Bound(Rooms),
    Snake(Rooms, usize),
    Search(Rooms, Box<Portfolio>),
    /// Only between one stage and the next.
    Between,
}

struct DungeonSearch {
    prefix: Vec<Cell>,
    prefix_gold: u64,
    avoid: Vec<Cell>,
    seed: u64,
    stage: Stage,
    prover: Option<BranchAndCut>,
    best: Best,
    /// In the rooms' units, like `best.gold`: -1 once it is proven that the prefix cannot be
    /// finished.
    bound: i64,
    price: f64,
}

/// `prefix` must be legal step by step.
pub(crate) fn search(dungeon: &Dungeon, prefix: &[Cell], seed: u64) -> Box<dyn Search> {
    search_avoiding(dungeon, prefix, &[], seed)
}

/// `avoid` must be on the grid, and off the prefix.
pub(crate) fn search_avoiding(
    dungeon: &Dungeon,
    prefix: &[Cell],
    avoid: &[Cell],
    seed: u64,
) -> Box<dyn Search> {
    let mut walk = dungeon.begin();
    for &cell in prefix {
        dungeon.step(&mut walk, cell).ok();
    }
    let gold = if dungeon.may_stop(&walk).is_ok() { 0 } else { -1 };
    Box::new(DungeonSearch {
        prefix: prefix.to_vec(),
        prefix_gold: walk.gold,
        avoid: avoid.to_vec(),
        seed,
        prover: None,
        best: Best { path: Vec::new(), gold, revision: 0 },
        bound: dungeon.rooms.items().iter().flatten().map(|room| i64::from(room.gold)).sum(),
        price: 0.0,
        stage: Stage::Start(dungeon.clone(), walk),
    })
}

impl DungeonSearch {
    fn rooms(&self) -> Option<&Rooms> {
        match &self.stage {
            Stage::Bound(rooms) | Stage::Snake(rooms, _) | Stage::Search(rooms, _) => Some(rooms),
            Stage::Start(..) | Stage::Between => None,
        }
    }

    /// Does the next of the stages before the portfolio.
    fn set_up(&mut self, meter: &mut Meter) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Between) {
            Stage::Start(dungeon, walk) => {
                let rooms = Rooms::avoiding(&dungeon, walk, &self.avoid);
                self.bound = if rooms.open.is_empty() {
                    self.best.gold
                } else {
                    rooms.totals(&rooms.open).0
                };
                Stage::Bound(rooms)
            }
            Stage::Bound(rooms) => {
                let knapsack = knapsack::knapsack(&rooms);
                (self.bound, self.price) =
                    (knapsack.bound.min(blocks::bound(&rooms)), knapsack.price);
                self.best.offer(&rooms, &first_paths::richest_approach(&rooms));
                Stage::Snake(rooms, 0)
            }
            Stage::Snake(rooms, which) if which < first_paths::SNAKES => {
                self.best.offer(&rooms, &first_paths::snake(&rooms, which));
                Stage::Snake(rooms, which + 1)
            }
            Stage::Snake(rooms, _) => {
                self.best.offer(&rooms, &first_paths::crossing(&rooms));
                let portfolio = Portfolio::new(&rooms, self.price, self.seed);
                Stage::Search(rooms, Box::new(portfolio))
            }
            other => other,
        };
        meter.add(self.rooms().map_or(0, |rooms| 30 * rooms.all.len()));
    }

    fn real_gold(&self, gold: i64) -> u64 {
        let unit = self.rooms().map_or(1, |rooms| rooms.gold_unit);
        u64::try_from(gold).map_or(0, |gold| self.prefix_gold + gold * unit)
    }
}

impl Search for DungeonSearch {
    fn step(&mut self) -> Work {
        let mut meter = Meter::default();
        if let Stage::Search(rooms, portfolio) = &mut self.stage {
            portfolio.step(rooms, &mut self.best, Prover::Own(&mut self.prover), &mut meter);
            let proven = self.prover.as_ref().map_or(i64::MAX, BranchAndCut::bound);
            self.bound = self.bound.min(portfolio.bound().min(proven).max(self.best.gold));
        } else {
            self.set_up(&mut meter);
        }
        meter.spent()
    }

    fn progress(&self) -> Progress {
        let (gold, bound) = (self.real_gold(self.best.gold), self.real_gold(self.bound));
        let optimal = self.best.gold >= self.bound;
        let ready = optimal || matches!(self.stage, Stage::Search(..));
        Progress { gold, value: gold, bound, optimal, ready, revision: self.best.revision }
    }

    fn path(&self) -> Vec<Cell> {
        let mut path = if self.best.gold < 0 { Vec::new() } else { self.prefix.clone() };
        if let Some(rooms) = self.rooms() {
            path.extend(self.best.path.iter().map(|&room| rooms.cell_of(room)));
        }
        path
    }

    fn insight(&self) -> Insight {
        let Stage::Search(rooms, portfolio) = &self.stage else { return Insight::default() };
        portfolio.insight(rooms, self.prover.as_ref())
    }

    fn helper_bytes(&self) -> Option<usize> {
        let Stage::Search(rooms, _) = &self.stage else { return None };
        Some(HELPER_BYTES + HELPER_BYTES_PER_ROOM * rooms.open.len())
    }

    fn count_on(&mut self, helpers: usize) {
        if let Stage::Search(_, portfolio) = &mut self.stage {
            portfolio.scheduler.has_helpers = helpers > 0;
        }
    }

    fn prover(&mut self) -> Option<&mut BranchAndCut> {
        self.prover.as_mut()
    }

    fn adopt(&mut self, path: &[Cell]) {
        // A helper may hear of a path before it has the rooms to check it against.
        if self.rooms().is_none() {
            self.set_up(&mut Meter::default());
        }
        if let Stage::Bound(rooms) | Stage::Snake(rooms, _) | Stage::Search(rooms, _) = &self.stage
        {
            let rest = path.iter().skip(self.prefix.len()).map(|&cell| rooms.room_at(cell));
            self.best.offer(rooms, &rest.collect::<Vec<_>>());
        }
    }

    fn help(&mut self, guest: Option<&mut BranchAndCut>, meter: &mut Meter) -> bool {
        if let Stage::Search(rooms, portfolio) = &mut self.stage {
            portfolio.step(rooms, &mut self.best, Prover::Guest(guest), meter);
        } else {
            self.set_up(meter);
        }
        true
    }
}
