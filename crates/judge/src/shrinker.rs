//! Offers simpler puzzles until none of them fails.

use crate::challenge::Challenge;

pub(crate) struct Shrinker<Model> {
    /// The record of the simplest that has failed.
    pub failure: usize,
    candidates: Vec<Model>,
    /// It goes round, and does not start again at each failure: what has just been refused will
    /// mostly be refused again.
    cursor: usize,
    untried: usize,
}

impl<Model: Challenge> Shrinker<Model> {
    pub fn new(failure: usize, puzzle: &Model) -> Self {
        let candidates = puzzle.simpler();
        Self { failure, untried: candidates.len(), candidates, cursor: 0 }
    }

    pub fn next(&mut self) -> Option<Model> {
        self.untried = self.untried.checked_sub(1)?;
        self.cursor = self.cursor % self.candidates.len() + 1;
        Some(self.candidates[self.cursor - 1].clone())
    }

    /// Goes on from the last one offered, which has failed too.
    pub fn accept(&mut self, failure: usize, puzzle: &Model) {
        *self = Self { cursor: self.cursor - 1, ..Self::new(failure, puzzle) };
    }
}
