//! Makes a search visit some cells, the pins, by baiting them with gold that is then taken off again.
//!
//! A path that visits every pin gains the whole bait, whatever else it does. So the baited search's
//! bound, less the bait, holds for all such paths, and a bound below the bait proves that there are
//! none. That is true of any bait. Only paths that do visit every pin are shown.

use goldtrail_core::grid::{Cell, Grid};

use super::route::BranchAndCut;
use super::{Progress, Search};
use crate::work::{Meter, Work};

/// The gold that was added to the pins.
#[derive(Clone, Copy)]
pub(crate) struct Bait {
    /// On all of them together.
    pub gold: u64,
    /// The search's value and bound are gold, and so include the bait.
    pub is_in_bound: bool,
    /// No path that misses a pin can beat one that visits them all.
    pub is_decisive: bool,
}

pub(crate) struct Baited {
    search: Box<dyn Search>,
    bait: Bait,
    is_pin: Grid<bool>,
    pin_count: usize,
    /// The best path through every pin, and the search's progress when it held that path.
    best: Option<(Vec<Cell>, Progress)>,
    seen_revision: Option<u32>,
}

impl Baited {
    /// `pins` are different cells of `grid`, and there is at least one.
    pub fn new<T>(search: Box<dyn Search>, grid: &Grid<T>, pins: &[Cell], bait: Bait) -> Self {
        let mut is_pin = Grid::filled(grid.rows(), grid.cols(), false);
        pins.iter().for_each(|&cell| is_pin[cell] = true);
        let (pin_count, best, seen_revision) = (pins.len(), None, None);
        let mut baited = Self { search, bait, is_pin, pin_count, best, seen_revision };
        // A first path may have ended the search already.
        baited.catch_up();
        baited
    }

    /// Takes the search's path if it is new and visits every pin.
    fn catch_up(&mut self) {
        let progress = self.search.progress();
        let revision = Some(progress.revision);
        if !progress.ready || std::mem::replace(&mut self.seen_revision, revision) == revision {
            return;
        }
        let (path, mut unvisited) = (self.search.path(), self.is_pin.clone());
        let visited = path.iter().filter(|&&cell| std::mem::take(&mut unvisited[cell])).count();
        if visited == self.pin_count {
            self.best = Some((path, progress));
        }
    }
}

impl Search for Baited {
    fn step(&mut self) -> Work {
        let work = self.search.step();
        self.catch_up();
        work
    }

    fn progress(&self) -> Progress {
        // A bait that is not decisive can leave the search over, and this one unproven.
        let Progress { bound, ready, over, .. } = self.search.progress();
        let excess = if self.bait.is_in_bound { self.bait.gold } else { 0 };
        let nothing = Progress { ready, over, ..Progress::default() };
        match (&self.best, bound.checked_sub(excess)) {
            (_, None) => Progress { ready: true, optimal: true, over: true, ..nothing },
            (None, Some(bound)) => Progress { bound, ..nothing },
            (Some((_, found)), Some(bound)) => Progress {
                gold: found.gold - self.bait.gold,
                value: found.value - excess,
                bound,
                optimal: found.value - excess == bound,
                over: over || found.value - excess == bound,
                cells: found.cells,
                ready,
                revision: found.revision + 1,
            },
        }
    }

    fn path(&self) -> Vec<Cell> {
        self.best.as_ref().map_or(Vec::new(), |(path, _)| path.clone())
    }

    /// A helper prunes against paths that it does not report, those that miss a pin. That loses
    /// nothing only if they are all worse.
    fn helper_bytes(&self) -> Option<usize> {
        self.search.helper_bytes().filter(|_| self.bait.is_decisive)
    }

    fn count_on(&mut self, helpers: usize) {
        self.search.count_on(helpers);
    }

    fn prover(&mut self) -> Option<&mut BranchAndCut> {
        self.search.prover()
    }

    fn adopt(&mut self, path: &[Cell]) {
        if !path.is_empty() {
            self.search.adopt(path);
            self.catch_up();
        }
    }

    fn help(&mut self, guest: &mut Option<BranchAndCut>, meter: &mut Meter) -> bool {
        let is_busy = self.search.help(guest, meter);
        self.catch_up();
        is_busy
    }
}
