//! New puzzles from a seed.
//!
//! Candidates are drawn, and one is picked by its hardness: how far simple play falls short, in
//! thousandths of the optimum. A request must give the same puzzle in every release, so every
//! choice in this folder is frozen, and rests on nothing from the solvers but what they prove.

mod candidate;
mod first;
mod second;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::random::Random;
use goldtrail_core::{Kind, Puzzle, with_kind};

use crate::contract::generating::{Brief, Difficulty, Generated, Recipe};
use crate::unanswered::Unanswered;

fn recipe(kind: Kind) -> Recipe {
    with_kind!(kind, Model => Model::RECIPE)
}

/// Which generator. Each gives the same puzzles in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GeneratorVersion {
    /// Random rooms and coins, chosen by how far greedy play falls short.
    V1,
    /// Designed puzzles with exactly one best haul, which greedy play misses on medium and hard.
    #[default]
    V2,
}

/// What to generate. Start from [`GenerateOptions::new`] and change the fields you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// Which puzzle.
    pub kind: Kind,
    /// From 4 to 12 for a dungeon, and from 7 to 48 for a rogue map.
    pub rows: u32,
    /// From 4 to 12 for a dungeon, and from 7 to 48 for a rogue map.
    pub cols: u32,
    /// How hard.
    pub difficulty: Difficulty,
    /// Any text.
    pub seed: String,
    /// Which generator: version 2 by default. Version 1 makes sides as short as 3.
    pub version: GeneratorVersion,
}

impl GenerateOptions {
    /// A medium puzzle of the default size: 6 x 6 rooms, or 14 x 18 cells.
    pub fn new(kind: Kind, seed: impl Into<String>) -> Self {
        let (rows, cols) = recipe(kind).default_size;
        let (difficulty, version) = Default::default();
        Self { kind, rows, cols, difficulty, seed: seed.into(), version }
    }

    /// The request for the puzzle of the day, where `day` counts days from 1 January 1970.
    pub fn daily(kind: Kind, difficulty: Difficulty, day: u32, version: GeneratorVersion) -> Self {
        let options = Self { difficulty, version, ..Self::new(kind, format!("day {day}")) };
        let side = difficulty.pick(recipe(kind).daily_sides);
        let (rows, cols) =
            options.brief().map_or((side, side), |brief| brief.daily_sizes[difficulty as usize]);
        Self { rows, cols, ..options }
    }

    fn brief(&self) -> Option<Brief> {
        with_kind!(self.kind, Model => Model::BRIEF)
            .filter(|_| self.version == GeneratorVersion::V2)
    }

    fn check_size(&self) -> Result<()> {
        let (rows, cols) = (self.rows, self.cols);
        let least = self.brief().map_or(3, |brief| brief.least_side);
        let limit = recipe(self.kind).max_side;
        if rows.min(cols) < least || rows.max(cols) > limit {
            return Err(Unanswered::CannotGenerate { rows, cols, least, limit }.into());
        }
        Ok(())
    }

    /// FNV-1a over the whole request, so that no two requests share their candidates.
    fn random(&self) -> Random {
        let shape = [self.kind as u8, self.rows as u8, self.cols as u8, self.difficulty as u8];
        Random::new(self.seed.bytes().chain(shape).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }
}

pub fn generate(options: &GenerateOptions) -> Result<Puzzle> {
    options.check_size()?;
    match options.brief() {
        Some(brief) => second::design(options, &brief),
        None => Ok(first::choose(options)?.prove()),
    }
}
