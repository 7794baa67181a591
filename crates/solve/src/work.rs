//! Effort is counted rather than timed, so that equal work gives equal paths.
//!
//! Each step of a search makes one [`Meter`] and hands it down to whatever it calls. The amounts
//! added are rough costs, but they decide whose turn comes next: changing one changes the paths.

/// One unit is about one pass of a tight inner loop, or a few nanoseconds.
pub(crate) type Work = u64;

/// Where a loop that can pause anywhere does so. Less leaves a small map waiting less on an engine
/// with nothing to give, but pauses more often.
const WORK_PER_STEP: Work = 16_000;

/// Counts the work of one step.
#[derive(Default)]
pub(crate) struct Meter {
    spent: Work,
}

impl Meter {
    #[inline]
    pub fn add(&mut self, work: usize) {
        self.spent += work as Work;
    }

    #[inline]
    pub fn spent(&self) -> Work {
        self.spent
    }

    /// Whether the step is still short.
    #[inline]
    pub fn may_continue(&self) -> bool {
        self.spent < WORK_PER_STEP
    }
}
