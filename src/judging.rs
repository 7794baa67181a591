//! Testing a solution to one of the coding challenges.

use std::fmt;
use std::time::Duration;

use goldtrail_core::Kind;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::dungeon::Stop;
use goldtrail_judge::{Answer, Mistake, Stage};

use crate::puzzle::Puzzle;

/// How to judge. Start from the default and change the fields you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct JudgeOptions {
    /// The stopping rule of the dungeons.
    pub stop: Stop,
    /// Equal seeds and equal answers give equal puzzles.
    pub seed: u64,
}

/// A puzzle for the solution to answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// It keeps the challenge's guarantees.
    pub puzzle: Puzzle,
    /// What it is for.
    pub stage: Stage,
    /// How much of the suite is behind, from 0 to 1.
    pub fraction: f64,
    /// The solution has run out of time before, so a tenth of your limit will do.
    pub is_hurried: bool,
    /// Start the solution anew for this one if you can, to show whether it keeps state.
    pub wants_restart: bool,
}

/// The smallest puzzle that was found to fail.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Failure {
    /// It keeps the challenge's guarantees. [`Solver`](crate::Solver) gives its best path.
    pub puzzle: Puzzle,
    /// The right answer.
    pub expected: u64,
    /// What the solution did instead.
    pub got: Answer,
    /// A known wrong rule that fits every answer.
    pub mistake: Option<Mistake>,
    /// A second mistake of that rule, where the first is to follow the other stopping rule.
    pub also: Option<Mistake>,
    /// The solution gave two different answers to one puzzle.
    pub is_unsteady: bool,
}

/// What the judge found. A pass is evidence, and no proof.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// How many different puzzles were tried.
    pub cases: usize,
    /// The rows and columns of the one with most cells.
    pub largest: (u32, u32),
    /// `None` if the solution passed.
    pub failure: Option<Failure>,
}

/// A resumable test, for callers that run the solution themselves, as another process, say.
///
/// ```
/// use goldtrail::{Answer, Judge, JudgeOptions, Kind};
/// use std::time::Duration;
///
/// let mut judge = Judge::new(Kind::Rogue, &JudgeOptions::default())?;
/// while let Some(trial) = judge.trial() {
///     let coins = trial.puzzle.to_string().matches('$').count();
///     judge.answer(Answer::Number(coins as f64), Duration::ZERO);
/// }
/// assert_eq!(judge.judgement().failure.map(|failure| failure.expected), Some(0));
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub struct Judge(Box<dyn goldtrail_judge::Judge>);

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Judge").finish_non_exhaustive()
    }
}

impl Judge {
    /// Prepares a test.
    pub fn new(kind: Kind, options: &JudgeOptions) -> Result<Self> {
        goldtrail_judge::begin(kind, options.stop, options.seed).map(Self)
    }

    /// The puzzle to solve now, which stays the same until it is answered. `None` is the end.
    pub fn trial(&self) -> Option<Trial> {
        let goldtrail_judge::Trial { puzzle, stage, fraction, is_hurried, wants_restart } =
            self.0.trial()?;
        Some(Trial { puzzle: Puzzle::wrap(puzzle), stage, fraction, is_hurried, wants_restart })
    }

    /// Takes the answer to [`Self::trial`]. The time that it took keeps the judge from giving a slow
    /// solution puzzles that it could not finish.
    pub fn answer(&mut self, answer: Answer, elapsed: Duration) {
        self.0.answer(answer, elapsed.as_millis().try_into().unwrap_or(u32::MAX));
    }

    /// What is known so far. It is final once there is no trial.
    pub fn judgement(&self) -> Judgement {
        let goldtrail_judge::Findings { cases, largest, failure } = self.0.findings();
        let failure = failure.map(|it| Failure {
            puzzle: Puzzle::wrap(it.puzzle),
            expected: it.expected,
            got: it.answer,
            mistake: it.mistake,
            also: it.also,
            is_unsteady: it.is_unsteady,
        });
        Judgement { cases, largest, failure }
    }
}

/// Tests `solution`, which gives a puzzle's gold. A panic is [`Answer::Failed`]. It cannot stop an
/// endless loop: for that, drive a [`Judge`].
///
/// ```
/// use goldtrail::{JudgeOptions, Kind, Puzzle, judge, rogue_gold};
///
/// let solution = |puzzle: &Puzzle| match puzzle {
///     Puzzle::Rogue(map) => rogue_gold(map).unwrap().min(1),
///     _ => unreachable!(),
/// };
/// let failure = judge(Kind::Rogue, solution, &JudgeOptions::default())?.failure.unwrap();
/// assert_eq!((failure.puzzle.to_string().matches('$').count(), failure.expected), (2, 2));
/// # Ok::<(), goldtrail::Error>(())
/// ```
#[cfg(not(target_arch = "wasm32"))]
pub fn judge(
    kind: Kind,
    mut solution: impl FnMut(&Puzzle) -> u64,
    options: &JudgeOptions,
) -> Result<Judgement> {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    let mut judge = Judge::new(kind, options)?;
    while let Some(trial) = judge.trial() {
        let started = std::time::Instant::now();
        let gold = catch_unwind(AssertUnwindSafe(|| solution(&trial.puzzle)));
        judge
            .answer(gold.map_or(Answer::Failed, |it| Answer::Number(it as f64)), started.elapsed());
    }
    Ok(judge.judgement())
}

/// Ever larger puzzles in the challenge's shape, for timing a solution. They soon pass what any can solve.
pub fn rising_puzzles(kind: Kind, options: &JudgeOptions) -> impl Iterator<Item = Puzzle> + use<> {
    let JudgeOptions { stop, seed } = *options;
    (0..).map_while(move |step| {
        goldtrail_judge::rising(kind, stop, seed, step).ok()?.map(Puzzle::wrap)
    })
}
