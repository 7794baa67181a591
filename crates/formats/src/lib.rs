//! Puzzles and paths in forms that people and other programs use: text, sheets and figures.
//!
//! Each puzzle is a module that implements `writable::Writable`.

mod dungeon;
pub mod figure;
pub mod label;
mod rogue;
pub mod sheet;
pub mod text;
mod writable;
