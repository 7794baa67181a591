//! Version 2: the first candidate that is as hard as was asked, and has one best haul.
//!
//! Hardness is how far two simple players fall short, each at its best over all ties and entries.
//!
//! | Player | In a dungeon takes | On a map takes |
//! |---|---|---|
//! | Greedy | The best of most gold, gold less damage, and gold for the damage | The nearest coin |
//! | Planner | The most gold for the damage over three rooms | The fewest turns over two coins |
//!
//! The planner is given the greedy result where that is better.
//!
//! Each test here is of a proven fact, so a change to the solvers cannot change the outcome.

use std::ops::RangeInclusive;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::{Puzzle, with_kind};

use super::GenerateOptions;
use super::candidate::Candidate;
use crate::contract::generating::{Brief, Difficulty, Generated, Players};
use crate::review::{ReviewOptions, ReviewStage, Reviewer};

/// How far the greedy player and the planner should fall short, in thousandths of the optimum.
const AIMS: [[RangeInclusive<u64>; 2]; 3] =
    [[0..=80, 0..=0], [60..=139, 0..=139], [140..=u64::MAX, 60..=u64::MAX]];
/// How much an aim widens at each end whenever patience runs out. So a rare aim cannot hold it up.
const WIDENING: u64 = 15;

pub(super) fn design(options: &GenerateOptions, brief: &Brief) -> Result<Puzzle> {
    let (size, level) = ((options.rows, options.cols), options.difficulty);
    let mut random = options.random();
    let mut cells_tried = 0;
    loop {
        let candidate = with_kind!(options.kind, Model => {
            Model::design(size, level, &mut random).map(|(model, players)| (Puzzle::from(model), players))
        });
        let Some((puzzle, Players { greedy, planner })) = candidate else { continue };
        let [for_greedy, for_planner] = aims(level, cells_tried / u64::from(brief.patience));
        cells_tried += u64::from(size.0 * size.1);
        // Most candidates fail here, long before their optimum is proven.
        if !Candidate::new(puzzle.clone(), greedy)?.is_within(0, &for_greedy) {
            continue;
        }
        let mut reviewer =
            Reviewer::new(&puzzle, &ReviewOptions { limit: 1, ..ReviewOptions::default() })?;
        reviewer.advance(u64::MAX);
        if for_planner.contains(&planner(reviewer.review()?.best))
            && reviewer.advance(u64::MAX) > ReviewStage::Hauls
            && reviewer.alternatives()?.complete
        {
            return Ok(puzzle);
        }
    }
}

/// However wide they get, greedy play reaches the optimum only on easy.
fn aims(level: Difficulty, widenings: u64) -> [RangeInclusive<u64>; 2] {
    let by = WIDENING * widenings;
    let widen = |aim: &RangeInclusive<u64>, least| {
        aim.start().saturating_sub(by).max(least)..=aim.end().saturating_add(by)
    };
    let [greedy, planner] = &AIMS[level as usize];
    [widen(greedy, u64::from(level != Difficulty::Easy)), widen(planner, 0)]
}
