//! The rogue's solver: a first walk and a bound in linear time, then a search that closes the gap.
//!
//! Coins that the prefix took are struck off, and the rest is the same problem from its last cell.
//! Every stage can pause, so the walk is legal and the bound is true after any step.

mod ascent;
mod beeline;
mod bitmap;
mod corridors;
mod curve;
mod disjoint_sets;
mod distances;
mod elimination;
mod far_end;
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
mod terrain;
#[cfg(test)]
mod tests;
mod tour;
mod voronoi;
mod walk;
mod wave;
mod zero_fill;

use std::task::Poll;

use corridors::Corridors;
use far_end::FarEnd;
pub(crate) use flood::{flood, gold};
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::rogue::{Level, Tile};
use layers::Layers;
use nearest::Nearest;
use shorten::{MOST_STOPS_TO_SHORTEN, Shorten};
use terrain::{Terrain, TerrainBuilder};
use walk::{Stops, Walk};

use crate::search::route::BranchAndCut;
use crate::search::{Progress, Search};
use crate::work::{Meter, Work};

/// The layers' bound waits for this much work, and some for each cell. Less shows it sooner, but
/// delays the many small maps that are proven without it.
const LAYERS_DELAY: Work = 2_000_000;
const LAYERS_DELAY_PER_CELL: Work = 60;
/// The corridors wait for this much work, and then get one unit in this many. Less of either proves
/// a maze sooner, but delays the maps that are proven without them.
const CORRIDORS_DELAY: Work = 20_000_000;
const WORK_PER_CORRIDORS: Work = 2;
/// What a step claims to cost when nothing is left to try, so that a slice of work ends at once.
const IDLE_STEP: usize = 1_000_000;
/// A helper's memory, apart from its copy of the map.
const HELPER_BYTES: usize = 20 << 20;

enum Stage {
    BuildTerrain(TerrainBuilder, Grid<Tile>),
    FirstWalk(Nearest),
    /// Says whether the far end has been tried already, or is not worth a try.
    NumberStops(Stops, bool),
    FarEnd(Box<FarEnd>, Stops),
    Shorten(Box<Shorten>),
    Exhausted,
}

struct RogueSearch {
    /// The prefix without its last cell, which is where `walk` begins.
    lead_in: Vec<Cell>,
    prefix_gold: u64,
    terrain: Terrain,
    walk: Walk,
    /// On the turns of `walk`.
    bound: u64,
    stage: Stage,
    /// Seldom the best bound, so it waits until the rest has had some time, or has nothing to do.
    layers: Option<Layers>,
    /// Exact where it applies. It takes turns with the stages until it ends or gives up.
    corridors: Option<Corridors>,
    corridors_spent: Work,
    spent: Work,
    revision: u32,
    seed: u64,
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
    Box::new(RogueSearch {
        lead_in: lead_in.to_vec(),
        prefix_gold,
        walk: Walk::new(terrain.id_of(start), 1),
        terrain,
        bound: 0,
        stage: Stage::BuildTerrain(builder, tiles),
        layers: None,
        corridors: None,
        corridors_spent: 0,
        spent: 0,
        revision: 0,
        seed,
    })
}

