//! What needs the solvers but no clock: searches in slices, and new puzzles.

use std::fmt;

use goldtrail_core::Kind;
use goldtrail_core::diagnostics::Result;
use goldtrail_solve::Difficulty;
use goldtrail_solve::generate::{GenerateOptions, GeneratorVersion};
use goldtrail_solve::review::{self, Alternatives, Review, ReviewOptions, ReviewStage};
use goldtrail_solve::search::Progress;
use goldtrail_solve::solver::{self, Solution, SolveOptions};

use crate::puzzle::Puzzle;

/// A resumable search, for callers that show progress or keep their own clock.
///
/// ```
/// use goldtrail::{Map, Puzzle, SolveOptions, Solver};
///
/// let puzzle = Puzzle::Rogue(Map::from_rows(&["@$$$"])?);
/// let mut solver = Solver::new(&puzzle, &SolveOptions::default())?;
/// while !solver.advance(100_000).over {}
/// assert_eq!(solver.solution().bound, 3);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub struct Solver(solver::Solver);

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// Prepares a search. Fails on a draft, on a prefix that breaks a rule, or on `through` and
    /// `avoid` that plainly no path meets.
    pub fn new(puzzle: &Puzzle, options: &SolveOptions) -> Result<Self> {
        solver::Solver::new(&puzzle.inner(), options).map(Self)
    }

    /// Searches for `work` more units. A million take a few milliseconds.
    pub fn advance(&mut self, work: u64) -> Progress {
        self.0.advance(work)
    }

    /// The best path so far, if one meets `prefix`, `through` and `avoid`. Otherwise the error is
    /// [`Impossible`](crate::ErrorCode::Impossible) once the search is over, and
    /// [`Unproven`](crate::ErrorCode::Unproven) until then.
    pub fn outcome(&self) -> Result<Solution> {
        self.0.outcome()
    }

    /// The best path so far. It is empty while none meets `prefix`, `through` and `avoid`.
    pub fn solution(&self) -> Solution {
        self.0.solution()
    }
}

/// A resumable review, for callers that show progress or keep their own clock.
///
/// ```
/// use goldtrail::{Map, Puzzle, ReviewOptions, ReviewStage, Reviewer};
///
/// let puzzle = Puzzle::Rogue(Map::from_rows(&["$.@.$"])?);
/// let mut reviewer = Reviewer::new(&puzzle, &ReviewOptions::default())?;
/// while reviewer.advance(100_000) <= ReviewStage::Hauls {}
/// assert_eq!(reviewer.alternatives()?.paths.len(), 2);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub struct Reviewer(review::Reviewer);

impl fmt::Debug for Reviewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reviewer").finish_non_exhaustive()
    }
}

impl Reviewer {
    /// Prepares a review. Fails on a draft, or on a limit of 0.
    pub fn new(puzzle: &Puzzle, options: &ReviewOptions) -> Result<Self> {
        review::Reviewer::new(&puzzle.inner(), options).map(Self)
    }

    /// Works for about `work` more units, or to the end of the stage, and says which is next.
    pub fn advance(&mut self, work: u64) -> ReviewStage {
        self.0.advance(work)
    }

    /// The best hauls so far, or [`Unproven`](crate::ErrorCode::Unproven) while the optimum is.
    pub fn alternatives(&self) -> Result<&Alternatives> {
        self.0.alternatives()
    }

    /// All that is proven so far, or [`Unproven`](crate::ErrorCode::Unproven) while the optimum is.
    pub fn review(&self) -> Result<Review> {
        self.0.review()
    }
}

/// A puzzle whose optimum is quick to prove. Equal options give equal puzzles, on every machine
/// and in every release.
///
/// ```
/// use goldtrail::{Difficulty, GenerateOptions, Kind, SolveOptions, generate, solve};
///
/// let mut options = GenerateOptions::new(Kind::Rogue, "cellar");
/// options.difficulty = Difficulty::Hard;
/// let puzzle = generate(&options)?;
/// assert_eq!(puzzle, generate(&options)?);
/// assert!(solve(&puzzle, &SolveOptions::default())?.gold > 0);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn generate(options: &GenerateOptions) -> Result<Puzzle> {
    goldtrail_solve::generate::generate(options).map(Puzzle::wrap)
}

/// The puzzle of the day, where `day` counts UTC days from 1 January 1970.
///
/// ```
/// use goldtrail::{Difficulty, Kind, daily};
/// use std::time::UNIX_EPOCH;
///
/// let today = UNIX_EPOCH.elapsed()?.as_secs() / 86_400;
/// assert_eq!(daily(Kind::Dungeon, Difficulty::Easy, today as u32)?.kind(), Kind::Dungeon);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`GenerateOptions::daily`] gives the day's puzzle of any version.
///
/// ```
/// use goldtrail::{Difficulty, GenerateOptions, GeneratorVersion, Kind, generate};
///
/// let request = GenerateOptions::daily(Kind::Rogue, Difficulty::Hard, 20_819, GeneratorVersion::V1);
/// assert_eq!(generate(&request)?.kind(), Kind::Rogue);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn daily(kind: Kind, difficulty: Difficulty, day: u32) -> Result<Puzzle> {
    generate(&GenerateOptions::daily(kind, difficulty, day, GeneratorVersion::default()))
}
