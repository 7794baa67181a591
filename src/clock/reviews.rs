//! Gives a review a native clock.

use std::time::Instant;

use goldtrail_core::diagnostics::Result;
use goldtrail_solve::review::{Alternatives, Review, ReviewOptions, ReviewStage};

use super::SLICE;
use crate::puzzle::Puzzle;
use crate::solving::Reviewer;

fn run_through(last: ReviewStage, puzzle: &Puzzle, options: &ReviewOptions) -> Result<Reviewer> {
    let started = Instant::now();
    let mut reviewer = Reviewer::new(puzzle, options)?;
    while reviewer.advance(SLICE) <= last && started.elapsed() < options.time_limit {}
    Ok(reviewer)
}

/// Proven best paths with different hauls, and whether there are proven to be no others. Fails with
/// [`Unproven`](crate::ErrorCode::Unproven) if time runs out before the optimum is proven, and with
/// [`Limit`](crate::ErrorCode::Limit) if a best path alone has over 2,097,152 cells.
///
/// ```
/// use goldtrail::{Dungeon, ReviewOptions, Room, Stop, alternatives};
///
/// let row = [Room::new(5, 1), Room::new(0, 9), Room::new(5, 1)].map(Some);
/// let dungeon = Dungeon::from_rows(&[row], 3, Stop::Anywhere)?;
/// let found = alternatives(&dungeon.into(), &ReviewOptions::default())?;
/// assert_eq!((found.paths.len(), found.complete), (2, true));
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn alternatives(puzzle: &Puzzle, options: &ReviewOptions) -> Result<Alternatives> {
    run_through(ReviewStage::Hauls, puzzle, options)?.alternatives().cloned()
}

/// The [`alternatives`], what greedy play scores, and the monsters that change nothing.
///
/// ```
/// use goldtrail::{Cell, Map, ReviewOptions, review};
///
/// let map = Map::from_rows(&["$..@.$.....$.g"])?;
/// let found = review(&map.into(), &ReviewOptions::default())?;
/// assert_eq!((found.best, found.greedy), (14, Some(18)));
/// assert_eq!(found.idle_monsters, [Cell::new(0, 13)]);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn review(puzzle: &Puzzle, options: &ReviewOptions) -> Result<Review> {
    run_through(ReviewStage::Monsters, puzzle, options)?.review()
}
