//! Chooses each next puzzle from the answers so far.
//!
//! ```text
//! the suite, to its first failure -> shrink -> more of the suite, shrinking again -> recheck
//! ```

use std::mem::discriminant;

use goldtrail_core::dungeon::Stop;

use crate::Judge;
use crate::challenge::{Challenge, SUITE_WORK};
use crate::mistake::Suspect;
use crate::shrinker::Shrinker;
use crate::suite::Suite;
use crate::trial::{Answer, Failure, Findings, Stage, Trial};

/// Taking a monster away opens paths. This is enough for any 4 x 4 dungeon.
const SHRINKING_WORK: u32 = 50_000;
/// For following a wrong rule on a puzzle that the solution has finished.
const SUSPECT_WORK: u32 = 2_000_000;
/// The time that the solution may spend after its first failure: a wrong number, or any other.
const PATIENCE_MS: [u32; 2] = [10_000, 2_500];
/// A large puzzle that takes this long so many times in a row is the last. Once may be the machine.
const LABOURED_MS: u32 = 60;
const LABOURED_TIMES: u32 = 3;
/// A failure that is stuck at more cells than this is worth several fresh starts.
const SMALL: usize = 12;
const MAX_SHRINKS: u32 = 8;

struct Question<Model> {
    puzzle: Model,
    expected: u64,
    stage: Stage,
}

struct Record<Model> {
    puzzle: Model,
    expected: u64,
    answer: Answer,
    turn: usize,
}

impl<Model> Record<Model> {
    fn is_right(&self) -> bool {
        self.answer == Answer::Number(self.expected as f64)
    }
}

fn cells(puzzle: &impl Challenge) -> usize {
    puzzle.items().items().len()
}

pub(crate) struct Session<Model: Challenge> {
    suite: Suite,
    asking: Option<Question<Model>>,
    turns: usize,
    laboured: u32,
    /// One for each different puzzle. The fields below refer to them by index.
    records: Vec<Record<Model>>,
    smallest: Option<usize>,
    shrinker: Option<Shrinker<Model>>,
    shrinks: u32,
    /// Since the first failure.
    spent_ms: u32,
    /// The wrong rules that fit the first `explained` records.
    suspects: Vec<Suspect<Model::Rule>>,
    explained: usize,
    rechecks: usize,
    is_unsteady: bool,
}

impl<Model: Challenge> Session<Model> {
    pub fn new(stop: Stop, seed: u64) -> Self {
        let mut session = Self {
            suite: Suite::new::<Model>(stop, seed),
            asking: None,
            turns: 0,
            laboured: 0,
            records: Vec::new(),
            smallest: None,
            shrinker: None,
            shrinks: 0,
            spent_ms: 0,
            suspects: Model::wrong_rules(stop),
            explained: 0,
            rechecks: 0,
            is_unsteady: false,
        };
        session.asking = session.choose();
        session
    }

    fn failure(&self) -> Option<&Record<Model>> {
        self.smallest.map(|index| &self.records[index])
    }

    fn record_of(&self, puzzle: &Model) -> Option<usize> {
        self.records.iter().position(|record| record.puzzle == *puzzle)
    }

    fn choose(&mut self) -> Option<Question<Model>> {
        let is_number = self.failure().is_none_or(|it| matches!(it.answer, Answer::Number(_)));
        if self.spent_ms > PATIENCE_MS[usize::from(!is_number)] {
            return self.recheck();
        }
        self.simpler().or_else(|| self.next_of_suite()).or_else(|| self.recheck())
    }

    fn simpler(&mut self) -> Option<Question<Model>> {
        while let Some(puzzle) = self.shrinker.as_mut()?.next() {
            if let Some(known) = self.record_of(&puzzle) {
                self.weigh(known);
            } else if let Some(expected) = puzzle.answer(SHRINKING_WORK) {
                return Some(Question { puzzle, expected, stage: Stage::Shrinking });
            }
        }
        self.shrinker = None;
        None
    }

    fn next_of_suite(&mut self) -> Option<Question<Model>> {
        loop {
            let (stage, puzzle) = self.suite.next::<Model>()?;
            if self.record_of(&puzzle).is_none()
                && self.is_telling(&puzzle, stage)
                && let Some(expected) = puzzle.answer(SUITE_WORK)
            {
                return Some(Question { puzzle, expected, stage });
            }
        }
    }

    /// Whether the answer to `puzzle` could change the judgement.
    fn is_telling(&self, puzzle: &Model, stage: Stage) -> bool {
        // A solution that follows a wrong rule may take far longer than a right one.
        let can_finish = |it: &Suspect<_>| puzzle.can_give(&it.rule, 0, SUITE_WORK).is_some();
        match (self.smallest, &self.suspects[..]) {
            (None, _) => true,
            (_, []) => stage != Stage::Large && self.could_shrink_further(puzzle),
            (_, suspects) => suspects.iter().all(can_finish),
        }
    }

