//! Rogue: every coin that can be had without waking a monster, in the fewest turns.

mod model;
pub(crate) mod rules;
mod solve;

pub use model::Map;
pub(crate) use model::{Level, Tile};
pub(crate) use solve::{gold, search};
