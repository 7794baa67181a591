//! Time limits and threads, for native programs. On wasm32, JavaScript keeps the clock.

mod reviews;
mod threads;

pub use reviews::{alternatives, review};
pub use threads::{dungeon_crawl, solve};

/// The clock and the messages are looked at after this much work: about a millisecond.
const SLICE: u64 = 200_000;
