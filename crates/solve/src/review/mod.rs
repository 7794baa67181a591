//! Is a puzzle a good one? Its best hauls, what greedy play makes of it, and its idle monsters.

mod monsters;

use std::time::Duration;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use goldtrail_core::{Puzzle, with_model};
use monsters::Monsters;
use serde::{Deserialize, Serialize};

use crate::contract::reviewing::{Reviewed, Rival, Rivals};
use crate::contract::search;
use crate::search::{Conditions, Search};
use crate::unanswered::Unanswered;
use crate::work::Meter;

/// The most cells in all the listed paths together. In JavaScript they take 150 MB.
const MOST_CELLS: usize = 1 << 21;

/// Settings for a review. Start from the default and change the fields you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// The most paths to list: 10 by default. 1 is enough to learn whether the best haul is unique.
    /// Fewer are listed if they would have over 2,097,152 cells in all.
    pub limit: usize,
    /// When to settle for what is proven so far: 10 s by default. A [`Reviewer`] has no clock.
    pub time_limit: Duration,
    /// Equal seeds and equal work give equal paths.
    pub seed: u64,
}

impl Default for ReviewOptions {
    fn default() -> Self {
        Self { limit: 10, time_limit: Duration::from_secs(10), seed: 0 }
    }
}

/// Best paths with different hauls. A haul is the set of rooms with gold on a dungeon's path, or the
/// order in which a rogue first reaches the coins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Alternatives {
    /// Each is proven best.
    pub paths: Vec<Vec<Cell>>,
    /// It is proven that there is no other best haul.
    pub complete: bool,
}

/// What is proven about a puzzle's quality.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// The best hauls.
    pub alternatives: Alternatives,
    /// What those hauls have in common: rooms that all take, or coins with one place in every order.
    pub shared: Vec<Cell>,
    /// The gold on a best path.
    pub gold: u64,
    /// The optimum: gold in a dungeon, turns on a rogue map.
    pub best: u64,
    /// What greedy play scores, in the same units. It is left out for a very large puzzle.
    pub greedy: Option<u64>,
    /// Monsters that change nothing: without any one of them, the best gold and turns are the same.
    pub idle_monsters: Vec<Cell>,
    /// How many monsters there was no time to judge.
    pub unjudged_monsters: usize,
}

/// What a [`Reviewer`] is working on. It goes through these in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ReviewStage {
    /// Proving the optimum. There is nothing to report yet.
    Solving,
    /// Listing the best hauls.
    Hauls,
    /// Judging the monsters.
    Monsters,
    /// Nothing is left to do.
    Done,
}

/// A resumable review, for callers that show progress or keep their own clock.
pub struct Reviewer {
    puzzle: Puzzle,
    options: ReviewOptions,
    stage: ReviewStage,
    search: Box<dyn Search>,
    rivals: Option<Box<dyn Rivals>>,
    found: Alternatives,
    /// On every best path that has been found, listed or not.
    cells_found: usize,
    monsters: Monsters,
    /// Worked out when it is first asked for, since `alternatives` has no use for it.
    greedy: std::cell::OnceCell<Option<u64>>,
}

impl Reviewer {
    pub fn new(puzzle: &Puzzle, options: &ReviewOptions) -> Result<Self> {
        if options.limit == 0 {
            return Err(Unanswered::NoPathsWanted.into());
        }
        Ok(Self {
            search: search(puzzle, Conditions::default(), options.seed)?,
            puzzle: puzzle.clone(),
            options: options.clone(),
            stage: ReviewStage::Solving,
            rivals: None,
            found: Alternatives::default(),
            cells_found: 0,
            monsters: Monsters::new(puzzle),
            greedy: std::cell::OnceCell::new(),
        })
    }

    /// Works for about `work` more units, or to the end of the stage, and says which is next.
    pub fn advance(&mut self, work: u64) -> ReviewStage {
        let (stage, mut spent) = (self.stage, 0);
        while spent < work && self.stage == stage && stage != ReviewStage::Done {
            let mut meter = Meter::default();
            self.step(&mut meter);
            spent += meter.spent().max(1);
        }
        self.stage
    }

    pub fn alternatives(&self) -> Result<&Alternatives> {
        match self.stage {
            ReviewStage::Solving => Err(Unanswered::OptimumUnproven.into()),
            _ if !self.search.progress().optimal => Err(Unanswered::OptimumUnproven.into()),
            _ if self.found.paths.is_empty() => {
                Err(Unanswered::TooLongToList { cells: self.cells_found, limit: MOST_CELLS }.into())
            }
            _ => Ok(&self.found),
        }
    }

    pub fn review(&self) -> Result<Review> {
        let alternatives = self.alternatives()?.clone();
        Ok(Review {
            shared: with_model!(&self.puzzle, model => model.shared(&alternatives.paths)),
            alternatives,
            gold: self.search.progress().gold,
            best: self.search.progress().value,
            greedy: *self.greedy.get_or_init(|| with_model!(&self.puzzle, model => model.greedy())),
            idle_monsters: self.monsters.idle.clone(),
            unjudged_monsters: self.monsters.unjudged(),
        })
    }

    /// Adds a best path, if the limits leave room for it.
    fn list(&mut self, path: Vec<Cell>) -> bool {
        self.cells_found += path.len();
        let fits = self.found.paths.len() < self.options.limit && self.cells_found <= MOST_CELLS;
        self.found.paths.extend(fits.then_some(path));
        fits
    }

    fn step(&mut self, meter: &mut Meter) {
        let (best, seed) = (self.search.progress(), self.options.seed);
        match self.stage {
            ReviewStage::Solving if best.optimal => {
                let path = self.search.path();
                if !self.list(path) {
                    self.stage = ReviewStage::Done;
                    return;
                }
                let path = &self.found.paths[0];
                self.rivals = with_model!(&self.puzzle, model => model.rivals(path, seed));
                self.stage = ReviewStage::Hauls;
            }
            ReviewStage::Solving if best.over => self.stage = ReviewStage::Done,
            ReviewStage::Solving => meter.add(self.search.step() as usize),
            // The search goes on at the limit, which may turn out to be all that there are.
            ReviewStage::Hauls => {
                let rival = self.rivals.as_mut().map_or(Rival::Undecided, |it| it.step(meter));
                self.found.complete = matches!(rival, Rival::NoMore);
                let goes_on = match rival {
                    Rival::Pending => true,
                    Rival::Found(path) => self.list(path),
                    Rival::NoMore | Rival::Undecided => false,
                };
                if !goes_on {
                    (self.rivals, self.stage) = (None, ReviewStage::Monsters);
                }
            }
            ReviewStage::Monsters if self.monsters.unjudged() > 0 => {
                self.monsters.step(&self.puzzle, best, &self.found.paths[0], seed, meter);
            }
            ReviewStage::Monsters | ReviewStage::Done => self.stage = ReviewStage::Done,
        }
    }
}
