//! What the puzzles are: their grids, rules, share codes and diagnostics.
//!
//! Each puzzle is a module that implements [`contract::PuzzleKind`], and a line of the list in `kind`.
//!
//! This crate is compiled for size. What a search calls in its loops is `#[inline]`, and so is
//! compiled with the solver, for speed.

pub mod caption;
pub mod coder;
pub mod contract;
pub mod diagnostics;
pub mod dungeon;
pub mod grid;
#[cfg(target_arch = "wasm32")]
pub mod js;
pub mod keys;
mod kind;
pub mod limits;
mod puzzle;
pub mod random;
pub mod reading;
pub mod referee;
pub mod rogue;
pub mod share;
pub mod verdict;

pub use kind::Kind;
pub use puzzle::{Puzzle, models};
