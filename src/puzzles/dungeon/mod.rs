//! Dungeon: the most gold on a path that never repeats a room, before health runs out.

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod explain;
#[cfg(any(test, target_arch = "wasm32"))]
mod look;
mod model;
pub(crate) mod rules;
mod solve;

pub use model::{Dungeon, Room, Stop};
pub(crate) use solve::search;
