//! Rogue: every coin that can be had without waking a monster, in the fewest turns.

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod explain;
#[cfg(any(test, target_arch = "wasm32"))]
mod look;
mod model;
pub(crate) mod rules;
mod solve;

pub use model::Map;
pub(crate) use model::{Level, Tile};
pub(crate) use solve::{gold, search};
