//! Dungeon: the most gold on a path that never repeats a room, before health runs out.

mod model;
pub(crate) mod rules;
mod solve;

pub use model::{Dungeon, Room, Stop};
pub(crate) use solve::search;
