//! What the engines share, and their main line: a first walk, and then the search that shortens it.

use super::nearest::Nearest;
use super::shorten::Shorten;
use super::terrain::Terrain;
use super::walk::{Stops, Walk};
use crate::search::Engine;
use crate::tuning::rogue::SHORTEN;
use crate::work::{Meter, Work};

pub(super) enum Stage {
    FirstWalk(Nearest),
    NumberStops(Stops),
    Shorten(Box<Shorten>),
    Exhausted,
}

pub(super) struct Shared {
    pub terrain: Terrain,
    pub walk: Walk,
    /// On the turns of `walk`.
    pub bound: u64,
    pub revision: u32,
    pub stage: Stage,
    pub spent: Work,
}

impl Shared {
    pub fn has_whole_walk(&self) -> bool {
        !matches!(self.stage, Stage::FirstWalk(_))
    }
}

pub(super) struct Stages {
    pub seed: u64,
}

impl Engine<Shared> for Stages {
    fn share(&self, shared: &Shared, _: bool) -> f64 {
        f64::from(!matches!(shared.stage, Stage::Exhausted))
    }

    fn step(&mut self, shared: &mut Shared, meter: &mut Meter) {
        let Shared { terrain, walk, bound, revision, stage, .. } = shared;
        match stage {
            Stage::FirstWalk(nearest) => {
                let before = walk.turns();
                let is_done = nearest.step(terrain, walk, meter);
                *revision += u32::from(walk.turns() > before);
                // The nearest coin is this far, and each other takes a turn.
                if let [_, first, others @ ..] = &walk.arrivals[..] {
                    *bound = u64::from(*first) + others.len() as u64;
                }
                if is_done && walk.arrivals.len() > SHORTEN.most_stops {
                    *stage = Stage::Exhausted;
                } else if is_done {
                    *stage = Stage::NumberStops(Stops::new(terrain));
                }
            }
            Stage::NumberStops(stops) => {
                if stops.step(terrain, walk, meter) {
                    let stops = std::mem::replace(stops, Stops::new(terrain));
                    *stage =
                        Stage::Shorten(Box::new(Shorten::new(terrain, stops, walk, self.seed)));
                }
            }
            Stage::Shorten(shorten) => {
                shorten.bound = shorten.bound.max(*bound);
                if let Some(shorter) = shorten.step(terrain, walk, meter) {
                    (*walk, *revision) = (shorter, *revision + 1);
                }
                *bound = shorten.bound;
            }
            Stage::Exhausted => {}
        }
    }
}
