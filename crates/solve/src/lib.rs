//! Finding best paths and proving them, and what is built on that: reviews and new puzzles.
//!
//! Nothing here has a clock. Each puzzle is a module that implements `contract::Solvable`.
//!
//! Sorts use `sort_by_cached_key` with a `u32` key, and so share one copy of the algorithm: any
//! other adds about 7 kB to the wasm. The bits of a float that is not negative make a key in the
//! same order, and `!` reverses it.

mod contract;
pub mod dungeon;
pub mod generate;
#[doc(hidden)]
pub mod ledger;
pub mod lesson;
mod lp;
pub mod review;
pub mod rogue;
pub mod search;
pub mod solver;
mod tuning;
mod unanswered;
mod work;

pub use contract::generating::Difficulty;
