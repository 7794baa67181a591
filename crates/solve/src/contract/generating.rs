//! How a puzzle draws new instances of itself, for the generator to choose from.
//!
//! A request must give the same puzzle in every release, so every choice in an implementation is
//! frozen, and rests on nothing from the solvers but the optimum.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::random::Random;
use serde::{Deserialize, Serialize};

/// How hard a generated puzzle is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::EnumString,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Greedy play comes close.
    Easy,
    /// Greedy play clearly falls short.
    #[default]
    Medium,
    /// Greedy play falls far short.
    Hard,
}

impl Difficulty {
    /// The one of three values that goes with easy, medium or hard.
    pub(crate) fn pick(self, values: [u32; 3]) -> u32 {
        values[self as usize]
    }
}

/// The generator's figures for one kind of puzzle. Threes are for easy, medium and hard.
pub(crate) struct Recipe {
    /// Rows, then columns.
    pub default_size: (u32, u32),
    pub max_side: u32,
    /// Small enough to play by touch on a phone.
    pub daily_sides: [u32; 3],
    /// The hardness to aim for.
    pub aims: [u32; 3],
    /// The cells of all the candidates together. Larger puzzles take longer, so they get fewer tries.
    pub cells_to_try: u32,
}

/// Turns an optimum into a hardness: how far simple play falls short of it, in thousandths.
/// It must either never fall or never rise.
pub(crate) type Hardness = Box<dyn Fn(u64) -> u64>;

/// Version 2's figures for one kind of puzzle.
pub(crate) struct Brief {
    /// A smaller puzzle has no room for what version 2 promises.
    pub least_side: u32,
    /// Rows and columns for easy, medium and hard. Each fits a phone with cells of 32 px.
    pub daily_sizes: [(u32, u32); 3],
    /// The aims widen each time that candidates with this many cells in all have failed.
    pub patience: u32,
}

/// How far two simple players fall short. Each is given its luck wherever it has a tie.
pub(crate) struct Players {
    /// Takes what looks best now.
    pub greedy: Hardness,
    /// Looks a little way ahead, and never does worse than the greedy one.
    pub planner: Hardness,
}

pub(crate) trait Generated: Sized {
    const RECIPE: Recipe;
    /// Without one, version 2 is version 1.
    const BRIEF: Option<Brief> = None;

    /// One candidate of `size`, which is rows and then columns.
    fn draw(
        size: (u32, u32),
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Result<(Self, Hardness)>;

    /// One candidate for version 2, unless this try has come to nothing.
    fn design(
        _size: (u32, u32),
        _level: Difficulty,
        _random: &mut Random,
    ) -> Option<(Self, Players)> {
        None
    }
}