    fn could_shrink_further(&self, puzzle: &Model) -> bool {
        let least = self.failure().map_or(usize::MAX, |failure| cells(&failure.puzzle));
        cells(puzzle) < least || (least > SMALL && self.shrinks < MAX_SHRINKS)
    }

    /// The failure again, for a solution that has forgotten all else, and then the first puzzle.
    fn recheck(&mut self) -> Option<Question<Model>> {
        let failure = self.smallest.filter(|&it| self.records[it].answer != Answer::TimedOut)?;
        let Record { puzzle, expected, .. } = &self.records[*[failure, 0].get(self.rechecks)?];
        self.rechecks += 1;
        Some(Question { puzzle: puzzle.clone(), expected: *expected, stage: Stage::Rechecking })
    }

    /// Takes up a record that fails in the same way as the first failure did.
    fn weigh(&mut self, index: usize) {
        let record = &self.records[index];
        let is_alike =
            |it: &Record<Model>| discriminant(&it.answer) == discriminant(&record.answer);
        if record.is_right() || !self.failure().is_none_or(is_alike) {
            return;
        }
        let is_smallest = self.failure().is_none_or(|it| cells(&record.puzzle) < cells(&it.puzzle));
        let is_promising = self.could_shrink_further(&record.puzzle);
        if is_smallest || self.shrinker.as_ref().map(|it| it.failure) == self.smallest {
            self.smallest = Some(index);
        }
        if let Some(shrinker) = &mut self.shrinker {
            shrinker.accept(index, &record.puzzle);
        } else if is_promising {
            self.shrinker = Some(Shrinker::new(index, &record.puzzle));
            self.shrinks += 1;
        }
    }

    /// Drops the wrong rules that some answer does not fit. The newest rules out the most.
    fn narrow_suspects(&mut self) {
        for Record { puzzle, answer, .. } in self.records[self.explained..].iter().rev() {
            self.suspects.retain(|Suspect { rule, .. }| match *answer {
                Answer::Number(gold) if gold as u64 as f64 == gold => {
                    puzzle.can_give(rule, gold as u64, SUSPECT_WORK) == Some(true)
                }
                _ => false,
            });
        }
        self.explained = self.records.len();
    }
}

impl<Model: Challenge> Judge for Session<Model> {
    fn trial(&self) -> Option<Trial> {
        let Question { puzzle, stage, .. } = self.asking.as_ref()?;
        let is_of_suite = !matches!(stage, Stage::Shrinking | Stage::Rechecking);
        Some(Trial {
            puzzle: puzzle.clone().into(),
            stage: if is_of_suite && self.smallest.is_some() { Stage::Diagnosing } else { *stage },
            fraction: self.suite.fraction(),
            is_hurried: self.failure().is_some_and(|it| it.answer == Answer::TimedOut),
            wants_restart: self.rechecks == 1,
        })
    }

    fn answer(&mut self, answer: Answer, elapsed_ms: u32) {
        let Some(Question { puzzle, expected, stage }) = self.asking.take() else { return };
        let is_nan = matches!(answer, Answer::Number(number) if number.is_nan());
        let answer = if is_nan { Answer::NotANumber } else { answer };
        let record = Record { puzzle, expected, answer, turn: self.turns };
        self.turns += 1;
        if self.smallest.is_some() {
            self.spent_ms = self.spent_ms.saturating_add(elapsed_ms);
        }
        let is_laboured = stage == Stage::Large && elapsed_ms >= LABOURED_MS && record.is_right();
        self.laboured = if is_laboured { self.laboured + 1 } else { 0 };
        if self.laboured == LABOURED_TIMES {
            self.suite.end();
        } else if is_laboured {
            self.asking = Some(Question { puzzle: record.puzzle, expected, stage });
            return;
        }

        if let Some(before) = self.record_of(&record.puzzle) {
            self.is_unsteady |= ![self.records[before].answer, Answer::TimedOut].contains(&answer);
        } else {
            self.records.push(record);
            self.weigh(self.records.len() - 1);
        }
        if self.smallest.is_some() {
            self.narrow_suspects();
        }
        self.asking = self.choose();
    }

    fn findings(&self) -> Findings {
        let grids = self.records.iter().map(|record| record.puzzle.items());
        let largest = grids.max_by_key(|grid| grid.items().len());
        let suspect = self.suspects.first().filter(|_| !self.is_unsteady);
        let failure = self.failure().map(|record| Failure {
            puzzle: record.puzzle.clone().into(),
            expected: record.expected,
            answer: record.answer,
            turn: record.turn,
            mistake: suspect.map(|it| it.mistake),
            also: suspect.and_then(|it| it.also),
            is_unsteady: self.is_unsteady,
        });
        let largest = largest.map_or((0, 0), |grid| (grid.rows(), grid.cols()));
        Findings { cases: self.records.len(), largest, failure }
    }
}
