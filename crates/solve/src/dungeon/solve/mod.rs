//! The dungeon solver: quick bounds and paths first, then engines that share one best path.
//!
//! Bounds come only from `knapsack`, `blocks`, `prizes`, `backtrack` and the `prover`. The
//! other engines only offer paths, which `best` checks, so they cannot make a proof wrong.

mod anneal;
mod backtrack;
mod beam;
mod best;
mod blocks;
mod engines;
mod first_paths;
mod graph;
mod insight;
mod knapsack;
mod linked_path;
mod moves;
mod patches;
mod prizes;
mod prover;
mod restarts;
mod rooms;
mod rounding;
mod shared;
#[cfg(test)]
mod tests;

pub use backtrack::{Backtracking, Move, Reason};
use best::Best;
use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::grid::Cell;
use graph::Graph;
use rooms::Rooms;
use shared::{Role, Shared};

use crate::search::route::BranchAndCut;
use crate::search::{Insight, Progress, Scheduler, Search};
use crate::work::{Meter, Work};

/// A helper's memory: for any dungeon, and for each room.
const HELPER_BYTES: usize = 12 << 20;
const HELPER_BYTES_PER_ROOM: usize = 1500;

struct DungeonSearch {
    prefix: Vec<Cell>,
    prefix_gold: u64,
    seed: u64,
    shared: Shared,
    /// The steps of set-up that are done. The engines come after the last.
    set_up: usize,
    engines: Option<Scheduler<Shared>>,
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
    let (prefix, prefix_gold) = (prefix.to_vec(), walk.gold);
    let shared =
        Shared::new(Rooms::avoiding(dungeon, walk, avoid), Best { gold, ..Best::default() });
    Box::new(DungeonSearch { prefix, prefix_gold, seed, shared, set_up: 0, engines: None })
}

impl DungeonSearch {
    fn work(&mut self, meter: &mut Meter) {
        let shared = &mut self.shared;
        if let Some(engines) = &mut self.engines {
            engines.step(shared, meter);
            return;
        }
        match self.set_up {
            0 => {
                let knapsack = knapsack::knapsack(&shared.rooms);
                shared.price = knapsack.price;
                shared.tighten(knapsack.bound.min(blocks::bound(&shared.rooms)));
                shared.offer(&first_paths::richest_approach(&shared.rooms));
            }
            1..=first_paths::SNAKES => {
                shared.offer(&first_paths::snake(&shared.rooms, self.set_up - 1))
            }
            _ => {
                shared.offer(&first_paths::crossing(&shared.rooms));
                shared.graph = Graph::new(&shared.rooms);
                self.engines = Some(engines::engines(shared, self.seed));
            }
        }
        self.set_up += 1;
        meter.add(30 * shared.rooms.all.len());
    }

    /// `gold` is -1 for a prefix that is not finished, or cannot be.
    fn real_gold(&self, gold: i64) -> u64 {
        u64::try_from(gold).map_or(0, |gold| self.prefix_gold + gold * self.shared.rooms.gold_unit)
    }
}

impl Search for DungeonSearch {
    fn step(&mut self) -> Work {
        let mut meter = Meter::default();
        self.work(&mut meter);
        // Helpers close subproblems too, so this bound falls outside the prover's own turns.
        let proven = self.shared.prover.as_ref().map_or(i64::MAX, BranchAndCut::bound);
        self.shared.tighten(proven);
        meter.spent()
    }

    fn progress(&self) -> Progress {
        let Shared { best, bound, .. } = &self.shared;
        let (over, revision) = (best.gold >= *bound, best.revision);
        let (gold, bound) = (self.real_gold(best.gold), self.real_gold(best.gold.max(*bound)));
        let ready = over || self.engines.is_some();
        let cells = if best.gold < 0 { 0 } else { self.prefix.len() + best.path.len() };
        Progress { gold, value: gold, bound, optimal: over, over, cells, ready, revision }
    }

    fn path(&self) -> Vec<Cell> {
        let Shared { rooms, best, .. } = &self.shared;
        let mut path = if best.gold < 0 { Vec::new() } else { self.prefix.clone() };
        path.append(&mut rooms.cells_of(&best.path));
        path
    }

    fn insight(&self) -> Insight {
        if self.engines.is_some() { insight::insight(&self.shared) } else { Insight::default() }
    }

    fn helper_bytes(&self) -> Option<usize> {
        let bytes = HELPER_BYTES + HELPER_BYTES_PER_ROOM * self.shared.rooms.open.len();
        self.engines.is_some().then_some(bytes)
    }

    fn count_on(&mut self, helpers: usize) {
        self.shared.role = if helpers > 0 { Role::Lead } else { Role::Alone };
    }

    fn prover(&mut self) -> Option<&mut BranchAndCut> {
        self.shared.prover.as_mut()
    }

    fn adopt(&mut self, path: &[Cell]) {
        let rest = path.iter().skip(self.prefix.len()).map(|&cell| self.shared.rooms.room_at(cell));
        self.shared.offer(&rest.collect::<Vec<_>>());
    }

    fn help(&mut self, guest: &mut Option<BranchAndCut>, meter: &mut Meter) -> bool {
        (self.shared.role, self.shared.prover) = (Role::Helper, guest.take());
        self.work(meter);
        *guest = self.shared.prover.take();
        true
    }
}
