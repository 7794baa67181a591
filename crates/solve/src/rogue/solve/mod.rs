//! The rogue's solver: a first walk and a bound in linear time, then a search that closes the gap.
//!
//! Coins that the prefix took are struck off, and the rest is the same problem from its last cell.
//! Every stage can pause, so the walk is legal and the bound is true after any step.

mod ascent;
mod bitmap;
mod corridors;
mod disjoint_sets;
mod distances;
mod elimination;
mod flood;
mod guess;
mod kicks;
mod layers;
mod lin_kernighan;
mod near_distances;
mod nearest;
mod penalties;
mod prim;
mod proof;
mod shorten;
mod stages;
mod terrain;
#[cfg(test)]
mod tests;
mod tour;
mod voronoi;
mod walk;
mod wave;
mod zero_fill;

use corridors::Corridors;
pub(crate) use flood::{flood, gold};
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::rogue::{Level, Tile};
use layers::Layers;
use nearest::Nearest;
use stages::{Shared, Stage, Stages};
use terrain::TerrainBuilder;
use walk::Walk;

use crate::search::route::BranchAndCut;
use crate::search::{Progress, Scheduler, Search};
use crate::tuning::rogue::{CORRIDORS, ENGINES};
use crate::work::{Meter, Work};

/// A helper's memory, apart from its copy of the map.
const HELPER_BYTES: usize = 20 << 20;

struct RogueSearch {
    /// The prefix without its last cell, which is where the walk begins.
    lead_in: Vec<Cell>,
    prefix_gold: u64,
    /// Until the terrain is complete. The engines come after that.
    builder: Option<(TerrainBuilder, Grid<Tile>)>,
    seed: u64,
    shared: Shared,
    engines: Scheduler<Shared>,
    is_exhausted: bool,
}

/// `prefix` must be legal.
pub(crate) fn search(level: Level, prefix: &[Cell], seed: u64) -> Box<dyn Search> {
    let Level { mut tiles, start } = level;
    let mut prefix_gold = 0;
    for &cell in prefix {
        prefix_gold += u64::from(std::mem::replace(&mut tiles[cell], Tile::FLOOR) == Tile::COIN);
    }
    let (&start, lead_in) = prefix.split_last().unwrap_or((&start, &[]));
    let (builder, terrain) = TerrainBuilder::begin(&tiles);
    let walk = Walk::new(terrain.id_of(start), 1);
    Box::new(RogueSearch {
        lead_in: lead_in.to_vec(),
        prefix_gold,
        builder: Some((builder, tiles)),
        seed,
        shared: Shared { terrain, walk, bound: 0, revision: 0, stage: Stage::Exhausted, spent: 0 },
        engines: Scheduler::new(|shared| shared.revision),
        is_exhausted: false,
    })
}

impl RogueSearch {
    fn add_engines(&mut self, TerrainBuilder { coins, coin_count, .. }: TerrainBuilder) {
        let Shared { terrain, walk, stage, .. } = &mut self.shared;
        let start = walk.end();
        *walk = Walk::new(start, coin_count + 1);
        self.engines.add("stages", 0.0, Box::new(Stages { seed: self.seed }));
        let delay = ENGINES.layers_delay + ENGINES.layers_delay_per_cell * terrain.id_count as f64;
        let layers = Layers::new(terrain, coins.clone(), start);
        self.engines.add("layers", delay, Box::new(Some(layers)));
        let corridors = Corridors::new(terrain, &coins, start);
        self.engines.add("corridors", CORRIDORS.delay, Box::new(corridors));
        *stage = Stage::FirstWalk(Nearest::new(terrain, coins, coin_count));
    }
}

impl Search for RogueSearch {
    fn step(&mut self) -> Work {
        let mut meter = Meter::default();
        if let Some((builder, tiles)) = &mut self.builder {
            if builder.step(tiles, &mut self.shared.terrain, &mut meter)
                && let Some((builder, _)) = self.builder.take()
            {
                self.add_engines(builder);
            }
        } else {
            self.is_exhausted = !self.engines.step(&mut self.shared, &mut meter);
        }
        self.shared.spent += meter.spent();
        meter.spent()
    }

    fn progress(&self) -> Progress {
        let Shared { walk, bound, revision, .. } = &self.shared;
        let ready = self.builder.is_none() && self.shared.has_whole_walk();
        let (lead_in, turns) = (self.lead_in.len() as u64, u64::from(walk.turns()));
        let optimal = ready && turns == *bound;
        Progress {
            gold: self.prefix_gold + walk.arrivals.len() as u64 - 1,
            value: lead_in + turns,
            bound: lead_in + bound,
            optimal,
            over: optimal || self.is_exhausted,
            cells: self.lead_in.len() + walk.cells.len(),
            ready,
            revision: *revision,
        }
    }

    fn path(&self) -> Vec<Cell> {
        let mut path = self.lead_in.clone();
        path.extend(self.shared.walk.cells.iter().map(|&cell| self.shared.terrain.cell_of(cell)));
        path
    }

    /// Helpers only prove, so they have nothing to do until there are subproblems.
    fn helper_bytes(&self) -> Option<usize> {
        let has_branched = matches!(&self.shared.stage, Stage::Shorten(it) if it.has_branched());
        has_branched.then_some(HELPER_BYTES + 4 * self.shared.terrain.id_count)
    }

    fn prover(&mut self) -> Option<&mut BranchAndCut> {
        let Stage::Shorten(shorten) = &mut self.shared.stage else { return None };
        shorten.prover()
    }
}
