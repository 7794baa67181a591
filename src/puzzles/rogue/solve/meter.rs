//! Counts the work of one step, so that every engine pauses after about the same effort.

use crate::work::Work;

/// Short enough that a small map never waits long on an engine that has nothing left to give.
const STEP: Work = 16_000;

#[derive(Default)]
pub(super) struct Meter {
    pub spent: Work,
}

impl Meter {
    #[inline(always)]
    pub fn add(&mut self, work: usize) {
        self.spent += work as Work;
    }

    #[inline(always)]
    pub fn has_time(&self) -> bool {
        self.spent < STEP
    }

    /// Grows `items` towards `len` zeros, and says whether it got there. Touching tens of
    /// megabytes at once would stall a step.
    pub fn fill(&mut self, items: &mut Vec<u32>, len: usize) -> bool {
        let more = (len - items.len()).min(1 << 16);
        items.reserve_exact(len - items.len());
        items.resize(items.len() + more, 0);
        self.add(more / 4);
        items.len() == len
    }
}
