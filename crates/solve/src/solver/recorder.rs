//! Watches a search, and keeps a bounded record of its stages.
//!
//! It only looks, so the search takes the course that it always does. Each stage comes after an
//! eighth more work than the last, which keeps an hour's record to about 150 stages, and after much
//! more work than a stage costs.

use goldtrail_core::contract::PuzzleKind;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use goldtrail_core::{Puzzle, with_model};

use crate::contract::{Solvable, search};
use crate::search::{Conditions, Flood, Insight, Progress, Search};
use crate::work::Work;

/// The work between two stages is at least the work so far over this, and this much for each cell.
const GROWTH_DIVISOR: Work = 8;
const LEAST_WORK_PER_CELL: Work = 50;
/// What the solver charges for a move of backtracking.
const WORK_PER_MOVE: Work = 3;

/// A moment at which the path or the bound was new.
pub struct Stage {
    pub progress: Progress,
    pub path: Vec<Cell>,
    pub insight: Insight,
    /// The work so far, as about so many steps of a lesson.
    pub steps: u64,
}

pub struct Recorder {
    search: Box<dyn Search>,
    cells: Work,
    spent: Work,
    /// The work after which there may be another stage.
    due: Work,
    recorded: Option<Progress>,
    /// Both are the caller's to take.
    pub flood: Option<Flood>,
    pub stages: Vec<Stage>,
}

impl Recorder {
    /// Fails on a draft.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let search = search(puzzle, Conditions::default(), 0)?;
        let (cells, flood) =
            with_model!(puzzle, model => (model.items().items().len() as Work, model.flood()));
        Ok(Self { search, cells, spent: 0, due: 0, recorded: None, flood, stages: Vec::new() })
    }

    /// Searches for about `work` more units.
    pub fn advance(&mut self, work: Work) -> Progress {
        let (end, mut progress) = (self.spent + work, self.search.progress());
        while self.spent < end && !progress.over {
            self.spent += self.search.step().max(1);
            progress = self.search.progress();
            if self.spent >= self.due || progress.over {
                self.record();
            }
        }
        progress
    }

    /// Adds a stage if there is news. A caller who stops before the proof should end with this.
    pub fn record(&mut self) {
        let progress = self.search.progress();
        let figures = |it: Progress| (it.value, it.bound, it.optimal);
        if !progress.ready || self.recorded.map(figures) == Some(figures(progress)) {
            return;
        }
        // Once no better path exists, anything is true of all of them.
        let insight = if progress.optimal { Insight::default() } else { self.search.insight() };
        let steps = self.spent.div_ceil(WORK_PER_MOVE);
        self.stages.push(Stage { progress, path: self.search.path(), insight, steps });
        self.recorded = Some(progress);
        self.due = self.spent + (self.spent / GROWTH_DIVISOR).max(LEAST_WORK_PER_CELL * self.cells);
    }
}
