//! Undo and redo, as whole puzzles: any change at all is then one step.

use goldtrail_core::Puzzle;

use crate::drawing::Drawn;

/// The oldest steps are forgotten past this many bytes, which is 32 of the largest maps.
const MAX_BYTES: usize = 128 << 20;
const MAX_STEPS: usize = 1000;

#[derive(Default)]
pub struct History {
    past: Vec<Puzzle>,
    future: Vec<Puzzle>,
}

fn bytes(puzzle: &Puzzle) -> usize {
    puzzle.drawing().bytes()
}

impl History {
    /// Records the puzzle as it was before a change.
    pub fn record(&mut self, before: Puzzle) {
        self.future.clear();
        self.past.push(before);
        while self.past.len() > MAX_STEPS || self.past.iter().map(bytes).sum::<usize>() > MAX_BYTES
        {
            self.past.remove(0);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Swaps `puzzle` for the one before or after it, and says whether there was one.
    pub fn travel(&mut self, puzzle: &mut Puzzle, back: bool) -> bool {
        let Self { past, future } = self;
        let (from, to) = if back { (past, future) } else { (future, past) };
        from.pop().map(|other| to.push(std::mem::replace(puzzle, other))).is_some()
    }
}
