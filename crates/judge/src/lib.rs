//! Tests a solution to one of the coding challenges: it hands out puzzles and takes answers.
//!
//! It never calls the solution and has no clock, so every caller drives the same [`Judge`]. Each
//! puzzle that is a challenge is a module that implements `challenge::Challenge`.

mod challenge;
mod dungeon;
mod mistake;
mod rogue;
mod session;
mod shrinker;
mod suite;
mod trial;

use goldtrail_core::diagnostics::{Cause, ErrorCode, Result};
use goldtrail_core::dungeon::{Dungeon, Stop};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::Map;
use goldtrail_core::{Kind, Puzzle};

use challenge::Challenge;
pub use mistake::Mistake;
use session::Session;
pub use trial::{Answer, Failure, Findings, Stage, Trial};

/// One test of one solution. Equal seeds and equal answers give equal puzzles.
pub trait Judge {
    /// The puzzle to solve now, which stays the same until it is answered. `None` is the end.
    fn trial(&self) -> Option<Trial>;

    /// Takes the answer to [`Self::trial`], and how long the solution took over it.
    fn answer(&mut self, answer: Answer, elapsed_ms: u32);

    /// What is known so far.
    fn findings(&self) -> Findings;
}

#[derive(serde::Serialize, Debug, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Unjudged {
    #[error("This kind of puzzle is not a coding challenge.")]
    NoChallenge,
}

impl Cause for Unjudged {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidArgument
    }
}

/// Like `with_kind!`, for the puzzles that are challenges.
macro_rules! with_challenge {
    ($kind:expr, $model:ident => $body:expr) => {
        with_challenge!($kind, $model => $body, Dungeon(Dungeon), Rogue(Map))
    };
    ($kind:expr, $it:ident => $body:expr, $($name:ident($model:ty)),+) => {
        match $kind {
            $(Kind::$name => {
                type $it = $model;
                Ok($body)
            })+
            _ => Err(Unjudged::NoChallenge.into()),
        }
    };
}

/// Begins a test. Only dungeons have a `stop`.
pub fn begin(kind: Kind, stop: Stop, seed: u64) -> Result<Box<dyn Judge>> {
    with_challenge!(kind, Model => Box::new(Session::<Model>::new(stop, seed)))
}

/// One of a series of ever larger puzzles, for timing a solution. `None` is past the last.
pub fn rising(kind: Kind, stop: Stop, seed: u64, step: u32) -> Result<Option<Puzzle>> {
    let random = &mut Random::new(seed.wrapping_add(step.into()));
    with_challenge!(kind, Model => Model::rising(step, stop, random).map(Puzzle::from))
}
