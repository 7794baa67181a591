//! What the engines share: the map, the best walk, the bound, and the stage that the main line is at.

use super::far_end::FarEnd;
use super::nearest::Nearest;
use super::shorten::Shorten;
use super::terrain::Terrain;
use super::walk::{Stops, Walk};

pub(super) enum Stage {
    FirstWalk(Box<Nearest>),
    /// Says whether the far end has been tried already, or is not worth a try.
    NumberStops(Stops, bool),
    FarEnd(Box<FarEnd>, Stops),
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
    /// The map is huge, and its walls matter little. Methods for mazes would be dear, and in vain.
    pub is_open: bool,
    pub seed: u64,
    /// The work so far.
    pub spent: u64,
}

impl Shared {
    pub fn has_whole_walk(&self) -> bool {
        !matches!(self.stage, Stage::FirstWalk(_))
    }
}
