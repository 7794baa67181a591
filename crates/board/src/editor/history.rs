//! Undo and redo, as whole puzzles: any change at all is then one step.

use goldtrail_core::Puzzle;
use goldtrail_core::grid::Cell;

use crate::drawing::Drawn;

/// The oldest steps are forgotten past this many bytes, which is 32 of the largest maps.
const MAX_BYTES: usize = 128 << 20;
const MAX_STEPS: usize = 1000;

/// All that Undo restores.
#[derive(Clone)]
pub struct Moment {
    pub puzzle: Puzzle,
    /// The author's cursor, and then the far corner of any selection.
    pub place: Vec<Cell>,
}

#[derive(Default)]
pub struct History {
    past: Vec<Moment>,
    future: Vec<Moment>,
}

fn bytes(moment: &Moment) -> usize {
    moment.puzzle.drawing().bytes()
}

impl History {
    /// Records how things were before a change.
    pub fn record(&mut self, before: Moment) {
        self.future.clear();
        self.past.push(before);
        while self.past.len() > MAX_STEPS || self.past.iter().map(bytes).sum::<usize>() > MAX_BYTES
        {
            self.past.remove(0);
        }
    }

    /// Forgets the last change, and gives how things were before it.
    pub fn retract(&mut self) -> Option<Moment> {
        self.past.pop()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Swaps `now` for the moment before or after it, and says whether there was one.
    pub fn travel(&mut self, now: &mut Moment, back: bool) -> bool {
        let Self { past, future } = self;
        let (from, to) = if back { (past, future) } else { (future, past) };
        from.pop().map(|other| to.push(std::mem::replace(now, other))).is_some()
    }
}