impl RogueSearch {
    /// Works on the current stage, and returns the next one if it is over.
    fn run_stage(&mut self, meter: &mut Meter) -> Option<Stage> {
        let Self { terrain, walk, .. } = self;
        match &mut self.stage {
            Stage::BuildTerrain(builder, tiles) => builder.step(tiles, terrain, meter).then(|| {
                *walk = Walk::new(walk.end(), builder.coin_count + 1);
                self.layers = Some(Layers::new(terrain, builder.coins.clone(), walk.end()));
                self.corridors = Corridors::new(terrain, &builder.coins, walk.end());
                Stage::FirstWalk(Nearest::new(terrain, builder.coins.clone(), builder.coin_count))
            }),
            Stage::FirstWalk(nearest) => {
                let before = walk.turns();
                let is_done = nearest.step(terrain, walk, meter);
                self.revision += u32::from(walk.turns() > before);
                // The nearest coin is this far, and each other takes a turn.
                if let [_, first, others @ ..] = &walk.arrivals[..] {
                    self.bound = u64::from(*first) + others.len() as u64;
                }
                // The layers and the far end are for mazes, and are dear on a map this large.
                if nearest.is_open {
                    self.layers = None;
                }
                let may_shorten = walk.arrivals.len() <= MOST_STOPS_TO_SHORTEN;
                is_done.then(|| {
                    if may_shorten {
                        Stage::NumberStops(Stops::new(terrain), nearest.is_open)
                    } else {
                        Stage::Exhausted
                    }
                })
            }
            Stage::NumberStops(stops, is_reordered) => {
                stops.step(terrain, walk, meter).then(|| {
                    let stops = std::mem::replace(stops, Stops::new(terrain));
                    if *is_reordered || stops.cells.len() < FarEnd::FEWEST_STOPS {
                        return Stage::Shorten(Box::new(Shorten::new(
                            terrain, stops, walk, self.seed,
                        )));
                    }
                    Stage::FarEnd(Box::new(FarEnd::new(terrain, &stops)), stops)
                })
            }
            Stage::FarEnd(far_end, stops) => {
                let Poll::Ready(shorter) = far_end.step(terrain, stops, walk, meter) else {
                    return None;
                };
                let mut stops = std::mem::replace(stops, Stops::new(terrain));
                if let Some(shorter) = shorter {
                    (*walk, stops) = (shorter, Stops::new(terrain));
                    self.revision += 1;
                }
                Some(Stage::NumberStops(stops, true))
            }
            Stage::Shorten(shorten) => {
                shorten.bound = shorten.bound.max(self.bound);
                if let Some(shorter) = shorten.step(terrain, walk, meter) {
                    *walk = shorter;
                    self.revision += 1;
                }
                self.bound = shorten.bound;
                None
            }
            Stage::Exhausted => {
                meter.add(IDLE_STEP);
                None
            }
        }
    }
}

impl Search for RogueSearch {
    fn step(&mut self) -> Work {
        let mut meter = Meter::default();
        let layers_are_due = match self.stage {
            Stage::Shorten(_) => {
                self.spent > LAYERS_DELAY + LAYERS_DELAY_PER_CELL * self.terrain.id_count as Work
            }
            Stage::Exhausted => true,
            _ => false,
        };
        let corridors_are_due = matches!(self.stage, Stage::Shorten(_))
            && self.spent > CORRIDORS_DELAY + WORK_PER_CORRIDORS * self.corridors_spent;
        if layers_are_due && let Some(layers) = &mut self.layers {
            if let Some(bound) = layers.step(&self.terrain, &mut meter) {
                (self.bound, self.layers) = (self.bound.max(bound), None);
            }
        } else if corridors_are_due && let Some(corridors) = &mut self.corridors {
            if let Poll::Ready(shortest) = corridors.step(&self.terrain, &mut meter) {
                self.corridors = None;
                if let Some(walk) = shortest {
                    (self.bound, self.walk, self.stage) =
                        (walk.turns().into(), walk, Stage::Exhausted);
                    self.revision += 1;
                }
            }
            self.corridors_spent += meter.spent();
        } else if let Some(stage) = self.run_stage(&mut meter) {
            self.stage = stage;
        }
        self.spent += meter.spent();
        meter.spent()
    }

    fn progress(&self) -> Progress {
        let ready = !matches!(self.stage, Stage::BuildTerrain(..) | Stage::FirstWalk(..));
        let (lead_in, turns) = (self.lead_in.len() as u64, u64::from(self.walk.turns()));
        Progress {
            gold: self.prefix_gold + self.walk.arrivals.len() as u64 - 1,
            value: lead_in + turns,
            bound: lead_in + self.bound,
            optimal: ready && turns == self.bound,
            ready,
            revision: self.revision,
        }
    }

    fn path(&self) -> Vec<Cell> {
        let mut path = self.lead_in.clone();
        path.extend(self.walk.cells.iter().map(|&cell| self.terrain.cell_of(cell)));
        path
    }

    /// Helpers only prove, so they have nothing to do until there are subproblems.
    fn helper_bytes(&self) -> Option<usize> {
        let has_branched = matches!(&self.stage, Stage::Shorten(it) if it.has_branched());
        has_branched.then_some(HELPER_BYTES + 4 * self.terrain.id_count)
    }

    fn prover(&mut self) -> Option<&mut BranchAndCut> {
        let Stage::Shorten(shorten) = &mut self.stage else { return None };
        shorten.prover()
    }
}
